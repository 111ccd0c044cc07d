#pragma once

#include "cli/sc-cli-kind.h"

/* The verb `render` for a star map. */
gboolean sc_star_cli_render (
  ScCall *call, GFile *in, GFile *out, const ScRenderOptions *options, GError **error);
