#include "config.h"

#include "ui/import/import-dialog.h"

#include "core/amount-text.h"
#include "core/regrid.h"
#include "io/store/presets.h"
#include "io/store/safe-file.h"
#include "paint/painter.h"
#include "ui/import/terrain-list.h"
#include "ui/widgets/canvas.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/stagger-row.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>
#include <string.h>

#define MEGAMEK_PRESET "battletech"

/* Belongs to the dialog. */
typedef struct
{
  GsDocument *document;
  GsMap *map;
  GsPainter *painter;
  char *title;
  gboolean is_corrected;

  GtkWindow *dialog;
  GtkWidget *preview;
  GtkLabel *summary;
  AdwComboRow *grid;
  GsStaggerRow *stagger;
  GsMap *game; /* the rules that the file was made for, where they are on offer */
  GtkSwitch *uses_game;
} Import;

static void
free_import (gpointer data)
{
  Import *import = data;

  g_object_unref (import->document);
  gs_map_free (import->map);
  g_clear_pointer (&import->game, gs_map_free);
  gs_painter_free (import->painter);
  g_free (import->title);
  g_free (import);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Import *import = user_data;
  g_autoptr (GsPlaces) no_names = gs_places_new ();
  GsMap shown = *import->map;
  GsViewport viewport = { .width = width, .height = height };
  GsPoint min;
  GsPoint max;

  gs_tiling_measure_box (gs_map_get_tiling (import->map), gs_map_get_extent (import->map), &min,
                         &max);
  gs_viewport_fit (&viewport, min, max, 8, 40);
  shown.places = no_names; /* they would cover so small a picture */
  gs_painter_draw (import->painter, cr, &(GsScene){ &shown }, &viewport, gs_get_screen_theme ());
}

static void
show_map (Import *import)
{
  const GsMap *map = import->map;
  const GsBox extent = gs_map_get_extent (map);
  g_autofree char *columns = gs_count_to_display (gs_box_columns (extent));
  g_autofree char *rows = gs_count_to_display (gs_box_rows (extent));
  g_autofree char *first = gs_map_cell_to_display (map, extent.first);
  g_autofree char *last = gs_map_cell_to_display (map, extent.last);
  /* Translators: as in "Flat Hexes, 16 × 17, from 0101 to 1617". */
  g_autofree char *summary = g_strdup_printf (_ ("%s, %s × %s, from %s to %s"),
                                              _ (gs_option_find ("grid")->choices[map->grid].title),
                                              columns, rows, first, last);

  gtk_label_set_text (import->summary, summary);
  if (import->stagger != NULL)
    gs_stagger_row_show (import->stagger, map);
  gtk_widget_queue_draw (import->preview);
}

/* The map is bounded, so its cells keep their columns and rows on any grid. */
static void
on_layout_chosen (Import *import)
{
  const GsStagger stagger =
      import->stagger != NULL && gtk_widget_get_visible (GTK_WIDGET (import->stagger))
          ? gs_stagger_row_get_stagger (import->stagger)
          : import->map->stagger;
  g_autoptr (GError) error = NULL;

  if (!gs_map_regrid (import->map, adw_combo_row_get_selected (import->grid), stagger,
                      import->map->rows_up, &error))
    gs_show_toast (import->preview, error->message);
  show_map (import);
}

static void
on_terrain_edited (Import *import)
{
  import->is_corrected = TRUE;
  gtk_widget_queue_draw (import->preview);
}

/* The board and its terrains stay as they have been read and corrected. */
static void
take_up_game (GsMap *map, const GsMap *game)
{
  gs_map_set_preset (map, game->preset);
  gs_map_take_bands (map, gs_bands_copy (game->bands));
  map->minimum_range = game->minimum_range;
  map->movement = game->movement;
  gs_map_set_option (map, "turn-name", game->turn_word, NULL);
}

static void
on_accepted (Import *import)
{
  g_autoptr (GsMap) map = gs_map_copy (import->map);
  g_autoptr (GError) error = NULL;

  if (import->game != NULL && gtk_switch_get_active (import->uses_game))
    take_up_game (map, import->game);
  if (!gs_map_check_costs (map, &error))
    {
      gs_show_toast (import->preview, error->message);
      return;
    }
  gs_document_load (import->document, map, NULL, import->title);
  if (import->is_corrected)
    gs_document_set_saved (import->document, NULL, NULL, import->title);
  gtk_window_destroy (import->dialog);
}

static GtkWidget *
paragraph_new (const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "width-chars", 2, "max-width-chars", 30, "lines", 4,
                    "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
note_new (const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-information-symbolic",
                                "valign", GTK_ALIGN_START, "margin-top", 1, "opacity", 0.55,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), paragraph_new (text, NULL));
  return box;
}

static GtkWidget *
overview_new (Import *import, const GPtrArray *warnings)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  import->preview = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 230, "content-height",
                                  160, "valign", GTK_ALIGN_START, "overflow", GTK_OVERFLOW_HIDDEN,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_widget_add_css_class (import->preview, "card");
  gs_set_accessible_name (import->preview, _ ("Preview"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (import->preview), draw_preview, import, NULL);

  import->summary = GTK_LABEL (paragraph_new ("", "dim-label"));
  if (import->title != NULL)
    gtk_box_append (GTK_BOX (words), paragraph_new (import->title, "title-3"));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (import->summary));
  for (guint i = 0; i < warnings->len; i++)
    gtk_box_append (GTK_BOX (words), note_new (warnings->pdata[i]));

  gtk_box_append (GTK_BOX (box), import->preview);
  gtk_box_append (GTK_BOX (box), words);
  return box;
}

static GtkWidget *
layout_group_new (Import *import, GsMapFormat format)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);
  GtkWidget *grid = gs_choice_row_new (_ ("Grid"), gs_option_find ("grid")->choices);

  import->grid = ADW_COMBO_ROW (grid);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (grid),
                               _ ("The file does not say which grid it is for"));
  adw_combo_row_set_selected (import->grid, import->map->grid);
  g_signal_connect_swapped (grid, "notify::selected", G_CALLBACK (on_layout_chosen), import);
  adw_preferences_group_add (group, grid);

  /* Text Mapper's own stagger is known, if it is hexes at all. */
  if (format == GS_MAP_FORMAT_SPREADSHEET)
    {
      import->stagger = GS_STAGGER_ROW (gs_stagger_row_new ());
      g_signal_connect_swapped (import->stagger, "chosen", G_CALLBACK (on_layout_chosen), import);
      adw_preferences_group_add (group, GTK_WIDGET (import->stagger));
    }
  return GTK_WIDGET (group);
}

/* Someone who has chosen a preset of their own has done so on purpose. */
static GtkWidget *
game_group_new (Import *import, const char *id)
{
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);
  const GsPreset *game = gs_presets_find (presets, id, NULL);
  const GsPreset *present = gs_presets_find (presets, import->map->preset, NULL);
  g_autofree char *title = g_strdup_printf (_ ("Use the Preset “%s”"), game->name);
  GtkWidget *row = gs_switch_row_new (title);

  import->game = gs_map_copy (game->map);
  import->uses_game = gs_switch_row_get_switch (row);
  gtk_switch_set_active (import->uses_game, present == NULL || !present->is_users_own);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ ("For movement and range bands"));
  return gs_group_new ("", row, NULL);
}

void
gs_import_dialog_present (GtkWidget *widget, GsDocument *document, const GsMapSource *source,
                          const GsOpenedMap *opened)
{
  Import *import = g_new0 (Import, 1);
  GtkBox *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18,
                               "margin-top", 18, "margin-bottom", 18, "margin-start", 18,
                               "margin-end", 18, NULL);
  GtkWidget *accept = gtk_button_new_with_mnemonic (_ ("_Import"));

  import->document = g_object_ref (document);
  import->map = gs_map_copy (opened->map);
  import->painter = gs_painter_new ();
  import->title = source->file != NULL ? gs_file_to_title (source->file) : NULL;

  GtkWidget *terrains = gs_terrain_list_new (import->map);

  gtk_box_append (page, overview_new (import, opened->warnings));
  if (opened->layout_is_guessed)
    gtk_box_append (page, layout_group_new (import, opened->format));
  if (opened->format == GS_MAP_FORMAT_MEGAMEK && !g_str_equal (import->map->preset, MEGAMEK_PRESET))
    gtk_box_append (page, game_group_new (import, MEGAMEK_PRESET));
  gtk_box_append (page, terrains);
  g_signal_connect_swapped (terrains, "edited", G_CALLBACK (on_terrain_edited), import);
  g_signal_connect_swapped (accept, "clicked", G_CALLBACK (on_accepted), import);
  gtk_widget_add_css_class (accept, "suggested-action");
  show_map (import);

  import->dialog =
      gs_dialog_new (widget, _ ("Import Map"), gs_scroller_new (GTK_WIDGET (page)), accept);
  g_object_set_data_full (G_OBJECT (import->dialog), "import", import, free_import);
  gtk_window_set_default_size (import->dialog, 800, 570);
  gtk_window_set_focus (import->dialog, accept);
  gtk_window_present (import->dialog);
}
