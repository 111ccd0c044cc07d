#include "star/render/sc-star-stage.h"
#include "star/tools/sc-star-input.h"
#include "support/sc-test.h"

/* Seen from above without perspective, at 10 pixels a unit, with the origin at (300, 200). */
enum {
  SOL,    /* (300, 200) */
  SIRIUS, /* (400, 200) */
  PUP,    /* behind Sirius */
  VEGA,   /* (300, 100) */
};

typedef struct {
  ScStarDocument *document;
  ScStarSelection *selection;
  ScHistory *history;
  ScStarStage *stage;
  ScStarPilot pilot;
  ScStarInput input;
  ScPointer pointer;
  ScButtons held;
  ScInputOutcome outcome;
} Fixture;

static void
draw (Fixture *self)
{
  ScStarProjection projection = sc_star_projection_make (&self->pilot.camera, 600, 400);

  sc_star_stage_update (self->stage, &projection, self->input.context.feedback, 1);
}

static void
set_up (Fixture *self, gconstpointer tool)
{
  ScStarMap *map = sc_star_map_new ();

  sc_star_map_add_system (map, &(ScSystem){ { 0, 0, 0 }, "Sol" });
  sc_star_map_add_system (map, &(ScSystem){ { 10, 0, 2 }, "Sirius" });
  sc_star_map_add_system (map, &(ScSystem){ { 10, 0, -2 }, "Pup" });
  sc_star_map_add_system (map, &(ScSystem){ { 0, 10, 0 }, "Vega" });

  self->document = sc_star_document_new (map, NULL);
  self->selection = sc_star_document_get_selection (self->document);
  self->history = sc_document_get_history (SC_DOCUMENT (self->document));
  self->stage = sc_star_stage_new (self->document);
  sc_star_pilot_fly (&self->pilot,
                     &(ScStarCamera){ .radius = 20, .pitch = G_PI_2, .orthographic = TRUE }, 0);
  sc_star_input_init (&self->input, self->document, sc_star_stage_get_scene (self->stage),
                      &self->pilot);
  sc_star_input_set_tool (&self->input, tool, NULL);
  draw (self);
}

static void
tear_down (Fixture *self, gconstpointer tool)
{
  g_assert_false (sc_history_is_open (self->history));
  sc_star_input_clear (&self->input);
  g_object_unref (self->stage);
  g_object_unref (self->document);
}

static void
move (Fixture *self, double x, double y)
{
  self->pointer.x = x;
  self->pointer.y = y;
  g_assert_true (sc_star_input_move (&self->input, self->held, &self->pointer, NULL));
  draw (self);
}

static void
press (Fixture *self, ScButtons button)
{
  self->held |= button;
  sc_star_input_press (&self->input, button, &self->pointer);
}

static void
release (Fixture *self, ScButtons button)
{
  self->held &= ~button;
  g_assert_true (
    sc_star_input_release (&self->input, button, &self->pointer, &self->outcome, NULL));
  draw (self);
}

static void
click (Fixture *self, double x, double y)
{
  self->pointer.time += 1000;
  move (self, x, y);
  press (self, SC_BUTTON_LEFT);
  release (self, SC_BUTTON_LEFT);
}

/* Leaves the button down. */
static void
drag (Fixture *self, ScButtons button, double x0, double y0, double x1, double y1)
{
  move (self, x0, y0);
  press (self, button);
  move (self, (x0 + x1) / 2, (y0 + y1) / 2);
  move (self, x1, y1);
}

static void
assert_selected (Fixture *self, ScSystemId primary, ScSystemId destination, guint count)
{
  g_assert_cmpuint (sc_star_selection_get_primary (self->selection), ==, primary);
  g_assert_cmpuint (sc_star_selection_get_destination (self->selection), ==, destination);
  g_assert_cmpuint (sc_star_selection_get_count (self->selection), ==, count);
}

static const ScStarMap *
get_map (Fixture *self)
{
  return sc_star_document_get_map (self->document);
}

static void
assert_at (Fixture *self, ScSystemId id, double x, double y, double z)
{
  ScVec3 position = sc_star_map_get_system (get_map (self), id)->position;

  g_assert_cmpfloat (position.x, ==, x);
  g_assert_cmpfloat (position.y, ==, y);
  g_assert_cmpfloat (position.z, ==, z);
}

static void
test_select (Fixture *self, gconstpointer tool)
{
  click (self, 302, 203);
  assert_selected (self, SOL, SC_NO_SYSTEM, 1);
  g_assert_cmpuint (self->input.hovered, ==, SOL);

  self->pointer.shift = TRUE;
  click (self, 300, 100);
  assert_selected (self, SOL, VEGA, 2);
  click (self, 400, 200);
  assert_selected (self, SOL, SIRIUS, 2);
  click (self, 400, 200);
  assert_selected (self, SOL, PUP, 2);
  click (self, 100, 330);
  assert_selected (self, SOL, PUP, 2);

  self->pointer.shift = FALSE;
  click (self, 100, 330);
  assert_selected (self, SC_NO_SYSTEM, SC_NO_SYSTEM, 0);
}

static void
test_double_click (Fixture *self, gconstpointer tool)
{
  click (self, 400, 200);
  click (self, 400, 200);
  assert_selected (self, PUP, SC_NO_SYSTEM, 1);
  g_assert_cmpuint (self->outcome.centre_on, ==, SC_NO_SYSTEM);

  click (self, 400, 200);
  self->pointer.time += 150;
  press (self, SC_BUTTON_LEFT);
  release (self, SC_BUTTON_LEFT);
  assert_selected (self, PUP, SC_NO_SYSTEM, 1);
  g_assert_cmpuint (self->outcome.centre_on, ==, PUP);
}

static void
test_both_buttons (Fixture *self, gconstpointer tool)
{
  for (guint order = 0; order < 4; order++)
    {
      ScButtons first_down = order & 1 ? SC_BUTTON_LEFT : SC_BUTTON_RIGHT;
      ScButtons first_up = order & 2 ? SC_BUTTON_LEFT : SC_BUTTON_RIGHT;
      double radius = self->pilot.camera.radius;

      move (self, 300, 200);
      press (self, first_down);
      press (self, (SC_BUTTON_LEFT | SC_BUTTON_RIGHT) & ~first_down);
      move (self, 300, 170);
      g_assert_cmpfloat (self->pilot.camera.radius, <, radius);
      move (self, 300, 200);
      g_assert_cmpfloat_with_epsilon (self->pilot.camera.radius, radius, 1e-9);
      release (self, first_up);
      release (self, self->held);

      assert_selected (self, SC_NO_SYSTEM, SC_NO_SYSTEM, 0);
      g_assert_cmpfloat (self->pilot.camera.pitch, ==, G_PI_2);
      g_assert_null (sc_history_get_undo_label (self->history));
    }
}

static void
test_camera_drags (Fixture *self, gconstpointer tool)
{
  drag (self, SC_BUTTON_MIDDLE, 100, 100, 150, 120);
  release (self, SC_BUTTON_MIDDLE);
  g_assert_cmpfloat_with_epsilon (self->pilot.camera.target.x, -5, 1e-9);
  g_assert_cmpfloat_with_epsilon (self->pilot.camera.target.y, 2, 1e-9);

  drag (self, SC_BUTTON_LEFT, 350, 220, 350, 170);
  release (self, SC_BUTTON_LEFT);
  g_assert_cmpfloat (self->pilot.camera.pitch, <, 1.4);

  drag (self, SC_BUTTON_RIGHT, 100, 100, 150, 100);
  g_assert_cmpfloat (self->pilot.camera.yaw, <, -0.1);

  /* The release went to some other window. */
  ScStarCamera camera = self->pilot.camera;
  self->held = 0;
  move (self, 20, 20);
  g_assert_true (sc_star_camera_equal (&camera, &self->pilot.camera));
  g_assert_false (sc_star_input_cancel (&self->input));

  assert_selected (self, SC_NO_SYSTEM, SC_NO_SYSTEM, 0);
  g_assert_null (sc_history_get_undo_label (self->history));
}

static void
test_move (Fixture *self, gconstpointer tool)
{
  drag (self, SC_BUTTON_LEFT, 100, 300, 340, 50);
  release (self, SC_BUTTON_LEFT);
  assert_selected (self, SOL, SC_NO_SYSTEM, 2);

  self->pointer.control = TRUE;
  click (self, 400, 200);
  self->pointer.control = FALSE;

  drag (self, SC_BUTTON_LEFT, 300, 100, 333, 120);
  release (self, SC_BUTTON_LEFT);
  assert_at (self, SOL, 3.3, -2, 0);
  assert_at (self, SIRIUS, 13.3, -2, 2);
  assert_at (self, PUP, 10, 0, -2);
  assert_at (self, VEGA, 3.3, 8, 0);

  g_assert_true (sc_history_undo (self->history));
  assert_at (self, SIRIUS, 10, 0, 2);
  g_assert_false (sc_history_undo (self->history));
}

static void
test_move_vertically (Fixture *self, gconstpointer tool)
{
  sc_star_pilot_fly (&self->pilot, &(ScStarCamera){ .radius = 20, .orthographic = TRUE }, 0);
  draw (self);

  self->pointer.shift = TRUE;
  drag (self, SC_BUTTON_LEFT, 400, 180, 450, 130);
  release (self, SC_BUTTON_LEFT);
  assert_at (self, SIRIUS, 10, 0, 7);
}

static void
test_roll_back (Fixture *self, gconstpointer tool)
{
  drag (self, SC_BUTTON_LEFT, 300, 200, 350, 250);
  assert_at (self, SOL, 5, -5, 0);
  g_assert_true (sc_star_input_cancel (&self->input));
  move (self, 360, 260);
  release (self, SC_BUTTON_LEFT);
  assert_at (self, SOL, 0, 0, 0);

  drag (self, SC_BUTTON_LEFT, 300, 200, 350, 250);
  press (self, SC_BUTTON_RIGHT);
  release (self, SC_BUTTON_RIGHT);
  move (self, 360, 260);
  release (self, SC_BUTTON_LEFT);
  assert_at (self, SOL, 0, 0, 0);
  g_assert_false (sc_history_undo (self->history));
}

static void
test_add (Fixture *self, gconstpointer tool)
{
  click (self, 177, 245);
  assert_at (self, 4, -12.3, -4.5, 0);
  assert_selected (self, 4, SC_NO_SYSTEM, 1);

  drag (self, SC_BUTTON_LEFT, 500, 300, 500, 260);
  release (self, SC_BUTTON_LEFT);
  assert_at (self, 5, 20, -10, 8);
  g_assert_true (sc_history_undo (self->history));
  g_assert_cmpuint (sc_star_map_get_n_systems (get_map (self)), ==, 5);

  drag (self, SC_BUTTON_LEFT, 500, 300, 500, 260);
  g_assert_true (sc_star_input_cancel (&self->input));
  g_assert_cmpuint (sc_star_map_get_n_systems (get_map (self)), ==, 5);
}

static void
test_lanes (Fixture *self, gconstpointer tool)
{
  guint n_lanes;

  click (self, 300, 100);
  click (self, 300, 200);
  click (self, 400, 200);
  click (self, 100, 330);
  g_assert_true (sc_star_map_has_lane (get_map (self), VEGA, SOL));
  g_assert_true (sc_star_map_has_lane (get_map (self), SOL, SIRIUS));

  drag (self, SC_BUTTON_LEFT, 300, 200, 300, 100);
  release (self, SC_BUTTON_LEFT);
  drag (self, SC_BUTTON_LEFT, 300, 200, 100, 330);
  release (self, SC_BUTTON_LEFT);
  g_assert_false (sc_star_map_has_lane (get_map (self), VEGA, SOL));
  sc_star_map_get_lanes (get_map (self), &n_lanes);
  g_assert_cmpuint (n_lanes, ==, 1);
}

static void
test_monkey (Fixture *self, gconstpointer tool)
{
  static const ScStarTool *const tools[] = { &sc_explore_tool, &sc_move_tool, &sc_add_tool,
                                             &sc_lane_tool };
  g_autoptr (ScStarMap) first = sc_star_document_copy_map (self->document);
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint n_edits = 0;

  sc_star_stage_set_look (self->stage, (ScStarLook){ .style = SC_STAR_STYLE_INK });
  for (guint i = 0; i < 3000; i++)
    {
      guint choice = g_rand_int_range (rand, 0, 40);
      ScButtons button = choice < 12   ? SC_BUTTON_LEFT
                         : choice < 13 ? SC_BUTTON_MIDDLE
                                       : SC_BUTTON_RIGHT;

      self->pointer.time += g_rand_int_range (rand, 0, 300);
      self->pointer.shift = g_rand_int_range (rand, 0, 5) == 0;
      self->pointer.control = g_rand_int_range (rand, 0, 5) == 0;

      if (choice < 14 && !(self->held & button))
        press (self, button);
      else if (choice < 18)
        {
          button = self->held & -self->held;
          self->held &= ~button;
          sc_star_input_release (&self->input, button, &self->pointer, &self->outcome, NULL);
        }
      else if (choice == 18)
        sc_star_input_set_tool (&self->input,
                                tools[g_rand_int_range (rand, 0, G_N_ELEMENTS (tools))], NULL);
      else if (choice == 19)
        {
          sc_star_input_cancel (&self->input);
          n_edits += sc_history_undo (self->history);
        }
      else if (choice < 24)
        draw (self);
      else
        {
          self->pointer.x = 100 * g_rand_int_range (rand, 2, 5);
          self->pointer.y = 100 * g_rand_int_range (rand, 1, 3);
          sc_star_input_move (&self->input, self->held, &self->pointer, NULL);
        }
    }

  sc_star_input_cancel (&self->input);
  while (sc_history_undo (self->history))
    n_edits++;
  g_assert_cmpuint (n_edits, >, 20);
  g_assert_cmpint (sc_star_map_diff (first, get_map (self), NULL), ==, SC_STAR_CHANGE_NONE);
}

static void
add_test (const char *path, const ScStarTool *tool, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, tool, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  sc_test_init (&argc, &argv);

  add_test ("/star/explore/select-and-measure", &sc_explore_tool, test_select);
  add_test ("/star/explore/double-click-centres-without-stepping", &sc_explore_tool,
            test_double_click);
  add_test ("/star/explore/both-buttons-only-zoom", &sc_explore_tool, test_both_buttons);
  add_test ("/star/explore/drags-move-only-the-camera", &sc_explore_tool, test_camera_drags);
  add_test ("/star/move/many-in-one-step", &sc_move_tool, test_move);
  add_test ("/star/move/vertically", &sc_move_tool, test_move_vertically);
  add_test ("/star/move/escape-or-second-button-rolls-back", &sc_move_tool, test_roll_back);
  add_test ("/star/add/on-the-plane-or-raised", &sc_add_tool, test_add);
  add_test ("/star/add/both-buttons-only-zoom", &sc_add_tool, test_both_buttons);
  add_test ("/star/lane/draw-and-remove", &sc_lane_tool, test_lanes);
  add_test ("/star/tools/random-input-can-be-undone", &sc_move_tool, test_monkey);

  return g_test_run ();
}
