#include "config.h"

#include "ui/print/print-rows.h"

#include "paint/paper/render.h"
#include "ui/widgets/memory.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"

#include <glib/gi18n.h>

#define SETTINGS_KEY "print-options"

static const GsChoice contents[] = {
  { "map", N_ ("Whole Map") },
  { "view", N_ ("Part in View") },
  { "blank", N_ ("Blank Paper") },
  { NULL },
};

static const GsChoice grids[] = {
  { "hex-pointy", N_ ("Pointy Hexes") }, { "hex-flat", N_ ("Flat Hexes") },
  { "square", N_ ("Squares") },          { "triangle", N_ ("Triangles") },
  { "rectangle", N_ ("Rectangles") },    { NULL },
};

static const GsChoice numberings[] = {
  { "none", N_ ("None") },          { "xxyy", N_ ("Like 0312") }, { "letters", N_ ("Like C12") },
  { "offset", N_ ("Column, Row") }, { "axial", N_ ("Axial") },    { NULL },
};

static const GsChoice extents[] = {
  { "page", N_ ("One Page") },
  { "cells", N_ ("Columns and Rows") },
  { "mat", N_ ("Width and Height") },
  { NULL },
};

/* A row with choices is a drop-down, one with an option takes text, and any other is a switch. */
static const struct
{
  const char *memory; /* NULL for what follows the map on screen */
  const char *title;
  const char *fallback;
  const GsChoice *choices;
  const char *option;
} rows[GS_N_PRINT_ROWS] = {
  [GS_ROW_CONTENT] = { NULL, N_ ("Content"), "map", contents },
  [GS_ROW_FORMAT] = { "format", N_ ("Format"), "png", gs_output_choices },
  [GS_ROW_GRID] = { "grid", N_ ("Grid"), "hex-pointy", grids },
  [GS_ROW_NUMBERING] = { "numbering", N_ ("Cell Labels"), "none", numberings },
  [GS_ROW_EXTENT] = { "extent", N_ ("Extent"), "page", extents },
  [GS_ROW_COLUMNS] = { "columns", N_ ("Columns"), "16", NULL, "columns" },
  [GS_ROW_ROWS] = { "rows", N_ ("Rows"), "17", NULL, "rows" },
  [GS_ROW_MAT] = { "mat", N_ ("Mat Size"), "24 × 36 in", NULL, "mat" },
  [GS_ROW_FIT] = { "fit", N_ ("Fit to One Page"), "true" },
  [GS_ROW_CELL] = { "cell", N_ ("Cell Size"), "1 in", NULL, "cell" },
  [GS_ROW_WIDTH] = { "width", N_ ("Cell Width"), "20 mm", NULL, "width" },
  [GS_ROW_HEIGHT] = { "height", N_ ("Cell Height"), "10 mm", NULL, "height" },
  [GS_ROW_DPI] = { "dpi", N_ ("Pixels per Inch"), "150", NULL, "dpi" },
  [GS_ROW_PICTURE_MARGIN] = { "picture-margin", N_ ("Margin"), "3 mm", NULL, "margin" },
  [GS_ROW_PAPER] = { "paper", N_ ("Paper"), "a4", gs_paper_choices },
  [GS_ROW_ORIENTATION] = { "orientation", N_ ("Orientation"), "auto", gs_orientation_choices },
  [GS_ROW_LABELS] = { "labels", N_ ("Cell Labels"), "true" },
  [GS_ROW_LEGEND] = { "legend", N_ ("Legend"), "true" },
  [GS_ROW_MARKERS] = { NULL, N_ ("Start and Target"), "false" },
  [GS_ROW_ROUTE] = { NULL, N_ ("Route"), "false" },
  [GS_ROW_BANDS] = { NULL, N_ ("Range Bands"), "false" },
  [GS_ROW_REACH] = { NULL, N_ ("Reach"), "false" },
  [GS_ROW_SIGHT] = { NULL, N_ ("Sight"), "false" },
  [GS_ROW_AREA] = { NULL, N_ ("Area"), "true" },
  [GS_ROW_TURNS] = { NULL, N_ ("Turns of Reach"), "1", NULL, "turns" },
  [GS_ROW_MARGIN] = { "margin", N_ ("Margin"), "10 mm", NULL, "margin" },
  [GS_ROW_OVERLAP] = { "overlap", N_ ("Overlap"), "10 mm", NULL, "overlap" },
  [GS_ROW_CORRECTION] = { "correction", N_ ("Correction"), "1", NULL, "correction" },
};

static char *
recall (GsPrintRow row)
{
  const gboolean is_letter =
      row == GS_ROW_PAPER && g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);
  const char *fallback = is_letter ? "letter" : rows[row].fallback;

  return rows[row].memory != NULL ? gs_recall (SETTINGS_KEY, rows[row].memory, fallback)
                                  : g_strdup (fallback);
}

GtkWidget *
gs_print_row_new (GsPrintRow row, GCallback changed, GObject *user_data)
{
  const char *title = _ (rows[row].title);
  g_autofree char *value = recall (row);
  GtkWidget *widget = NULL;

  if (rows[row].choices != NULL)
    {
      const int position = gs_choice_parse (rows[row].choices, value, NULL);

      widget = gs_choice_row_new (title, rows[row].choices);
      gs_print_row_set (widget, MAX (position, 0));
      g_signal_connect_object (widget, "notify::selected", changed, user_data, G_CONNECT_SWAPPED);
    }
  else if (rows[row].option != NULL)
    {
      const gboolean is_count = row == GS_ROW_COLUMNS || row == GS_ROW_ROWS || row == GS_ROW_TURNS;

      widget = gs_text_row_new (title, is_count);
      gs_text_row_set_text (GS_TEXT_ROW (widget), value);
      gs_text_row_set_width_chars (GS_TEXT_ROW (widget), is_count ? 4 : 9);
      g_signal_connect_object (widget, "edited", changed, user_data, G_CONNECT_SWAPPED);
    }
  else
    {
      widget = gs_switch_row_new (title);
      gs_print_row_set (widget, g_str_equal (value, "true"));
      g_signal_connect_object (gs_switch_row_get_switch (widget), "notify::active", changed,
                               user_data, G_CONNECT_SWAPPED);
    }
  if (row == GS_ROW_CELL)
    gtk_widget_set_tooltip_text (widget, _ ("On paper, from the centre of one cell to the next"));
  return widget;
}

guint
gs_print_row_get (GtkWidget *widget)
{
  if (ADW_IS_COMBO_ROW (widget))
    return adw_combo_row_get_selected (ADW_COMBO_ROW (widget));
  return gtk_switch_get_active (gs_switch_row_get_switch (widget));
}

void
gs_print_row_set (GtkWidget *widget, guint value)
{
  if (ADW_IS_COMBO_ROW (widget))
    adw_combo_row_set_selected (ADW_COMBO_ROW (widget), value);
  else
    gtk_switch_set_active (gs_switch_row_get_switch (widget), value != 0);
}

const char *
gs_print_row_get_option (GsPrintRow row)
{
  return rows[row].option;
}

void
gs_print_row_remember (GsPrintRow row, GtkWidget *widget)
{
  const char *memory = rows[row].memory;

  if (memory == NULL)
    return;
  if (rows[row].choices != NULL)
    gs_remember (SETTINGS_KEY, memory, rows[row].choices[gs_print_row_get (widget)].word);
  else if (rows[row].option != NULL)
    gs_remember (SETTINGS_KEY, memory, gs_text_row_get_text (GS_TEXT_ROW (widget)));
  else
    gs_remember (SETTINGS_KEY, memory, gs_print_row_get (widget) ? "true" : "false");
}
