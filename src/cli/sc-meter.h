#pragma once

#include "base/sc-progress.h"

/* Shows a percentage on standard error while work takes longer than half a second. It shows
 * nothing unless that is a terminal. */
typedef struct _ScMeter ScMeter;

ScMeter *sc_meter_start (ScProgress *progress);

/* Erases the percentage and frees the meter. */
void sc_meter_stop (ScMeter *self);
