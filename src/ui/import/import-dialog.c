#include "config.h"

#include "ui/import/import-dialog.h"

#include "core/base/amount-text.h"
#include "core/map/adopt.h"
#include "core/map/option.h"
#include "io/base/safe-file.h"
#include "io/native/presets.h"
#include "paint/map/painter.h"
#include "ui/canvas/screen-theme.h"
#include "ui/document/worker.h"
#include "ui/forms/refusal.h"
#include "ui/forms/stagger-row.h"
#include "ui/import/rereading.h"
#include "ui/import/sheet-group.h"
#include "ui/import/terrain-list.h"
#include "ui/widgets/column.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define HEX_KEY_PRESET "hexcrawl"

#define GS_TYPE_IMPORT_DIALOG (gs_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsImportDialog, gs_import_dialog, GS, IMPORT_DIALOG, GsDialog)

struct _GsImportDialog
{
  GsDialog parent_instance;

  GtkWidget *accept;
  GtkWidget *page;
  GtkWidget *overview;
  GtkWidget *preview;
  GtkLabel *heading;
  GtkLabel *summary;
  GtkBox *notes;
  AdwComboRow *preset;
  GtkWidget *encoding_group;
  AdwComboRow *encoding;
  GsSheetGroup *sheet;
  GtkWidget *layout;
  AdwComboRow *grid;
  GsStaggerRow *stagger;
  AdwBin *terrains;

  GsDocument *document;
  GsScenario *scenario;
  GsPainter *painter;
  char *title;
  gboolean is_corrected;
  GPtrArray *sources;

  /* The rules that the file was first read with stand for their preset, with all their changes. If
   * they are from none, they come after the presets. */
  GPtrArray *presets;
  GsScenario *first_rules;

  /* For reading the file again with other choices. */
  GsMapSource *source;
  GsMapFormat format;
  GsSheetReading *sheet_reading; /* NULL unless it is a spreadsheet without a heading */
  gboolean has_chosen_preset;
  gboolean has_chosen_layout;
  GsPalette *terrains_as_read;
  GsJob *reading;
};

G_DEFINE_FINAL_TYPE (GsImportDialog, gs_import_dialog, GS_TYPE_DIALOG)

/* The position after the presets, for an id that none has. */
static guint
find_preset (const GsImportDialog *self, const char *id)
{
  guint position = self->presets->len;

  g_ptr_array_find (self->presets, gs_presets_find (self->presets, id, NULL), &position);
  return position;
}

static const GsScenario *
get_chosen_rules (const GsImportDialog *self)
{
  const guint position = adw_combo_row_get_selected (self->preset);

  return position == find_preset (self, self->first_rules->preset)
             ? self->first_rules
             : ((const GsPreset *) self->presets->pdata[position])->scenario;
}

/* The chosen preset, or NULL for rules that the user has changed. */
static const GsPreset *
get_unchanged_preset (const GsImportDialog *self)
{
  const GsScenario *rules = get_chosen_rules (self);
  const GsPreset *preset = gs_presets_find (self->presets, rules->preset, NULL);

  return preset != NULL && gs_scenario_follows_rules (rules, preset->scenario) ? preset : NULL;
}

static void
describe_preset (GsImportDialog *self)
{
  const GsPreset *preset = get_unchanged_preset (self);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->preset),
                               preset != NULL ? preset->description
                                              : _ ("The rules of the open map"));
}

static void
list_presets (GsImportDialog *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  const guint first = find_preset (self, self->first_rules->preset);

  for (guint i = 0; i < self->presets->len; i++)
    g_ptr_array_add (names, ((GsPreset *) self->presets->pdata[i])->name);
  if (first == self->presets->len)
    g_ptr_array_add (names, (gpointer) C_ ("preset", "None"));
  gs_chooser_show (GTK_WIDGET (self->preset), (const char *const *) names->pdata, first);
  describe_preset (self);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const GsImportDialog *self = user_data;
  g_autoptr (GsPlaces) no_names = gs_places_new ();
  GsMap shown = *self->scenario->map;
  GsViewport viewport = { .width = width, .height = height };
  GsPoint min;
  GsPoint max;

  gs_tiling_measure_box (gs_map_get_tiling (&shown), gs_map_get_extent (&shown), &min, &max);
  gs_viewport_fit (&viewport, min, max, 8, 40);
  shown.places = no_names; /* they would cover so small a picture */
  gs_painter_draw (self->painter, cr, &(GsScene){ &shown, self->scenario }, &viewport,
                   gs_get_screen_theme ());
}

static void
show_map (GsImportDialog *self)
{
  const GsMap *map = self->scenario->map;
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

  gtk_label_set_text (self->summary, summary);

  /* Text Mapper's own stagger is known, if it is hexes at all. */
  if (self->format == GS_MAP_FORMAT_SPREADSHEET)
    gs_stagger_row_show (self->stagger, map);
  adw_combo_row_set_selected (self->grid, map->grid);
  gtk_widget_queue_draw (self->preview);
}

static void
on_terrain_edited (GsImportDialog *self)
{
  self->is_corrected = TRUE;
  gtk_widget_queue_draw (self->preview);
}

static void
on_accepted (GsImportDialog *self)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (self->scenario);
  g_autoptr (GError) error = NULL;

  if (gs_report_refusal (GTK_WIDGET (self)))
    return;
  gs_paces_follow_names (scenario->mover->paces, self->terrains_as_read, scenario->map->terrains);
  if (!gs_mover_check_costs (scenario->mover, scenario->map, &error))
    {
      gs_show_toast (GTK_WIDGET (self), error->message);
      return;
    }
  gs_document_load (self->document, scenario, NULL, self->title);
  for (guint i = 0; i < self->sources->len; i++)
    gs_document_add_source (self->document, self->sources->pdata[i]);
  if (self->is_corrected)
    gs_document_set_saved (self->document, NULL, NULL, self->title);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_note (GsImportDialog *self, const char *text)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "/import/note.ui");

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "text")), text);
  gtk_box_append (self->notes, GTK_WIDGET (gtk_builder_get_object (builder, "note")));
}

/* Sets the rows to the choices that the map at hand was read with. */
static void
show_choices (GsImportDialog *self)
{
  const GsSheetReading *reading = self->sheet_reading;
  const gboolean has_map = reading == NULL || reading->question == NULL;
  const char *word = self->source->encoding;
  const int encoding = word != NULL ? gs_choice_parse (gs_encoding_choices, word, NULL) : -1;

  if (encoding >= 0)
    adw_combo_row_set_selected (self->encoding, encoding);
  if (reading != NULL)
    gs_sheet_group_show (self->sheet, &self->source->sheet, reading);
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), reading != NULL);
  gtk_widget_set_visible (self->overview, has_map);
  gtk_widget_set_visible (GTK_WIDGET (self->terrains), has_map);
  gtk_widget_set_sensitive (self->accept, has_map);
}

/* A key to hexes is not for the game on squares that happens to be open, nor, if it has other
 * terrains and no pieces, for the skirmish that Gridstep starts with. */
static void
suit_preset (GsImportDialog *self)
{
  if (self->sheet_reading == NULL || !self->sheet_reading->is_hex_key || self->has_chosen_preset
      || self->has_chosen_layout)
    return;

  const GsPreset *preset = get_unchanged_preset (self);
  const gboolean was_corrected = self->is_corrected;
  const gboolean is_first_game = preset != NULL && g_str_equal (preset->id, GS_DEFAULT_PRESET);

  if (!gs_map_get_tiling (self->source->base->map)->is_staggered
      || (is_first_game && self->sheet_reading->columns[GS_ROLE_TEAM] == 0
          && gs_map_count_own_entries (self->scenario->map, self->source->base->map) > 0))
    adw_combo_row_set_selected (self->preset, find_preset (self, HEX_KEY_PRESET));
  self->is_corrected = was_corrected; /* this choice is not the user's work */
}

static void
show_reading (GsImportDialog *self, const GsOpenedMap *opened)
{
  GtkWidget *terrains = gs_terrain_list_new (self->scenario->map);
  GtkWidget *note = NULL;

  while ((note = gtk_widget_get_first_child (GTK_WIDGET (self->notes))) != NULL)
    gtk_box_remove (self->notes, note);
  for (guint i = 0; i < opened->warnings->len; i++)
    add_note (self, opened->warnings->pdata[i]);
  g_signal_connect_swapped (terrains, "edited", G_CALLBACK (on_terrain_edited), self);
  adw_bin_set_child (self->terrains, terrains);

  g_clear_pointer (&self->sheet_reading, gs_sheet_reading_free);
  if (opened->sheet != NULL)
    self->sheet_reading = gs_sheet_reading_copy (opened->sheet);
  gtk_widget_set_visible (self->layout, opened->layout_is_guessed);
  show_choices (self);
  show_map (self);
  suit_preset (self);
}

static void
on_read_again (gpointer owner, gpointer data, const GError *failure)
{
  GsImportDialog *self = owner;
  GsRereading *rereading = data;
  g_autoptr (GsOpenedMap) opened = g_steal_pointer (&rereading->opened);
  g_autoptr (GError) error = NULL;
  const GsMap *shown = self->scenario->map;

  if (opened == NULL
      || (self->has_chosen_layout && opened->layout_is_guessed
          && !gs_scenario_regrid (opened->scenario, shown->grid, shown->stagger,
                                  opened->scenario->map->rows_up, &error)))
    {
      gs_show_toast (GTK_WIDGET (self), (opened == NULL ? failure : error)->message);
      show_choices (self);
      adw_combo_row_set_selected (self->preset, find_preset (self, self->source->base->preset));
      return;
    }

  g_autoptr (GsPalette) before = g_steal_pointer (&self->terrains_as_read);
  g_autoptr (GsScenario) corrected = self->scenario; /* outlives the list that writes to it */
  const gboolean is_respelt = g_strcmp0 (rereading->source->encoding, self->source->encoding) != 0;

  self->scenario = g_steal_pointer (&opened->scenario);
  self->terrains_as_read = gs_palette_copy (self->scenario->map->terrains);
  gs_map_source_free (self->source);
  self->source = g_steal_pointer (&rereading->source);
  if (!gs_carry_corrections (before, corrected->map->terrains, self->scenario->map->terrains,
                             is_respelt))
    gs_show_toast (GTK_WIDGET (self),
                   _ ("The terrains are different now, so their edits are gone"));
  show_reading (self, opened);
}

static const GsJobType rereading_job = { sizeof (GsRereading), gs_rereading_run, on_read_again,
                                         gs_rereading_clear };

static const char *
get_chosen_encoding (const GsImportDialog *self)
{
  return gs_encoding_choices[adw_combo_row_get_selected (self->encoding)].word;
}

static void
read_again (GsImportDialog *self)
{
  g_autoptr (GsScenario) base = gs_scenario_copy (get_chosen_rules (self));
  GsMapSource source = *self->source;

  if (source.encoding != NULL)
    source.encoding = get_chosen_encoding (self);
  source.sheet = gs_sheet_group_get_choices (self->sheet);
  source.keeps_grid = self->has_chosen_layout;
  source.base = base;
  if (source.keeps_grid)
    {
      base->map->grid = self->scenario->map->grid;
      base->map->stagger = self->scenario->map->stagger;
    }

  self->is_corrected = TRUE;
  gtk_widget_set_sensitive (self->accept, FALSE);
  gs_job_start (&self->reading, &rereading_job, &(GsRereading){ gs_map_source_copy (&source) },
                self);
}

static void
on_encoding_chosen (GsImportDialog *self)
{
  if (gs_job_is_running (self->reading)
      || g_ascii_strcasecmp (get_chosen_encoding (self), self->source->encoding) != 0)
    read_again (self);
}

static void
on_preset_chosen (GsImportDialog *self)
{
  self->has_chosen_preset = TRUE;
  describe_preset (self);
  if (gs_job_is_running (self->reading)
      || !g_str_equal (get_chosen_rules (self)->preset, self->source->base->preset))
    read_again (self);
}

/* Cells keep their columns and rows on any grid. But axial cells and Text Mapper's paths
 * lie elsewhere on another, and have to be read again. */
static void
on_layout_chosen (GsImportDialog *self)
{
  const GsMap *map = self->scenario->map;
  const GsGrid grid = adw_combo_row_get_selected (self->grid);
  const gboolean is_axial = map->notation == GS_NOTATION_AXIAL;
  g_autoptr (GError) error = NULL;
  const GsStagger stagger = gtk_widget_get_visible (GTK_WIDGET (self->stagger))
                                ? gs_stagger_row_get_stagger (self->stagger)
                                : map->stagger;

  if (grid == map->grid && stagger == map->stagger)
    return;
  self->has_chosen_layout = self->is_corrected = TRUE;
  if (!gs_scenario_regrid (self->scenario, grid, stagger, map->rows_up, &error))
    gs_show_toast (GTK_WIDGET (self), error->message);
  else if (is_axial || self->format == GS_MAP_FORMAT_TEXT_MAPPER)
    read_again (self);
  show_map (self);
}

static void
gs_import_dialog_dispose (GObject *object)
{
  gs_job_drop (&GS_IMPORT_DIALOG (object)->reading);
  g_clear_pointer (&GS_IMPORT_DIALOG (object)->painter, gs_painter_free);
  G_OBJECT_CLASS (gs_import_dialog_parent_class)->dispose (object);
}

static void
gs_import_dialog_finalize (GObject *object)
{
  GsImportDialog *self = GS_IMPORT_DIALOG (object);

  g_object_unref (self->document);
  gs_scenario_free (self->scenario);
  g_free (self->title);
  g_ptr_array_unref (self->sources);
  g_ptr_array_unref (self->presets);
  gs_scenario_free (self->first_rules);
  gs_map_source_free (self->source);
  g_clear_pointer (&self->sheet_reading, gs_sheet_reading_free);
  gs_palette_free (self->terrains_as_read);
  G_OBJECT_CLASS (gs_import_dialog_parent_class)->finalize (object);
}

static void
gs_import_dialog_class_init (GsImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_import_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = gs_import_dialog_finalize;
  g_type_ensure (GS_TYPE_SHEET_GROUP);
  g_type_ensure (GS_TYPE_STAGGER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/import/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, page);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, overview);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, preset);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, encoding_group);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, encoding);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, sheet);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, layout);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, grid);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, stagger);
  gtk_widget_class_bind_template_child (widget_class, GsImportDialog, terrains);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_bind_template_callback (widget_class, read_again);
  gtk_widget_class_bind_template_callback (widget_class, on_layout_chosen);
}

static void
gs_import_dialog_init (GsImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self, "body", gs_scroller_new (self->page), NULL);
  gs_box_wrap (self->overview);
  self->presets = gs_presets_load (NULL);
  self->painter = gs_painter_new ();
  gs_painter_set_picture_ready_func (self->painter, (GsPictureReadyFunc) gtk_widget_queue_draw,
                                     self->preview);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
}

/* The drop-downs are listened to only once they have their first choices. */
static void
offer_choices (GsImportDialog *self)
{
  const char *encoding = self->source->encoding;

  list_presets (self);
  gs_chooser_show_choices (GTK_WIDGET (self->grid),
                           gs_settings_find (gs_scenario_settings, "grid")->choices,
                           self->scenario->map->grid);
  gtk_widget_set_visible (self->encoding_group, encoding != NULL);
  if (encoding != NULL)
    gs_chooser_show_choices (GTK_WIDGET (self->encoding), gs_encoding_choices,
                             MAX (gs_choice_parse (gs_encoding_choices, encoding, NULL), 0));
  g_signal_connect_swapped (self->preset, "notify::selected", G_CALLBACK (on_preset_chosen), self);
  g_signal_connect_swapped (self->grid, "notify::selected", G_CALLBACK (on_layout_chosen), self);
  g_signal_connect_swapped (self->encoding, "notify::selected", G_CALLBACK (on_encoding_chosen),
                            self);
}

void
gs_import_dialog_present (GtkWidget *widget, GsDocument *document, const GsMapSource *source,
                          const GsOpenedMap *opened)
{
  GsImportDialog *self =
      g_object_new (GS_TYPE_IMPORT_DIALOG, "transient-for", gs_get_window (widget), NULL);

  self->document = g_object_ref (document);
  self->scenario = gs_scenario_copy (opened->scenario);
  self->title = source->file != NULL ? gs_file_to_title (source->file) : NULL;
  self->sources = g_ptr_array_ref (opened->sources);
  self->first_rules = gs_scenario_copy (source->base);
  self->source = gs_map_source_copy (source);
  self->source->encoding = opened->encoding;
  self->format = opened->format;
  self->terrains_as_read = gs_palette_copy (self->scenario->map->terrains);

  gs_label_show (self->heading, self->title);
  offer_choices (self);
  show_reading (self, opened);
  gtk_window_set_focus (GTK_WINDOW (self), self->accept);
  gs_dialog_show (GTK_WINDOW (self), 860);
}
