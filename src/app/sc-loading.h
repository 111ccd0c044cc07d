#pragma once

#include "base/sc-diagnostics.h"
#include "document/sc-document.h"

/* One reading of a file, and what came of it. */
typedef struct {
  GFile *file;
  char *encoding;
  ScDiagnostics *diagnostics;
  ScDocument *document; /* NULL until it has succeeded */
} ScLoading;

ScLoading *sc_loading_new (GFile *file, const char *encoding);
void sc_loading_free (ScLoading *self);

/* Reads the file as its kind. This is for a worker thread. */
gboolean sc_loading_run (ScLoading *self, GCancellable *cancellable, GError **error);

/* Every problem that made it fail with @error, one a line. */
char *sc_loading_describe_failure (const ScLoading *self, const GError *error);
