#include "base/sc-error.h"

G_DEFINE_QUARK (sc - error - quark, sc_error)

gboolean
sc_fail (GError **error, ScError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (SC_ERROR, code, format, args));
  va_end (args);
  return FALSE;
}
