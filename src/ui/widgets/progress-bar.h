/* A progress bar that a working thread can move. */
#pragma once

#include <adwaita.h>

#define GS_TYPE_PROGRESS_BAR (gs_progress_bar_get_type ())
G_DECLARE_FINAL_TYPE (GsProgressBar, gs_progress_bar, GS, PROGRESS_BAR, AdwBin)

/* From any thread, while something holds a reference to @bar. */
void gs_progress_bar_report (double fraction, gpointer bar);
