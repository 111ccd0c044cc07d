#include "app/sc-kinds.h"

#include <glib/gi18n.h>

#include "tile-view/sc-tile-page.h"
#include "tile/edit/sc-tile-document.h"

const ScKind sc_tile_kind = {
  .get_document_type = sc_tile_document_get_type,
  .get_page_type = sc_tile_page_get_type,
  .load = sc_tile_document_load,
  .icon_name = "sc-kind-tiles-symbolic",
  .extensions = SC_TILE_EXTENSIONS,
  .formats = { { N_ ("Tiled maps (.tmx)"), ".tmx" },
               { N_ ("Tiled JSON maps (.tmj)"), ".tmj .json" } },
};
