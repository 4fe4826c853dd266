/* Text on maps and sheets. It is never markup, and its lines always start on the left. */
#pragma once

#include "core/base/amount.h"
#include "core/grid/cell.h"
#include "paint/base/theme.h"

#include <pango/pangocairo.h>

/* With @is_for_file, not even the choice of fonts depends on the locale. For one thread. */
PangoLayout *gs_text_new_layout (gboolean is_for_file);

/* Sets one line, @size pixels to the em. Returns its width and height. */
GsPoint gs_text_set (PangoLayout *layout, const char *text, double size, PangoWeight weight);

/* The same, shortened to @width pixels. */
GsPoint gs_text_set_within (PangoLayout *layout, const char *text, double size, PangoWeight weight,
                            double width);

/* Draws the line with its middle at the height of @at. @align is the share that lies left of it. */
void gs_text_show (cairo_t *cr, PangoLayout *layout, GsPoint at, double align, GsColour colour);

/* The same, centred, with a rim that keeps it legible on anything. */
void gs_text_show_with_halo (cairo_t *cr, PangoLayout *layout, GsPoint at, GsColour colour,
                             GsColour halo);

/* Gives @cr the layout's font, for drawing many short ASCII texts as glyphs. */
void gs_text_select_font (cairo_t *cr, PangoLayout *layout, double size, PangoWeight weight);

/* Of numbers that lie @pitch apart and each need @room, every so many are written: 1, 2, 5, 10 and
 * so on. */
gint64 gs_text_choose_interval (double pitch, double room);

/* Files are in English wherever they are made. */
const char *gs_text_translate (const char *text, gboolean is_for_file) G_GNUC_FORMAT (1);

/* In full: plain for a file, and otherwise as the locale shows it. */
char *gs_text_spell_amount (GsAmount amount, gboolean is_for_file);

/* A short form of @amount: exact if it is simple, and otherwise rounded. */
char *gs_text_from_amount (GsAmount amount, gboolean is_for_file);
