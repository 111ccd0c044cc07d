#include "tile-view/sc-tile-page.h"

#include "tile-view/commands/sc-tile-commands.h"
#include "tile-view/export/sc-tile-export.h"
#include "tile-view/palettes/sc-palettes.h"
#include "tile-view/panels/sc-tile-panels.h"
#include "tile-view/sc-tile-job.h"
#include "tile-view/sc-tile-status.h"
#include "tile-view/tileset/sc-tileset-ui.h"

struct _ScTilePage {
  ScPage parent_instance;

  ScTileEditor *editor;
  ScToolbox *toolbox;
  ScTileCanvas *canvas;
  ScCanvasInput *input;
};

G_DEFINE_FINAL_TYPE (ScTilePage, sc_tile_page, SC_TYPE_PAGE)

static gboolean
finish_click (ScToolbox *toolbox, gpointer event, GError **error)
{
  return sc_toolbox_finish_click (toolbox, event, error);
}

static void
on_bulk_click (ScTilePage *self, ScToolEvent *event)
{
  g_autoptr (GError) error = NULL;

  sc_tile_job_run (self, &(ScTileJob){ finish_click, event, sizeof *event }, &error);
  sc_tile_page_show_error (self, error);
}

static void
sc_tile_page_constructed (GObject *object)
{
  ScTilePage *self = SC_TILE_PAGE (object);

  G_OBJECT_CLASS (sc_tile_page_parent_class)->constructed (object);

  self->editor = sc_tile_editor_new (sc_tile_page_get_document (self));
  self->toolbox = sc_toolbox_new (self->editor);
  self->canvas = g_object_ref_sink (sc_tile_canvas_new (self->toolbox));
  self->input = sc_canvas_input_attach (self->canvas);
  g_signal_connect_object (self->input, "refused", G_CALLBACK (sc_tile_page_show_error), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "bulk-click", G_CALLBACK (on_bulk_click), self,
                           G_CONNECT_SWAPPED);

  sc_page_add_menus (SC_PAGE (self), "/org/starchart/Starchart/ui/tile-view/menus.ui");
  sc_tool_commands_attach (self);
  sc_view_commands_attach (self);
  sc_edit_commands_attach (self);
  sc_map_commands_attach (self);
  sc_tileset_commands_attach (self);
  sc_missing_files_attach (self);
  sc_palettes_attach (self);
  sc_tile_status_attach (self);
  sc_tile_panels_attach (self);
  sc_tileset_ui_attach (self);
  sc_tile_export_attach (self);
}

static gboolean
sc_tile_page_cancel (ScPage *page)
{
  ScTilePage *self = SC_TILE_PAGE (page);

  return sc_canvas_input_cancel (self->input) || sc_palettes_close (self);
}

static void
sc_tile_page_copy_view (ScPage *page, ScPage *from)
{
  ScTilePage *self = SC_TILE_PAGE (page), *other = SC_TILE_PAGE (from);

  sc_tile_editor_restore (self->editor, other->editor);
  sc_toolbox_set_tool (self->toolbox, sc_toolbox_get_tool (other->toolbox)->id);
  sc_tile_canvas_restore (self->canvas, other->canvas);
}

static void
sc_tile_page_finalize (GObject *object)
{
  ScTilePage *self = SC_TILE_PAGE (object);

  g_clear_object (&self->canvas);
  g_clear_object (&self->toolbox);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (sc_tile_page_parent_class)->finalize (object);
}

static void
sc_tile_page_class_init (ScTilePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  ScPageClass *page_class = SC_PAGE_CLASS (klass);

  object_class->constructed = sc_tile_page_constructed;
  object_class->finalize = sc_tile_page_finalize;
  page_class->cancel = sc_tile_page_cancel;
  page_class->copy_view = sc_tile_page_copy_view;
  page_class->help_topic = "tile-paint";
}

static void
sc_tile_page_init (ScTilePage *self)
{
}

ScTileDocument *
sc_tile_page_get_document (ScTilePage *self)
{
  return SC_TILE_DOCUMENT (sc_page_get_document (SC_PAGE (self)));
}

ScTileEditor *
sc_tile_page_get_editor (ScTilePage *self)
{
  return self->editor;
}

ScToolbox *
sc_tile_page_get_toolbox (ScTilePage *self)
{
  return self->toolbox;
}

ScTileCanvas *
sc_tile_page_get_canvas (ScTilePage *self)
{
  return self->canvas;
}

ScCanvasInput *
sc_tile_page_get_input (ScTilePage *self)
{
  return self->input;
}

void
sc_tile_page_reveal (ScTilePage *self, ScBox pixels)
{
  sc_tile_canvas_reveal (self->canvas, pixels);
}

void
sc_tile_page_show_error (ScTilePage *self, const GError *error)
{
  if (error != NULL)
    sc_page_show_refusal (SC_PAGE (self), error->message);
}

ScTileEditor *
sc_tile_page_begin_command (ScTilePage *self)
{
  sc_canvas_input_cancel (self->input);
  return self->editor;
}

void
sc_tile_page_add_property_action (ScTilePage *self,
                                  const char *name,
                                  gpointer object,
                                  const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (sc_page_get_actions (SC_PAGE (self)), G_ACTION (action));
}
