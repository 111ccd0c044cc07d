#pragma once

#include <adwaita.h>

/* What a window without tabs shows: the ways to start, the samples and the recent files. */
#define SC_TYPE_WELCOME (sc_welcome_get_type ())
G_DECLARE_FINAL_TYPE (ScWelcome, sc_welcome, SC, WELCOME, AdwBin)
