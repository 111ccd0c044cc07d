#pragma once

#include "app/sc-tab.h"

/* Asks Save, Discard or Cancel for each of @tabs that has unsaved work, and waits for their saves.
 * It closes nothing: the result is whether they may all be closed now. */
void sc_close_flow_async (GPtrArray *tabs, GAsyncReadyCallback callback, gpointer user_data);
gboolean sc_close_flow_finish (GAsyncResult *result);
