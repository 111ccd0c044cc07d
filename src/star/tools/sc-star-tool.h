/* What the left button does in the star view. A tool is a few functions and a row. */

#pragma once

#include "star/edit/sc-star-document.h"
#include "star/render/sc-star-scene.h"

typedef struct {
  double x, y;
  gboolean shift, control;
  ScSystemId system; /* under the pointer, or SC_NO_SYSTEM */
  guint tag;         /* of the overlay marker under the pointer, or 0 */
} ScStarToolEvent;

typedef struct {
  ScStarDocument *document;
  ScStarScene *scene;
  gpointer data; /* what was given along with the tool */

  /* Empty at each call. What hover and drag put here shows until the next. */
  ScStarOverlay *feedback;

  /* Of the drag under way. */
  ScStarToolEvent press;
  ScStarToolEvent previous;
  ScStarMap *start; /* the map before it, if the tool keeps one; freed when the drag ends */
  ScVec3 offset;    /* how far the tool has carried things; starts at zero */
} ScStarToolContext;

/* An error is shown to the user, and rolls back a drag. */
typedef gboolean (*ScStarToolFunc) (ScStarToolContext *context,
                                    const ScStarToolEvent *event,
                                    GError **error);

/* Any function may be NULL. A gesture that a drag begins on the document is committed after the
 * drop, and cancelled by Esc or a second button. */
typedef struct {
  const char *id;
  const char *label; /* untranslated */
  const char *icon;
  const char *hint; /* untranslated: what the mouse and modifiers do, for the status line */
  gboolean rotates; /* a left drag turns the camera instead of reaching the tool */
  gboolean edits;   /* cannot be used while another map is shown in place of the document's */
  ScStarToolFunc hover;
  ScStarToolFunc click;
  ScStarToolFunc drag;
  ScStarToolFunc drop;
} ScStarTool;

/* What a click does in Explore: selects, or steps through systems that overlap. Shift picks the
 * destination, and Ctrl adds or removes one. */
gboolean
sc_star_tool_select (ScStarToolContext *context, const ScStarToolEvent *event, GError **error);

/* The map units that one pixel covers at @position. */
double sc_star_tool_get_pixel_size (const ScStarToolContext *context, ScVec3 position);

/* How far the pointer's latest step raises something at @position. */
double sc_star_tool_get_rise (const ScStarToolContext *context,
                              const ScStarToolEvent *event,
                              ScVec3 position);

/* @value without the digits that are finer than a pixel of the view, so that files stay tidy. */
ScVec3 sc_star_tool_round (const ScStarToolContext *context, ScVec3 value);

const ScStarProjection *sc_star_tool_get_projection (const ScStarToolContext *context);

/* NULL if the document has no such system. */
const ScSystem *sc_star_tool_get_system (const ScStarToolContext *context, ScSystemId id);

extern const ScStarTool sc_explore_tool;
extern const ScStarTool sc_move_tool;
extern const ScStarTool sc_add_tool;
extern const ScStarTool sc_lane_tool;
