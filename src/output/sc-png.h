/* The PNG writer behind sc-output.h. */
#pragma once

#include "output/sc-drawing.h"

G_BEGIN_DECLS

/* The size of @drawing must have passed sc_output_check_size(). */
gboolean sc_png_write (const ScDrawing *drawing,
                       GOutputStream *stream,
                       GCancellable *cancellable,
                       GError **error);

G_END_DECLS
