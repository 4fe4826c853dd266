#include "config.h"

#include "ui/inputs/preset-row.h"

#include "core/answer/card.h"
#include "core/answer/working-text.h"
#include "core/base/words.h"
#include "core/map/adopt.h"
#include "core/map/option.h"
#include "core/map/regrid.h"
#include "io/base/draft.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

struct _GsPresetRow
{
  AdwComboRow parent_instance;

  GsDocument *document;
  GPtrArray *presets;
  GPtrArray *problems;
  GtkWidget *reset;
  guint shown;
  gboolean has_reported;
};

G_DEFINE_FINAL_TYPE (GsPresetRow, gs_preset_row, ADW_TYPE_COMBO_ROW)

/* After the presets comes one more item, for a map that started from none of them. */
static const GsPreset *
preset_at (GsPresetRow *self, guint position)
{
  return position < self->presets->len ? g_ptr_array_index (self->presets, position) : NULL;
}

static void
refresh (GsPresetRow *self)
{
  const GsScenario *scenario = gs_document_get_scenario (self->document);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  guint selected = self->presets->len;

  for (guint i = 0; i < self->presets->len; i++)
    {
      g_ptr_array_add (names, preset_at (self, i)->name);
      if (g_str_equal (preset_at (self, i)->id, scenario->preset))
        selected = i;
    }
  g_ptr_array_add (names, (gpointer) C_ ("preset", "None"));

  const GsPreset *preset = preset_at (self, selected);
  const gboolean has_departed =
      preset != NULL && !gs_scenario_follows_rules (scenario, preset->scenario);

  self->shown = selected;
  gs_chooser_show (GTK_WIDGET (self), (const char *const *) names->pdata, selected);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), has_departed ? _ ("Changed") : "");
  gtk_widget_set_visible (self->reset, has_departed);
  gs_set_tooltip (GTK_WIDGET (self), preset != NULL ? preset->description : NULL);
}

/* The user's facing and ticks are carried over, and so are the bounds of a map with anything on it.
 * So those never count. */
static gboolean
differs (const GsSetting *setting, const GsScenario *a, const GsScenario *b)
{
  if (g_str_equal (setting->key, "bands"))
    return !gs_bands_equal (a->map->bands, b->map->bands);
  return !g_str_equal (setting->key, "facing") && !g_str_equal (setting->key, "avoid")
         && !g_str_equal (setting->key, "bounds") && !gs_setting_equal (setting, a, b);
}

/* The titles of the settings that the user had changed from @origin, and that @after replaces. */
static char *
list_replaced (const GsScenario *before, const GsScenario *origin, const GsScenario *after)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();

  for (const GsSetting *setting = gs_scenario_settings; setting->key != NULL; setting++)
    if (differs (setting, before, origin) && differs (setting, before, after))
      g_ptr_array_add (titles, (gpointer) _ (setting->title));
  return titles->len > 0 ? gs_list_to_display (titles) : NULL;
}

static void
add_departures (GPtrArray *names, const GsPalette *own, const GsPalette *preset)
{
  for (guint16 id = 1; id <= gs_palette_count (preset); id++)
    {
      const GsTerrain *entry = gs_palette_get (preset, id);
      const guint16 namesake = gs_palette_find_name (own, entry->name);

      if (namesake != 0 && !gs_terrain_same_effect (gs_palette_get (own, namesake), entry))
        g_ptr_array_add (names, (gpointer) gs_name_to_display (entry->name));
    }
}

/* The terrains, edge features and paces by which @after plays otherwise than @preset; or NULL. */
static char *
list_kept (const GsScenario *after, const GsScenario *preset)
{
  const GArray *offered = preset->mover->paces;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  add_departures (names, after->map->terrains, preset->map->terrains);
  add_departures (names, after->map->features, preset->map->features);
  for (guint i = 0; i < after->mover->paces->len; i++)
    {
      const GsPace *pace = &g_array_index (after->mover->paces, GsPace, i);

      /* The preset's paces come first. Where it has none, the first only stands for its points. */
      if (i < offered->len ? !gs_pace_same_fields (pace, &g_array_index (offered, GsPace, i))
                           : i > 0)
        g_ptr_array_add (names, (gpointer) gs_name_to_display (pace->name));
    }
  return names->len > 0 ? gs_list_to_display (names) : NULL;
}

/* What is lost, and where the map now differs from the game; or NULL, if there is no such thing. */
static char *
describe_change (const GsScenario *before, const GsScenario *origin, const GsScenario *after,
                 const GsPreset *preset, gboolean is_reset)
{
  g_autofree char *replaced = list_replaced (before, origin, after);
  g_autofree char *kept = is_reset ? NULL : list_kept (after, preset->scenario);
  g_autoptr (GString) text = g_string_new (NULL);

  gs_append_part (text, gs_map_describe_regrid_loss (before->map, after->map));
  if (replaced != NULL)
    /* Translators: a game and some settings: "Hexcrawl sets its own Cell Size and Bands". */
    gs_append_part (text, g_strdup_printf (_ ("%s sets its own %s"), preset->name, replaced));
  if (kept != NULL)
    /* Translators: terrains or paces, such as "Forest and Walk". */
    gs_append_part (text, g_strdup_printf (_ ("This map keeps its own %s"), kept));
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

/* @is_reset also takes back the user's changes to the preset's terrains and paces. */
static void
apply (GsPresetRow *self, const GsPreset *preset, gboolean is_reset)
{
  const GsScenario *before = gs_document_get_scenario (self->document);
  const GsPreset *former = preset_at (self, self->shown);
  g_autoptr (GsScenario) origin =
      former != NULL ? gs_scenario_copy (former->scenario) : gs_scenario_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GsScenario) scenario =
      gs_scenario_adopt_rules (before, is_reset ? NULL : origin, preset->scenario, &error);

  if (scenario == NULL)
    {
      gs_show_toast (GTK_WIDGET (self), error->message);
      refresh (self);
      return;
    }
  gs_extend_paces (scenario, preset->scenario->map, before->mover->paces);

  g_autofree char *change = describe_change (before, origin, scenario, preset, is_reset);
  const char *news = is_reset                       ? _ ("Back to the Preset’s Values")
                     : *preset->description != '\0' ? preset->description
                                                    : preset->name;

  gs_document_commit (self->document, scenario, NULL);
  gs_show_toast_with_action (GTK_WIDGET (self), change != NULL ? change : news, _ ("_Undo"),
                             "win.undo");
  gs_form_model_clear_problems (GS_FORM_MODEL (self->document));
}

static void
on_selected (GsPresetRow *self)
{
  const guint position = adw_combo_row_get_selected (ADW_COMBO_ROW (self));

  if (position == self->shown || position == GTK_INVALID_LIST_POSITION)
    return;
  if (preset_at (self, position) != NULL)
    {
      apply (self, preset_at (self, position), FALSE);
      return;
    }

  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self->document));

  gs_scenario_set_preset (scenario, "");
  gs_document_commit (self->document, scenario, NULL);
}

static void
on_reset_clicked (GsPresetRow *self)
{
  apply (self, preset_at (self, self->shown), TRUE);
}

static void
report_problems (GsPresetRow *self)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u damaged preset was skipped", "%u damaged presets were skipped",
                                 self->problems->len),
                       self->problems->len);

  if (self->problems->len > 0 && !self->has_reported)
    gs_show_toast_with_action (GTK_WIDGET (self), text, _ ("_Details"), "win.manage-presets");
  self->has_reported = TRUE;
}

void
gs_preset_row_reload (GsPresetRow *self)
{
  g_clear_pointer (&self->presets, g_ptr_array_unref);
  g_ptr_array_set_size (self->problems, 0);
  self->presets = gs_presets_load (self->problems);
  refresh (self);
}

GtkWidget *
gs_preset_row_new (GsDocument *document)
{
  GsPresetRow *self = g_object_new (GS_TYPE_PRESET_ROW, "title", _ ("Preset"), NULL);

  self->document = g_object_ref (document);
  gs_preset_row_reload (self);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::selected", G_CALLBACK (on_selected), NULL);
  return GTK_WIDGET (self);
}

GsDocument *
gs_preset_row_get_document (GsPresetRow *self)
{
  return self->document;
}

const GsPreset *
gs_preset_row_get_preset (GsPresetRow *self)
{
  return preset_at (self, self->shown);
}

const GPtrArray *
gs_preset_row_get_presets (GsPresetRow *self)
{
  return self->presets;
}

const GPtrArray *
gs_preset_row_get_problems (GsPresetRow *self)
{
  return self->problems;
}

static void
gs_preset_row_finalize (GObject *object)
{
  GsPresetRow *self = GS_PRESET_ROW (object);

  g_object_unref (self->document);
  g_ptr_array_unref (self->presets);
  g_ptr_array_unref (self->problems);
  G_OBJECT_CLASS (gs_preset_row_parent_class)->finalize (object);
}

static void
gs_preset_row_class_init (GsPresetRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_preset_row_finalize;
}

static void
gs_preset_row_init (GsPresetRow *self)
{
  self->problems = g_ptr_array_new_with_free_func (g_free);
  self->reset = gs_icon_button_new ("edit-undo-symbolic", _ ("Back to the Preset’s Values"), NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->reset);
  g_signal_connect_swapped (self->reset, "clicked", G_CALLBACK (on_reset_clicked), self);
  g_signal_connect (self, "realize", G_CALLBACK (report_problems), NULL);
  gs_set_accessible_name (GTK_WIDGET (self), _ ("Preset"));
}
