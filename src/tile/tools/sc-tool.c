#include "tile/tools/sc-tool.h"

#include "tile/tools/sc-tool-rows.h"

const ScTool *const sc_tools[] = {
  &sc_brush_tool,      &sc_terrain_tool,        &sc_fill_tool,
  &sc_rectangle_tool,  &sc_ellipse_tool,        &sc_eraser_tool,
  &sc_marquee_tool,    &sc_wand_tool,           &sc_same_tile_tool,
  &sc_select_tool,     &sc_object_tool,         &sc_unit_tool,
  &sc_ruler_tool,      &sc_draw_rectangle_tool, &sc_draw_ellipse_tool,
  &sc_draw_point_tool, &sc_draw_polygon_tool,   &sc_draw_polyline_tool,
  &sc_draw_text_tool,  &sc_draw_tile_tool,      NULL,
};

const ScTool *
sc_tool_find (const char *id)
{
  for (guint i = 0; sc_tools[i] != NULL; i++)
    if (g_strcmp0 (sc_tools[i]->id, id) == 0)
      return sc_tools[i];
  return NULL;
}
