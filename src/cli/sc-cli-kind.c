#include "cli/sc-cli-kind.h"

#include "document/sc-file.h"

const ScCliKind *
sc_cli_kind_for_file (GFile *file)
{
  static const char *const tiled[] = { ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json" };

  for (gsize i = 0; i < G_N_ELEMENTS (tiled); i++)
    if (sc_file_has_extension (file, tiled[i]))
      return &sc_tile_cli_kind;
  return &sc_star_cli_kind;
}
