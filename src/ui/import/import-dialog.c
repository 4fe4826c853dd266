#include "config.h"

#include "ui/import/import-dialog.h"

#include "core/base/amount-text.h"
#include "core/map/adopt.h"
#include "core/map/option.h"
#include "core/map/regrid.h"
#include "io/base/safe-file.h"
#include "paint/map/painter.h"
#include "ui/canvas/screen-theme.h"
#include "ui/document/sources.h"
#include "ui/forms/refusal.h"
#include "ui/forms/stagger-row.h"
#include "ui/import/encoding-row.h"
#include "ui/import/preset-chooser.h"
#include "ui/import/rereading.h"
#include "ui/import/sheet-group.h"
#include "ui/import/terrain-list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>
#include <string.h>

#define HEX_KEY_PRESET "hexcrawl"

/* Belongs to the dialog. */
typedef struct
{
  GsDocument *document;
  GsScenario *scenario;
  GsPainter *painter;
  char *title;
  gboolean is_corrected;
  GPtrArray *sources;

  /* For reading the file again with other choices. */
  GsMapSource *source;
  GsMapFormat format;
  GsSheetReading *sheet_reading; /* NULL unless it is a spreadsheet without a heading */
  GsSheetGroup *sheet;
  GsPresetChooser *preset;
  gboolean has_chosen_preset;
  GtkWidget *layout;
  gboolean has_chosen_layout;
  GsPalette *terrains_as_read;
  GCancellable *reading;
  AdwComboRow *encoding;

  GtkWindow *dialog;
  GtkWidget *accept;
  GtkWidget *overview;
  GtkBox *notes;
  AdwBin *terrains;
  GtkWidget *preview;
  GtkLabel *summary;
  AdwComboRow *grid;
  GsStaggerRow *stagger;
} Import;

static void
free_import (gpointer data)
{
  Import *import = data;

  g_cancellable_cancel (import->reading);
  g_clear_object (&import->reading);
  gs_map_source_free (import->source);
  g_clear_pointer (&import->sheet_reading, gs_sheet_reading_free);
  gs_palette_free (import->terrains_as_read);
  g_ptr_array_unref (import->sources);
  g_object_unref (import->document);
  gs_scenario_free (import->scenario);
  gs_painter_free (import->painter);
  g_free (import->title);
  g_free (import);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Import *import = user_data;
  g_autoptr (GsPlaces) no_names = gs_places_new ();
  GsMap shown = *import->scenario->map;
  GsViewport viewport = { .width = width, .height = height };
  GsPoint min;
  GsPoint max;

  gs_tiling_measure_box (gs_map_get_tiling (import->scenario->map),
                         gs_map_get_extent (import->scenario->map), &min, &max);
  gs_viewport_fit (&viewport, min, max, 8, 40);
  shown.places = no_names; /* they would cover so small a picture */
  gs_painter_draw (import->painter, cr, &(GsScene){ &shown, import->scenario }, &viewport,
                   gs_get_screen_theme ());
}

static void
on_picture_ready (gpointer user_data)
{
  const Import *import = user_data;

  gtk_widget_queue_draw (import->preview);
}

static void
show_map (Import *import)
{
  const GsMap *map = import->scenario->map;
  const GsBox extent = gs_map_get_extent (map);
  g_autofree char *columns = gs_count_to_display (gs_box_columns (extent));
  g_autofree char *rows = gs_count_to_display (gs_box_rows (extent));
  g_autofree char *first = gs_map_cell_to_display (map, extent.first);
  g_autofree char *last = gs_map_cell_to_display (map, extent.last);
  /* Translators: as in "Flat Hexes, 16 × 17, from 0101 to 1617". */
  g_autofree char *summary = g_strdup_printf (
      _ ("%s, %s × %s, from %s to %s"),
      _ (gs_settings_find (gs_scenario_settings, "grid")->choices[map->grid].title), columns, rows,
      first, last);

  gtk_label_set_text (import->summary, summary);
  if (import->stagger != NULL)
    gs_stagger_row_show (import->stagger, map);
  adw_combo_row_set_selected (import->grid, map->grid);
  gtk_widget_queue_draw (import->preview);
}

static void
on_terrain_edited (Import *import)
{
  import->is_corrected = TRUE;
  gtk_widget_queue_draw (import->preview);
}

static void
on_accepted (Import *import)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (import->scenario);
  g_autoptr (GError) error = NULL;

  if (gs_report_refusal (GTK_WIDGET (import->dialog)))
    return;
  gs_paces_follow_names (scenario->mover->paces, import->terrains_as_read, scenario->map->terrains);
  if (!gs_mover_check_costs (scenario->mover, scenario->map, &error))
    {
      gs_show_toast (import->preview, error->message);
      return;
    }
  gs_document_load (import->document, scenario, NULL, import->title);
  for (guint i = 0; i < import->sources->len; i++)
    gs_document_add_source (import->document, import->sources->pdata[i]);
  if (import->is_corrected)
    gs_document_set_saved (import->document, NULL, NULL, import->title);
  gtk_window_destroy (import->dialog);
}

static GtkWidget *
paragraph_new (const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "width-chars", 2, "max-width-chars", 46, "lines", 8,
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
overview_new (Import *import)
{
  GtkWidget *box = gs_wrap_box_new ();
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  import->preview =
      g_object_new (GTK_TYPE_DRAWING_AREA, "margin-end", 18, "margin-bottom", 6, "content-width",
                    230, "content-height", 160, "valign", GTK_ALIGN_START, "overflow",
                    GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gs_painter_set_picture_ready_func (import->painter, on_picture_ready, import);
  gtk_widget_add_css_class (import->preview, "card");
  gs_set_accessible_name (import->preview, _ ("Preview"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (import->preview), draw_preview, import, NULL);

  import->summary = GTK_LABEL (paragraph_new ("", "dim-label"));
  if (import->title != NULL)
    gtk_box_append (GTK_BOX (words), paragraph_new (import->title, "title-3"));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (import->summary));
  import->notes = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (import->notes));

  gtk_box_append (GTK_BOX (box), import->preview);
  gtk_box_append (GTK_BOX (box), words);
  return box;
}

/* Sets the rows to the choices that the map at hand was read with. */
static void
show_choices (Import *import)
{
  const GsSheetReading *reading = import->sheet_reading;
  const gboolean has_map = reading == NULL || reading->question == NULL;

  if (import->encoding != NULL)
    gs_encoding_row_set (import->encoding, import->source->encoding);
  if (reading != NULL)
    gs_sheet_group_show (import->sheet, &import->source->sheet, reading);
  gtk_widget_set_visible (GTK_WIDGET (import->sheet), reading != NULL);
  gtk_widget_set_visible (import->overview, has_map);
  gtk_widget_set_visible (GTK_WIDGET (import->terrains), has_map);
  gtk_widget_set_sensitive (import->accept, has_map);
}

/* A key to hexes is not for the game on squares that happens to be open, nor, if it has other
 * terrains and no pieces, for the skirmish that Gridstep starts with. */
static void
suit_preset (Import *import)
{
  if (import->sheet_reading == NULL || !import->sheet_reading->is_hex_key
      || import->has_chosen_preset || import->has_chosen_layout)
    return;

  const GsPreset *preset = gs_preset_chooser_get_unchanged (import->preset);
  const gboolean was_corrected = import->is_corrected;
  const gboolean is_first_game = preset != NULL && g_str_equal (preset->id, GS_DEFAULT_PRESET);

  if (!gs_map_get_tiling (import->source->base->map)->is_staggered
      || (is_first_game && import->sheet_reading->columns[GS_ROLE_TEAM] == 0
          && gs_map_count_own_entries (import->scenario->map, import->source->base->map) > 0))
    gs_preset_chooser_select (import->preset, HEX_KEY_PRESET);
  import->is_corrected = was_corrected; /* this choice is not the user's work */
}

static void
show_reading (Import *import, const GsOpenedMap *opened)
{
  GtkWidget *terrains = gs_terrain_list_new (import->scenario->map);
  GtkWidget *note = NULL;

  while ((note = gtk_widget_get_first_child (GTK_WIDGET (import->notes))) != NULL)
    gtk_box_remove (import->notes, note);
  for (guint i = 0; i < opened->warnings->len; i++)
    gtk_box_append (import->notes, note_new (opened->warnings->pdata[i]));
  g_signal_connect_swapped (terrains, "edited", G_CALLBACK (on_terrain_edited), import);
  adw_bin_set_child (import->terrains, terrains);

  g_clear_pointer (&import->sheet_reading, gs_sheet_reading_free);
  if (opened->sheet != NULL)
    import->sheet_reading = gs_sheet_reading_copy (opened->sheet);
  gtk_widget_set_visible (import->layout, opened->layout_is_guessed);
  show_choices (import);
  show_map (import);
  suit_preset (import);
}

static void
on_read_again (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  const GsMapSource *source = NULL;
  g_autoptr (GsOpenedMap) opened = gs_reread_finish (result, &source, &error);
  Import *import = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  const GsMap *shown = import->scenario->map;

  g_clear_object (&import->reading);
  if (opened == NULL
      || (import->has_chosen_layout && opened->layout_is_guessed
          && !gs_scenario_regrid (opened->scenario, shown->grid, shown->stagger,
                                  opened->scenario->map->rows_up, &error)))
    {
      gs_show_toast (import->preview, error->message);
      show_choices (import);
      gs_preset_chooser_select (import->preset, import->source->base->preset);
      return;
    }

  g_autoptr (GsPalette) before = g_steal_pointer (&import->terrains_as_read);
  g_autoptr (GsScenario) corrected = import->scenario; /* outlives the list that writes to it */
  const gboolean is_respelt = g_strcmp0 (source->encoding, import->source->encoding) != 0;

  import->scenario = g_steal_pointer (&opened->scenario);
  import->terrains_as_read = gs_palette_copy (import->scenario->map->terrains);
  gs_map_source_free (import->source);
  import->source = gs_map_source_copy (source);
  if (!gs_carry_corrections (before, corrected->map->terrains, import->scenario->map->terrains,
                             is_respelt))
    gs_show_toast (import->preview, _ ("The terrains are different now, so their edits are gone"));
  show_reading (import, opened);
}

static void
read_again (Import *import)
{
  g_autoptr (GsScenario) base = gs_scenario_copy (gs_preset_chooser_get_rules (import->preset));
  GsMapSource source = *import->source;

  if (import->encoding != NULL)
    source.encoding = gs_encoding_row_get (import->encoding);
  source.sheet = gs_sheet_group_get_choices (import->sheet);
  source.keeps_grid = import->has_chosen_layout;
  source.base = base;
  if (source.keeps_grid)
    {
      base->map->grid = import->scenario->map->grid;
      base->map->stagger = import->scenario->map->stagger;
    }

  g_cancellable_cancel (import->reading);
  g_clear_object (&import->reading);
  import->reading = g_cancellable_new ();
  import->is_corrected = TRUE;
  gtk_widget_set_sensitive (import->accept, FALSE);
  gs_reread (&source, import->reading, on_read_again, import);
}

static void
on_encoding_chosen (Import *import)
{
  if (import->reading != NULL
      || g_ascii_strcasecmp (gs_encoding_row_get (import->encoding), import->source->encoding) != 0)
    read_again (import);
}

static void
on_preset_chosen (Import *import)
{
  import->has_chosen_preset = TRUE;
  if (import->reading != NULL
      || !g_str_equal (gs_preset_chooser_get_rules (import->preset)->preset,
                       import->source->base->preset))
    read_again (import);
}

/* Cells keep their columns and rows on any grid. But axial cells and Text Mapper's paths
 * lie elsewhere on another, and have to be read again. */
static void
on_layout_chosen (Import *import)
{
  const GsMap *map = import->scenario->map;
  const GsGrid grid = adw_combo_row_get_selected (import->grid);
  const gboolean is_axial = map->notation == GS_NOTATION_AXIAL;
  g_autoptr (GError) error = NULL;
  const GsStagger stagger =
      import->stagger != NULL && gtk_widget_get_visible (GTK_WIDGET (import->stagger))
          ? gs_stagger_row_get_stagger (import->stagger)
          : map->stagger;

  if (grid == map->grid && stagger == map->stagger)
    return;
  import->has_chosen_layout = import->is_corrected = TRUE;
  if (!gs_scenario_regrid (import->scenario, grid, stagger, map->rows_up, &error))
    gs_show_toast (import->preview, error->message);
  else if (is_axial || import->format == GS_MAP_FORMAT_TEXT_MAPPER)
    read_again (import);
  show_map (import);
}

static GtkWidget *
encoding_group_new (Import *import)
{
  import->encoding = gs_encoding_row_new ();
  gs_encoding_row_set (import->encoding, import->source->encoding);
  g_signal_connect_swapped (import->encoding, "notify::selected", G_CALLBACK (on_encoding_chosen),
                            import);
  return gs_group_new ("", import->encoding, NULL);
}

static GtkWidget *
preset_group_new (Import *import)
{
  import->preset = gs_preset_chooser_new (import->source->base);
  g_signal_connect_swapped (import->preset, "notify::selected", G_CALLBACK (on_preset_chosen),
                            import);
  return gs_group_new ("", import->preset, NULL);
}

static GtkWidget *
layout_group_new (Import *import, GsMapFormat format)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);
  GtkWidget *grid =
      gs_choice_row_new (_ ("Grid"), gs_settings_find (gs_scenario_settings, "grid")->choices);

  import->grid = ADW_COMBO_ROW (grid);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (grid),
                               _ ("The file does not say which grid it is for"));
  adw_combo_row_set_selected (import->grid, import->scenario->map->grid);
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
  import->scenario = gs_scenario_copy (opened->scenario);
  import->painter = gs_painter_new ();
  import->title = source->file != NULL ? gs_file_to_title (source->file) : NULL;
  import->sources = g_ptr_array_ref (opened->sources);
  import->source = gs_map_source_copy (source);
  import->source->encoding = opened->encoding;
  import->format = opened->format;
  import->sheet = g_object_new (GS_TYPE_SHEET_GROUP, NULL);
  import->layout = layout_group_new (import, opened->format);
  import->terrains_as_read = gs_palette_copy (import->scenario->map->terrains);
  import->accept = accept;
  import->terrains = ADW_BIN (adw_bin_new ());
  import->overview = overview_new (import);

  gtk_box_append (page, import->overview);
  gtk_box_append (page, preset_group_new (import));
  if (opened->encoding != NULL)
    gtk_box_append (page, encoding_group_new (import));
  gtk_box_append (page, GTK_WIDGET (import->sheet));
  gtk_box_append (page, import->layout);
  gtk_box_append (page, GTK_WIDGET (import->terrains));
  g_signal_connect_swapped (accept, "clicked", G_CALLBACK (on_accepted), import);
  gtk_widget_add_css_class (accept, "suggested-action");
  g_signal_connect_swapped (import->sheet, "changed", G_CALLBACK (read_again), import);
  show_reading (import, opened);

  import->dialog =
      gs_dialog_new (widget, _ ("Import Map"), gs_scroller_new (GTK_WIDGET (page)), accept);
  g_object_set_data_full (G_OBJECT (import->dialog), "import", import, free_import);
  gtk_window_set_focus (import->dialog, accept);
  gs_dialog_show (import->dialog, 860);
}
