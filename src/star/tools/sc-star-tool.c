#include "star/tools/sc-star-tool.h"

#include "star/render/sc-star-pick.h"

#include <glib/gi18n.h>

const ScStarProjection *
sc_star_tool_get_projection (const ScStarToolContext *context)
{
  return &sc_star_scene_get_frame (context->scene)->projection;
}

const ScSystem *
sc_star_tool_get_system (const ScStarToolContext *context, ScSystemId id)
{
  return sc_star_map_get_system (sc_star_document_get_map (context->document), id);
}

double
sc_star_tool_get_pixel_size (const ScStarToolContext *context, ScVec3 position)
{
  const ScStarProjection *projection = sc_star_tool_get_projection (context);
  ScScreenPoint point;
  double scale = sc_star_projection_apply (projection, position, &point) ? point.scale : 1;

  return projection->camera.radius / (projection->pixels_per_radius * scale);
}

double
sc_star_tool_get_rise (const ScStarToolContext *context,
                       const ScStarToolEvent *event,
                       ScVec3 position)
{
  /* From straight above, height does not show at all, and the pointer must not fling things away.
   */
  double upright = fmax (sc_star_tool_get_projection (context)->up.z, 0.5);

  return (context->previous.y - event->y) * sc_star_tool_get_pixel_size (context, position) /
         upright;
}

/* Scaling by an exact power of ten, not by its inexact inverse, lands on the nearest double. */
static double
round_to_power (double value, double exponent)
{
  double power = pow (10, fabs (exponent));

  return (exponent < 0 ? round (value * power) / power : round (value / power) * power) + 0.0;
}

ScVec3
sc_star_tool_round (const ScStarToolContext *context, ScVec3 value)
{
  ScVec3 target = sc_star_tool_get_projection (context)->camera.target;
  double exponent = floor (log10 (sc_star_tool_get_pixel_size (context, target)));

  return (ScVec3){ round_to_power (value.x, exponent), round_to_power (value.y, exponent),
                   round_to_power (value.z, exponent) };
}

/* The system that a click takes when @current is the one it would replace. */
static ScSystemId
step_from (const ScStarToolContext *context, const ScStarToolEvent *event, ScSystemId current)
{
  if (event->system == SC_NO_SYSTEM || current == SC_NO_SYSTEM)
    return event->system;

  ScSystemId next = sc_star_pick_system (context->scene, event->x, event->y, current);
  return sc_star_tool_get_system (context, next) != NULL ? next : event->system;
}

gboolean
sc_star_tool_select (ScStarToolContext *context, const ScStarToolEvent *event, GError **error)
{
  ScStarSelection *selection = sc_star_document_get_selection (context->document);
  ScSystemId primary = sc_star_selection_get_primary (selection);

  if (!event->shift && !event->control)
    {
      gboolean alone = sc_star_selection_get_count (selection) == 1;

      sc_star_selection_select (selection,
                                step_from (context, event, alone ? primary : SC_NO_SYSTEM));
    }
  else if (event->system != SC_NO_SYSTEM && event->control)
    sc_star_selection_toggle (selection, event->system);
  else if (event->system != SC_NO_SYSTEM)
    {
      ScSystemId id = step_from (context, event, sc_star_selection_get_destination (selection));

      /* A companion of the primary is reached by stepping past the primary. */
      sc_star_selection_set_destination (selection,
                                         id == primary ? step_from (context, event, id) : id);
    }

  return TRUE;
}

const ScStarTool sc_explore_tool = {
  .id = "explore",
  .label = N_ ("Explore"),
  .icon = "sc-explore-symbolic",
  .hint =
    N_ ("Click selects · Shift+click measures · Drag rotates · Wheel zooms · Middle-drag pans"),
  .rotates = TRUE,
  .click = sc_star_tool_select,
};
