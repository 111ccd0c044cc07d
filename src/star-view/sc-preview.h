/* Results that are worked out again in the background whenever a setting changes. */

#pragma once

#include "output/sc-drawing.h"
#include "widgets/sc-activity.h"

/* Cancels the job that @running stands for, if any, and starts @job in its place unless that is
 * NULL. All of its functions must be set. @running holds a reference. */
void sc_preview_restart (ScActivity *activity, GCancellable **running, const ScJob *job);

/* The first page of @drawing with @side pixels along its longer side. Any thread may call this. */
GdkTexture *sc_preview_render (const ScDrawing *drawing, int side);

/* Connects to whichever signal tells that the user has changed @control: a drop-down, check button,
 * spin button or entry. @changed gets @data as its first argument. */
void sc_preview_follow (gpointer control, GCallback changed, gpointer data);
