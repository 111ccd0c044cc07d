#include "app/sc-kinds.h"

#include <glib/gi18n.h>

#include "star-view/sc-star-page.h"
#include "star/edit/sc-star-document.h"

const ScKind sc_star_kind = {
  .get_document_type = sc_star_document_get_type,
  .get_page_type = sc_star_page_get_type,
  .load = sc_star_document_load,
  .icon_name = "sc-kind-stars-symbolic",
  .extensions = SC_STAR_EXTENSIONS,
  .formats = { { N_ ("Campaigns (.starchart)"), ".starchart" },
               { N_ ("3D Star Map files (.map)"), ".map" } },
};
