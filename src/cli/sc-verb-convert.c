#include <glib/gi18n.h>

#include "cli/sc-cli-kind.h"

static ScConvertOptions chosen;

static const GOptionEntry options[] = {
  { "lossy", 0, 0, G_OPTION_ARG_NONE, &chosen.lossy, N_ ("Drop what the new format cannot hold") },
  { "layer-format", 0, 0, G_OPTION_ARG_STRING, &chosen.layer_format,
    N_ ("Re-encode all tile layers"), "csv|base64|zlib|gzip|zstd" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
run (ScCall *call, GError **error)
{
  g_autoptr (GFile) in = sc_call_get_file (call, 0);
  g_autoptr (GFile) out = sc_call_get_file (call, 1);

  return sc_cli_kind_for_file (in)->convert (call, in, out, &chosen, error);
}

const ScVerb sc_verb_convert = {
  .name = "convert",
  .usage = "IN OUT",
  .summary = N_ ("Save as .map, .starchart, .csv, .tmx or .tmj"),
  .example = "near-space.map campaign.starchart",
  .min_args = 2,
  .max_args = 2,
  .options = options,
  .run = run,
};
