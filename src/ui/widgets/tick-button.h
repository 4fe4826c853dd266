/* A button that opens a list of names to tick. It emits "changed" when the user changes a tick. */
#pragma once

#include <adwaita.h>

#define GS_TYPE_TICK_BUTTON (gs_tick_button_get_type ())
G_DECLARE_FINAL_TYPE (GsTickButton, gs_tick_button, GS, TICK_BUTTON, AdwBin)

/* @hint heads the list. No more than @most can be ticked. */
GsTickButton *gs_tick_button_new (const char *label, const char *hint, guint most);

/* From now on it lists the names by the alphabet, and "Goblin 2" before "Goblin 10". */
void gs_tick_button_sort (GsTickButton *self);

/* Offers @names with only @ticked ticked, and emits nothing. Letter case tells no names apart. */
void gs_tick_button_show (GsTickButton *self, const char *const *names, const char *const *ticked);

/* Those on offer that are ticked, in their order. */
GStrv gs_tick_button_list_ticked (GsTickButton *self);
