/* Tells clicks from drags, and the camera's gestures from the tool's.
 *
 * The right button rotates, the middle one pans, and left with right zooms, in every tool. The left
 * button alone is the tool's. */

#pragma once

#include "star/tools/sc-star-pilot.h"
#include "star/tools/sc-star-tool.h"

typedef enum {
  SC_BUTTON_LEFT = 1 << 0,
  SC_BUTTON_MIDDLE = 1 << 1,
  SC_BUTTON_RIGHT = 1 << 2,
} ScButtons;

typedef enum {
  SC_GESTURE_NONE,
  SC_GESTURE_PRESS, /* the left button is down, and has not moved far enough to be a drag */
  SC_GESTURE_TOOL,
  SC_GESTURE_ROTATE,
  SC_GESTURE_PAN,
  SC_GESTURE_ZOOM,
  SC_GESTURE_SPENT, /* nothing more happens until all buttons are up */
} ScGesture;

typedef struct {
  double x, y;
  gboolean shift, control;
  guint32 time; /* milliseconds */
} ScPointer;

/* What the owner has to do after a release. */
typedef struct {
  ScSystemId centre_on; /* double-clicked, or SC_NO_SYSTEM */
  guint tag;            /* of an overlay marker that was clicked, or 0 */
} ScInputOutcome;

typedef struct {
  ScStarPilot *pilot;
  const ScStarTool *tool;
  ScStarToolContext context; /* its feedback is for the owner to draw */
  ScSystemId hovered;
  ScGesture gesture;
  guint double_click_time; /* milliseconds */

  /*< private >*/
  ScButtons buttons;
  ScPointer pointer;
  ScPointer last_click;
  gboolean has_clicked;
  ScSystemId before_click; /* the primary before the last click */
} ScStarInput;

/* It borrows its arguments, and starts with the Explore tool. */
void sc_star_input_init (ScStarInput *self,
                         ScStarDocument *document,
                         ScStarScene *scene,
                         ScStarPilot *pilot);
void sc_star_input_clear (ScStarInput *self);

void sc_star_input_set_tool (ScStarInput *self, const ScStarTool *tool, gpointer data);

void sc_star_input_press (ScStarInput *self, ScButtons button, const ScPointer *pointer);

/* @held are the buttons that are really down, in case a release went to another window. */
gboolean
sc_star_input_move (ScStarInput *self, ScButtons held, const ScPointer *pointer, GError **error);

gboolean sc_star_input_release (ScStarInput *self,
                                ScButtons button,
                                const ScPointer *pointer,
                                ScInputOutcome *outcome,
                                GError **error);

/* The pointer has left the view, or the view has moved from under it. */
void sc_star_input_leave (ScStarInput *self);

/* Ends the gesture under way, rolling back its edits. Returns FALSE if there was none. */
gboolean sc_star_input_cancel (ScStarInput *self);
