#include "star/tools/sc-star-input.h"

#include "star/render/sc-star-pick.h"

#define DRAG_THRESHOLD 4.0
#define RADIANS_PER_PIXEL 0.006
#define ZOOM_PER_PIXEL 0.007

void
sc_star_input_init (ScStarInput *self,
                    ScStarDocument *document,
                    ScStarScene *scene,
                    ScStarPilot *pilot)
{
  *self = (ScStarInput){
    .pilot = pilot,
    .tool = &sc_explore_tool,
    .context = { .document = document, .scene = scene, .feedback = sc_star_overlay_new () },
    .hovered = SC_NO_SYSTEM,
    .double_click_time = 400,
  };
}

void
sc_star_input_clear (ScStarInput *self)
{
  sc_star_input_cancel (self);
  g_clear_pointer (&self->context.feedback, sc_star_overlay_unref);
}

static void
clear_feedback (ScStarInput *self)
{
  sc_star_overlay_unref (self->context.feedback);
  self->context.feedback = sc_star_overlay_new ();
}

static ScStarToolEvent
make_event (const ScStarInput *self, const ScPointer *pointer)
{
  ScSystemId id = sc_star_pick_system (self->context.scene, pointer->x, pointer->y, SC_NO_SYSTEM);

  /* The frame may be older than the latest edit. */
  return (ScStarToolEvent){
    .x = pointer->x,
    .y = pointer->y,
    .shift = pointer->shift,
    .control = pointer->control,
    .system = sc_star_tool_get_system (&self->context, id) != NULL ? id : SC_NO_SYSTEM,
    .tag = sc_star_pick_tag (self->context.scene, pointer->x, pointer->y),
  };
}

static gboolean
call_tool (ScStarInput *self, ScStarToolFunc func, const ScStarToolEvent *event, GError **error)
{
  clear_feedback (self);
  return func == NULL || func (&self->context, event, error);
}

static void
end_drag (ScStarInput *self, gboolean keep)
{
  self->gesture = SC_GESTURE_SPENT;
  (keep ? sc_star_document_commit_gesture
        : sc_star_document_cancel_gesture) (self->context.document);
  g_clear_pointer (&self->context.start, sc_star_map_free);
  clear_feedback (self);
}

gboolean
sc_star_input_cancel (ScStarInput *self)
{
  if (self->gesture == SC_GESTURE_NONE || self->gesture == SC_GESTURE_SPENT)
    return FALSE;

  if (self->gesture == SC_GESTURE_TOOL)
    end_drag (self, FALSE);
  self->gesture = SC_GESTURE_SPENT;
  return TRUE;
}

void
sc_star_input_set_tool (ScStarInput *self, const ScStarTool *tool, gpointer data)
{
  sc_star_input_cancel (self);
  clear_feedback (self);
  self->tool = tool;
  self->context.data = data;
}

void
sc_star_input_leave (ScStarInput *self)
{
  if (self->gesture == SC_GESTURE_TOOL)
    return;

  self->hovered = SC_NO_SYSTEM;
  clear_feedback (self);
}

/* The camera's gesture for the buttons that are down. */
static ScGesture
get_camera_gesture (ScButtons buttons)
{
  if (buttons == (SC_BUTTON_LEFT | SC_BUTTON_RIGHT))
    return SC_GESTURE_ZOOM;
  if (buttons == SC_BUTTON_RIGHT)
    return SC_GESTURE_ROTATE;
  if (buttons == SC_BUTTON_MIDDLE)
    return SC_GESTURE_PAN;

  return buttons == 0 ? SC_GESTURE_NONE : SC_GESTURE_SPENT;
}

void
sc_star_input_press (ScStarInput *self, ScButtons button, const ScPointer *pointer)
{
  if (self->gesture == SC_GESTURE_TOOL)
    end_drag (self, FALSE);

  self->buttons |= button;
  self->pointer = *pointer;

  if (self->buttons == SC_BUTTON_LEFT)
    {
      self->gesture = SC_GESTURE_PRESS;
      self->context.press = self->context.previous = make_event (self, pointer);
      self->context.offset = (ScVec3){ 0 };
      return;
    }

  self->gesture = get_camera_gesture (self->buttons);
  self->has_clicked = FALSE;
  sc_star_input_leave (self);
}

static void
steer (ScStarInput *self, double right, double down)
{
  ScStarCamera camera = self->pilot->camera;
  double pixels_per_radius = sc_star_tool_get_projection (&self->context)->pixels_per_radius;

  if (self->gesture == SC_GESTURE_ROTATE)
    sc_star_camera_orbit (&camera, -right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
  else if (self->gesture == SC_GESTURE_PAN)
    sc_star_camera_pan (&camera, right / pixels_per_radius, -down / pixels_per_radius);
  else
    sc_star_camera_zoom (&camera, exp (-down * ZOOM_PER_PIXEL));

  sc_star_pilot_fly (self->pilot, &camera, 0);
}

static gboolean
is_near (const ScPointer *a, const ScPointer *b)
{
  return hypot (a->x - b->x, a->y - b->y) <= DRAG_THRESHOLD;
}

static gboolean
move_tool (ScStarInput *self, const ScPointer *pointer, GError **error)
{
  ScStarToolEvent event = make_event (self, pointer);
  gboolean dragging = self->gesture == SC_GESTURE_TOOL;
  gboolean done = call_tool (self, dragging ? self->tool->drag : self->tool->hover, &event, error);

  self->hovered = self->context.start == NULL ? event.system : SC_NO_SYSTEM;
  self->context.previous = event;
  if (!done && dragging)
    end_drag (self, FALSE);
  return done;
}

gboolean
sc_star_input_move (ScStarInput *self, ScButtons held, const ScPointer *pointer, GError **error)
{
  ScPointer last = self->pointer;

  if (self->buttons & ~held)
    {
      sc_star_input_cancel (self);
      self->buttons &= held;
      self->gesture = get_camera_gesture (self->buttons);
    }

  if (self->gesture == SC_GESTURE_PRESS)
    {
      if (is_near (pointer, &last))
        return TRUE;

      self->gesture = self->tool->rotates ? SC_GESTURE_ROTATE : SC_GESTURE_TOOL;
      self->has_clicked = FALSE;
      sc_star_input_leave (self);
    }

  self->pointer = *pointer;
  if (self->gesture == SC_GESTURE_NONE || self->gesture == SC_GESTURE_TOOL)
    return move_tool (self, pointer, error);

  if (self->gesture != SC_GESTURE_SPENT)
    steer (self, pointer->x - last.x, pointer->y - last.y);
  return TRUE;
}

/* The first click may have stepped on from a system that the user meant to centre on. */
static ScSystemId
double_click (ScStarInput *self, const ScStarToolEvent *event)
{
  ScStarSelection *selection = sc_star_document_get_selection (self->context.document);

  if (self->tool->click == sc_star_tool_select &&
      sc_star_tool_get_system (&self->context, self->before_click) != NULL &&
      sc_star_pick_finds (self->context.scene, event->x, event->y, self->before_click))
    sc_star_selection_select (selection, self->before_click);

  return sc_star_selection_get_primary (selection);
}

static gboolean
click (ScStarInput *self, ScInputOutcome *outcome, GError **error)
{
  ScStarToolEvent event = self->context.press;
  gboolean plain = !event.shift && !event.control;
  gboolean again = self->has_clicked && plain && is_near (&self->pointer, &self->last_click) &&
                   self->pointer.time - self->last_click.time <= self->double_click_time;

  self->has_clicked = plain && !again && event.tag == 0;
  self->last_click = self->pointer;

  if (again)
    outcome->centre_on = double_click (self, &event);
  else if (event.tag != 0 && plain)
    outcome->tag = event.tag;
  else
    {
      self->before_click =
        sc_star_selection_get_primary (sc_star_document_get_selection (self->context.document));
      if (sc_star_tool_get_system (&self->context, event.system) == NULL)
        event.system = SC_NO_SYSTEM;
      return call_tool (self, self->tool->click, &event, error);
    }

  return TRUE;
}

gboolean
sc_star_input_release (ScStarInput *self,
                       ScButtons button,
                       const ScPointer *pointer,
                       ScInputOutcome *outcome,
                       GError **error)
{
  gboolean done = TRUE;

  *outcome = (ScInputOutcome){ SC_NO_SYSTEM, 0 };
  if (!(self->buttons & button))
    return TRUE;

  if (self->gesture == SC_GESTURE_PRESS)
    done = click (self, outcome, error);
  else if (self->gesture == SC_GESTURE_TOOL)
    {
      ScStarToolEvent event = make_event (self, pointer);

      done = call_tool (self, self->tool->drop, &event, error);
      end_drag (self, done);
    }

  self->buttons &= ~button;
  self->pointer = *pointer;

  /* The left button that remains of a zoom goes on as it would have, but never clicks or edits. */
  if (self->buttons == SC_BUTTON_LEFT && self->gesture == SC_GESTURE_ZOOM && self->tool->rotates)
    self->gesture = SC_GESTURE_ROTATE;
  else
    self->gesture = get_camera_gesture (self->buttons);

  return done;
}
