/* The rows of sc_tools, each defined in the file of its tool. */

#pragma once

#include "tile/tools/sc-tool.h"

extern const ScTool sc_brush_tool, sc_terrain_tool, sc_fill_tool, sc_eraser_tool;
extern const ScTool sc_rectangle_tool, sc_ellipse_tool;
extern const ScTool sc_marquee_tool, sc_wand_tool, sc_same_tile_tool;
extern const ScTool sc_select_tool, sc_object_tool, sc_unit_tool, sc_ruler_tool;
extern const ScTool sc_draw_rectangle_tool, sc_draw_ellipse_tool, sc_draw_text_tool;
extern const ScTool sc_draw_point_tool, sc_draw_tile_tool;
extern const ScTool sc_draw_polygon_tool, sc_draw_polyline_tool;
