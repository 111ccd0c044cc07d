#include "support/sc-tile-rig.h"

#include "tile/io/sc-tile-io.h"

#include <string.h>

ScGrid
sc_rig_make_grid (ScRigGrid kind, int width, int height)
{
  static const ScGrid grids[] = {
    [SC_RIG_SQUARE] = { .tile_width = 16, .tile_height = 16 },
    [SC_RIG_HEX] = { SC_ORIENTATION_HEXAGONAL, .tile_width = 28, .tile_height = 32,
                     .hex_side = 16 },
    [SC_RIG_HEX_FLAT] = { SC_ORIENTATION_HEXAGONAL, .tile_width = 32, .tile_height = 28,
                          .hex_side = 16, .stagger_axis = SC_STAGGER_X,
                          .stagger_index = SC_STAGGER_EVEN },
    [SC_RIG_ISOMETRIC] = { SC_ORIENTATION_ISOMETRIC, .tile_width = 32, .tile_height = 16 },
    [SC_RIG_STAGGERED] = { SC_ORIENTATION_STAGGERED, .tile_width = 32, .tile_height = 16 },
    [SC_RIG_STAGGERED_X] = { SC_ORIENTATION_STAGGERED, .tile_width = 32, .tile_height = 16,
                             .stagger_axis = SC_STAGGER_X },
    [SC_RIG_INFINITE] = { .infinite = TRUE, .tile_width = 16, .tile_height = 16 },
  };
  ScGrid grid = grids[kind];

  grid.width = width;
  grid.height = height;
  return grid;
}

ScTileset *
sc_rig_make_tileset (const char *name, int columns, int rows)
{
  g_autoptr (ScImage) image = sc_image_new (NULL, 16 * columns, 16 * rows);
  g_autoptr (GFile) file = g_file_new_build_filename ("/nowhere", name, NULL);

  sc_file_ref_set (&image->ref, file);

  ScTileset *tileset = sc_tileset_new_sheet (name, image, 16, 16, 0, 0);

  sc_replace_string (&sc_tileset_ensure_tile (tileset, (guint) (columns * rows - 1))->class_name,
                     "unit");
  sc_replace_string (&sc_tileset_ensure_tile (tileset, (guint) (columns * rows - 2))->class_name,
                     "trigger");
  return tileset;
}

ScRig *
sc_rig_new_for_map (ScTileMap *map)
{
  ScRig *self = g_new0 (ScRig, 1);

  self->document = sc_tile_document_new (map);
  self->editor = sc_tile_editor_new (self->document);
  self->toolbox = sc_toolbox_new (self->editor);
  self->history = sc_document_get_history (SC_DOCUMENT (self->document));
  self->map = sc_tile_document_get_map (self->document);
  self->n_clicks = 1;
  sc_toolbox_set_seed (self->toolbox, 1);
  return self;
}

ScRig *
sc_rig_new (ScRigGrid kind, int width, int height)
{
  ScGrid grid = sc_rig_make_grid (kind, width, height);
  ScTileMap *map = sc_tile_map_new (&grid);
  g_autoptr (ScTileset) tileset = sc_rig_make_tileset ("plain", 4, 4);

  sc_tile_map_add_tileset (map, tileset);
  sc_tile_map_add_layer (map, SC_LAYER_TILES, "Ground");
  sc_tile_map_add_layer (map, SC_LAYER_OBJECTS, "Things");
  return sc_rig_new_for_map (map);
}

void
sc_rig_free (ScRig *self)
{
  g_clear_error (&self->error);
  g_object_unref (self->toolbox);
  g_object_unref (self->editor);
  g_object_unref (self->document);
  g_free (self);
}

gboolean
sc_rig_send (ScRig *self, ScRigSend send, ScPoint pixel)
{
  ScToolEvent event = { .position = pixel,
                        .button = self->button,
                        .modifiers = self->modifiers,
                        .n_clicks = self->n_clicks,
                        .zoom = 2 };

  g_clear_error (&self->error);

  gboolean done = send (self->toolbox, &event, &self->error);

  g_assert_true (done == (self->error == NULL));
  return done;
}

ScPoint
sc_rig_at (ScRig *self, int x, int y)
{
  return sc_toolbox_get_cell_center (self->toolbox, (ScCell){ x, y });
}

gboolean
sc_rig_drag_pixels (ScRig *self, const char *tool, ScPoint from, ScPoint to)
{
  sc_toolbox_set_tool (self->toolbox, tool);
  g_assert_cmpstr (sc_toolbox_get_tool (self->toolbox)->id, ==, tool);
  return sc_rig_send (self, sc_toolbox_press, from) && sc_rig_send (self, sc_toolbox_motion, to) &&
         sc_rig_send (self, sc_toolbox_release, to);
}

gboolean
sc_rig_drag (ScRig *self, const char *tool, int x1, int y1, int x2, int y2)
{
  sc_toolbox_set_tool (self->toolbox, tool);
  return sc_rig_drag_pixels (self, tool, sc_rig_at (self, x1, y1), sc_rig_at (self, x2, y2));
}

gboolean
sc_rig_click (ScRig *self, const char *tool, int x, int y)
{
  return sc_rig_drag (self, tool, x, y, x, y);
}

void
sc_rig_choose (ScRig *self, ScGid gid)
{
  g_autoptr (ScStamp) stamp = sc_stamp_new_block (self->map, &gid, 1, 1);

  sc_tile_editor_set_stamp (self->editor, stamp);
}

const ScCells *
sc_rig_get_cells (ScRig *self)
{
  return sc_tile_editor_get_tile_layer (self->editor)->cells;
}

const ScMapObject *
sc_rig_get_object (ScRig *self, guint id)
{
  const ScMapObject *object = sc_tile_map_find_object (self->map, id, NULL);

  g_assert_nonnull (object);
  return object;
}

void
sc_rig_draw (ScRig *self, const char *picture)
{
  g_autoptr (ScTileMap) map = sc_tile_map_copy (self->map);
  g_auto (GStrv) rows = g_strsplit (picture, " ", -1);
  ScCells *cells =
    sc_tile_map_find_layer (map, sc_tile_editor_get_tile_layer (self->editor)->id)->cells;

  for (int y = 0; rows[y] != NULL; y++)
    for (int x = 0; rows[y][x] != '\0'; x++)
      sc_cells_set (cells, x, y, (ScGid) MAX (g_ascii_digit_value (rows[y][x]), 0));
  g_assert_true (sc_tile_document_apply (self->document, "Draw", map, NULL));
}

void
sc_rig_assert_picture (ScRig *self, const char *picture)
{
  g_autoptr (GString) seen = g_string_new (NULL);

  for (int y = 0; y < self->map->info.grid.height; y++)
    {
      for (int x = 0; x < self->map->info.grid.width; x++)
        g_string_append_c (
          seen,
          ".123456789+"[MIN (sc_cells_get (sc_rig_get_cells (self), x, y) & SC_GID_NUMBER, 10)]);
      g_string_append_c (seen, ' ');
    }
  g_assert_cmpstr (g_strchomp (seen->str), ==, picture);
}

char *
sc_rig_dump (ScRig *self)
{
  g_autoptr (GBytes) bytes =
    sc_tile_map_serialize (self->map, NULL, SC_TILE_SYNTAX_XML, NULL, NULL);

  g_assert_nonnull (bytes);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
