#include <glib/gi18n.h>

#include "cli/sc-cli-kind.h"

static void
add_problem (JsonBuilder *json, const ScDiagnostic *problem)
{
  static const char *const severities[] = {
    [SC_SEVERITY_NOTE] = "note",
    [SC_SEVERITY_WARNING] = "warning",
    [SC_SEVERITY_ERROR] = "error",
  };

  json_builder_begin_object (json);
  sc_json_add_string (json, "severity", severities[problem->severity]);
  sc_json_add_string (json, "file", problem->file);
  sc_json_add_int (json, "line", problem->line);
  sc_json_add_string (json, "message", problem->message);
  json_builder_end_object (json);
}

static gboolean
run (ScCall *call, GError **error)
{
  g_autoptr (GFile) file = sc_call_get_file (call, 0);
  g_autoptr (GError) failure = NULL;

  if (!sc_cli_kind_for_file (file)->check (call, file, &failure) &&
      sc_diagnostics_count (call->diagnostics, SC_SEVERITY_ERROR) == 0)
    sc_diagnostics_add (call->diagnostics, SC_SEVERITY_ERROR, NULL, 0, "%s", failure->message);

  guint n_problems = sc_diagnostics_get_length (call->diagnostics);

  if (call->json != NULL)
    {
      json_builder_begin_array (call->json);
      for (guint i = 0; i < n_problems; i++)
        add_problem (call->json, sc_diagnostics_get (call->diagnostics, i));
      json_builder_end_array (call->json);
    }
  else if (n_problems == 0)
    g_print ("%s\n", _ ("No problems found."));

  return sc_diagnostics_check (call->diagnostics, error);
}

const ScVerb sc_verb_check = {
  .name = "check",
  .usage = "FILE",
  .summary = N_ ("List every problem in a file"),
  .example = "near-space.map",
  .min_args = 1,
  .max_args = 1,
  .run = run,
};
