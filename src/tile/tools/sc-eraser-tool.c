#include "tile/tools/sc-painting.h"
#include "tile/tools/sc-picking.h"
#include "tile/tools/sc-tool-rows.h"

#include <glib/gi18n.h>

static gboolean
erase (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  g_autoptr (ScCellSet) stroke = sc_painting_get_stroke (context, event);

  return event->button != SC_BUTTON_PRIMARY || sc_painting_erase (context, stroke, error);
}

static gboolean
press (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  g_autoptr (ScCellSet) stroke = sc_painting_get_stroke (context, event);

  return event->button != SC_BUTTON_PRIMARY ||
         (sc_painting_check (context, stroke, error) && erase (context, event, error));
}

static void
show (ScToolContext *context, const ScToolEvent *event, ScToolPreview *preview)
{
  g_autoptr (ScCellSet) stroke = sc_painting_get_stroke (context, event);

  if (!sc_picking_show (context, event, preview))
    sc_painting_show_region (context, stroke, preview);
}

const ScTool sc_eraser_tool = {
  .id = "eraser",
  .label = N_ ("Eraser"),
  .hint = N_ ("Drag to erase · Shift+click erases a line · Right-click picks a tile"),
  .icon_name = "sc-tool-eraser-symbolic",
  .accel = "e",
  .group = SC_TOOL_GROUP_PAINT,
  .press = press,
  .drag = erase,
  .release = sc_picking_release,
  .preview = show,
};
