#include "ui/document/document.h"

#include "core/answer/result-text.h"
#include "core/base/amount-text.h"
#include "core/map/map-compare.h"
#include "core/map/regrid.h"
#include "io/base/safe-file.h"
#include "io/native/presets.h"
#include "ui/document/history.h"

#define UNDO_BUDGET ((gsize) 128 * 1024 * 1024)

struct _GsDocument
{
  GsFormModel parent_instance;

  GsHistory *history;
  GsScenario *move;   /* being tried, or just made; or NULL */
  GsScenario *before; /* while it is tried; or NULL */
  char *gesture;      /* of the last commit, while it lasts */
  GsScenario *saved;
  GFile *file;
  char *title;
  GPtrArray *sources; /* of GFile */
  GBytes *loaded_picture;
  GsOverlays overlays; /* which each scenario gets as it becomes the current one */
  gboolean has_bands;  /* its rules have their card */
};

G_DEFINE_FINAL_TYPE (GsDocument, gs_document, GS_TYPE_FORM_MODEL)

static guint changed_signal;
static guint replaced_signal;
static guint stepped_signal;

static void
emit_changed (GsDocument *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Bands that mean nothing in a game leave the map along with their card, and come back with it. */
static void
hand_on_overlays (GsDocument *self)
{
  const gboolean has_bands = gs_result_applies (GS_RESULT_BAND, gs_document_get_scenario (self));

  if (has_bands != self->has_bands
      && self->overlays.shown == (has_bands ? GS_OVERLAY_ROUTE : GS_OVERLAY_BANDS))
    self->overlays.shown = has_bands ? GS_OVERLAY_BANDS : GS_OVERLAY_ROUTE;
  self->has_bands = has_bands;
  self->overlays.are_chosen = TRUE;
  gs_history_set_overlays (self->history, &self->overlays);
  if (self->before != NULL)
    self->before->overlays = self->move->overlays = self->overlays;
}

static void
emit_edited (GsDocument *self)
{
  gs_form_model_notify_owner (GS_FORM_MODEL (self));
  emit_changed (self);
}

GsDocument *
gs_document_new (const GsScenario *scenario)
{
  GsDocument *self = g_object_new (GS_TYPE_DOCUMENT, NULL);

  gs_document_load (self, scenario, NULL, NULL);
  return self;
}

const GsScenario *
gs_document_get_scenario (GsDocument *self)
{
  return self->before != NULL ? self->before : gs_document_get_committed (self);
}

const GsScenario *
gs_document_get_committed (GsDocument *self)
{
  return gs_history_get_current (self->history);
}

const GsMap *
gs_document_get_map (GsDocument *self)
{
  return gs_document_get_scenario (self)->map;
}

/* Returns what stood in, for the caller to free, whose arguments may be borrowed from it. */
static GsScenario *
drop_move (GsDocument *self)
{
  g_clear_pointer (&self->move, gs_scenario_free);
  return g_steal_pointer (&self->before);
}

/* Keeps any move. */
static void
commit (GsDocument *self, const GsScenario *scenario, const char *gesture)
{
  gs_overlays_follow_names (&self->overlays, gs_document_get_map (self)->places,
                            scenario->map->places);

  const gboolean goes_on = gesture != NULL && g_strcmp0 (gesture, self->gesture) == 0;
  const gboolean is_step = gs_history_record (self->history, scenario, goes_on);

  hand_on_overlays (self);
  g_free (self->gesture);
  self->gesture = is_step ? g_strdup (gesture) : NULL;
  if (!goes_on || !is_step)
    g_signal_emit (self, stepped_signal, 0);
  emit_edited (self);
}

void
gs_document_commit (GsDocument *self, const GsScenario *scenario, const char *gesture)
{
  const gboolean had_move = self->move != NULL;
  g_autoptr (GsScenario) before G_GNUC_UNUSED = drop_move (self);

  if (!gs_scenario_equal (scenario, gs_document_get_scenario (self)))
    commit (self, scenario, gesture);
  else if (had_move)
    emit_edited (self);
}

void
gs_document_try_move (GsDocument *self, const GsScenario *before, const GsScenario *move)
{
  g_return_if_fail (GS_IS_DOCUMENT (self) && before != NULL && move != NULL);

  g_autoptr (GsScenario) last G_GNUC_UNUSED = drop_move (self);

  self->move = gs_scenario_copy (move);
  self->before = gs_scenario_copy (before);
  self->before->overlays = self->move->overlays = self->overlays;
  emit_edited (self);
}

void
gs_document_make_move (GsDocument *self, const GsScenario *after)
{
  g_return_if_fail (GS_IS_DOCUMENT (self) && self->before != NULL && after != NULL);

  g_clear_pointer (&self->before, gs_scenario_free);
  commit (self, after, NULL);
}

gboolean
gs_document_forget_move (GsDocument *self)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self), FALSE);

  const gboolean had_move = self->move != NULL;

  if (had_move)
    gs_document_commit (self, gs_document_get_committed (self), NULL);
  return had_move;
}

const GsScenario *
gs_document_get_move (GsDocument *self)
{
  return self->move;
}

gboolean
gs_document_is_moving (GsDocument *self)
{
  return self->before != NULL;
}

void
gs_document_commit_map (GsDocument *self, const GsMap *map, const char *gesture)
{
  g_return_if_fail (GS_IS_DOCUMENT (self) && map != NULL);

  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self));

  gs_scenario_set_map (scenario, map);
  gs_document_commit (self, scenario, gesture);
}

void
gs_document_end_gesture (GsDocument *self)
{
  g_clear_pointer (&self->gesture, g_free);
}

const GsOverlays *
gs_document_get_overlays (GsDocument *self)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self), NULL);

  return &self->overlays;
}

void
gs_document_set_overlays (GsDocument *self, const GsOverlays *overlays)
{
  g_return_if_fail (GS_IS_DOCUMENT (self) && overlays != NULL);

  if (gs_overlays_equal (overlays, &self->overlays))
    return;
  self->overlays = *overlays;
  if (self->before == NULL)
    g_clear_pointer (&self->move, gs_scenario_free);
  hand_on_overlays (self);
  emit_changed (self);
}

gboolean
gs_document_can_undo (GsDocument *self)
{
  return gs_history_can_move (self->history, -1);
}

gboolean
gs_document_can_redo (GsDocument *self)
{
  return gs_history_can_move (self->history, 1);
}

static void
move_in_history (GsDocument *self, int direction)
{
  g_autoptr (GsScenario) tried G_GNUC_UNUSED = drop_move (self);
  g_autoptr (GsPlaces) before = gs_places_copy (gs_document_get_map (self)->places);

  gs_document_end_gesture (self);
  gs_history_move (self->history, direction);
  gs_overlays_follow_names (&self->overlays, before, gs_document_get_map (self)->places);
  hand_on_overlays (self);
  g_signal_emit (self, stepped_signal, 0);
  emit_edited (self);
  gs_form_model_clear_problems (GS_FORM_MODEL (self));
}

void
gs_document_undo (GsDocument *self)
{
  move_in_history (self, -1);
}

void
gs_document_redo (GsDocument *self)
{
  move_in_history (self, 1);
}

/* The arguments may be borrowed from the document itself. */
static void
store_saved (GsDocument *self, const GsScenario *saved, GFile *file, const char *title)
{
  g_autoptr (GsScenario) saved_before = self->saved;
  g_autofree char *title_before = self->title;

  self->saved = saved != NULL ? gs_scenario_copy (saved) : NULL;
  self->title = g_strdup (title);
  g_set_object (&self->file, file);
  gs_document_end_gesture (self);
}

void
gs_document_load (GsDocument *self, const GsScenario *scenario, GFile *file, const char *title)
{
  g_autoptr (GsScenario) tried G_GNUC_UNUSED = drop_move (self);
  g_autoptr (GsHistory) before = self->history;

  self->history = gs_history_new (scenario, UNDO_BUDGET);
  gs_overlays_leave_map (&self->overlays);
  if (scenario->overlays.are_chosen)
    {
      self->overlays = scenario->overlays;
      self->has_bands = gs_result_applies (GS_RESULT_BAND, scenario);
    }
  hand_on_overlays (self);
  g_bytes_unref (self->loaded_picture);
  self->loaded_picture =
      scenario->map->picture.file != NULL ? g_bytes_ref (scenario->map->picture.file) : NULL;
  store_saved (self, scenario, file, title);
  g_ptr_array_set_size (self->sources, 0);
  g_signal_emit (self, stepped_signal, 0);
  g_signal_emit (self, replaced_signal, 0);
  emit_edited (self);
  gs_form_model_clear_problems (GS_FORM_MODEL (self));
}

void
gs_document_set_saved (GsDocument *self, const GsScenario *saved, GFile *file, const char *title)
{
  store_saved (self, saved, file, title);
  gs_form_model_finish_edit (GS_FORM_MODEL (self));
  emit_changed (self);
}

GFile *
gs_document_get_file (GsDocument *self)
{
  return self->file;
}

const char *
gs_document_get_title (GsDocument *self)
{
  return self->title;
}

void
gs_document_add_source (GsDocument *self, GFile *file)
{
  g_return_if_fail (GS_IS_DOCUMENT (self) && G_IS_FILE (file));

  g_ptr_array_add (self->sources, g_object_ref (file));
}

GStrv
gs_document_list_source_uris (GsDocument *self)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self), NULL);

  GStrv uris = g_new0 (char *, self->sources->len + 1);

  for (guint i = 0; i < self->sources->len; i++)
    uris[i] = g_file_get_uri (self->sources->pdata[i]);
  return uris;
}

GFile *
gs_document_dup_folder (GsDocument *self)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self), NULL);

  if (self->file != NULL)
    return g_file_get_parent (self->file);
  return self->sources->len > 0 ? g_file_get_parent (self->sources->pdata[0]) : NULL;
}

gboolean
gs_document_check_output (GsDocument *self, GFile *output, gboolean saves_map, GError **error)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self) && G_IS_FILE (output), FALSE);

  g_autoptr (GFile) preset = gs_preset_get_file (gs_document_get_scenario (self)->preset);

  return gs_file_check_not_among (output, self->sources, error)
         && gs_file_check_not_input (output, preset, error)
         && (saves_map || gs_file_check_not_input (output, self->file, error));
}

gboolean
gs_document_differs_from_saved (GsDocument *self)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self), FALSE);

  return self->saved == NULL
         || !gs_history_same_work (gs_document_get_committed (self), self->saved);
}

gboolean
gs_document_has_added_picture (GsDocument *self)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self), FALSE);

  const GBytes *file = gs_document_get_map (self)->picture.file;

  return file != NULL && file != self->loaded_picture;
}

gboolean
gs_document_is_draft (GsDocument *self)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self), FALSE);

  return self->file == NULL && !gs_map_has_artwork (gs_document_get_map (self));
}

gboolean
gs_document_is_modified (GsDocument *self)
{
  return !gs_document_is_draft (self) && gs_document_differs_from_saved (self);
}

const char *
gs_document_get_problem (GsDocument *self, const char *input)
{
  return gs_form_model_get_problem (GS_FORM_MODEL (self), input);
}

static gconstpointer
get_state (GsFormModel *model)
{
  return gs_document_get_scenario (GS_DOCUMENT (model));
}

/* Numbers are shown as the user's locale writes them. */
static char *
get_text (GsFormModel *model, const GsSetting *setting)
{
  g_autofree char *text = gs_setting_get (setting, gs_form_model_get_owner (model));
  GsAmount amount;

  if (setting->kind == GS_SETTING_COST && gs_amount_parse (text, &amount, NULL))
    return gs_amount_to_input (amount);
  return g_steal_pointer (&text);
}

/* A value is not blamed for costs that were too fine already. */
static gboolean
set_text (gpointer state, const GsSetting *setting, const char *text, GError **error)
{
  GsScenario *scenario = state;
  const gboolean was_sound = gs_mover_check_costs (scenario->mover, scenario->map, NULL);

  return gs_setting_set (setting, scenario, text, error)
         && (!was_sound || gs_mover_check_costs (scenario->mover, scenario->map, error));
}

static void
commit_state (GsFormModel *model, gconstpointer state, const char *input)
{
  gs_document_commit (GS_DOCUMENT (model), state, input);
}

static char *
describe_loss (GsFormModel *model, gconstpointer state)
{
  const GsScenario *scenario = state;

  return gs_map_describe_regrid_loss (gs_document_get_map (GS_DOCUMENT (model)), scenario->map);
}

static void
part_edits (GsFormModel *model)
{
  gs_document_end_gesture (GS_DOCUMENT (model));
}

static void
gs_document_finalize (GObject *object)
{
  GsDocument *self = GS_DOCUMENT (object);

  gs_history_free (self->history);
  g_clear_pointer (&self->move, gs_scenario_free);
  g_clear_pointer (&self->before, gs_scenario_free);
  g_free (self->gesture);
  g_clear_pointer (&self->saved, gs_scenario_free);
  g_clear_object (&self->file);
  g_free (self->title);
  g_ptr_array_unref (self->sources);
  g_bytes_unref (self->loaded_picture);
  G_OBJECT_CLASS (gs_document_parent_class)->finalize (object);
}

static void
gs_document_class_init (GsDocumentClass *klass)
{
  GsFormModelClass *model_class = GS_FORM_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_document_finalize;
  model_class->get_state = get_state;
  model_class->get_text = get_text;
  model_class->copy_state = (GBoxedCopyFunc) gs_scenario_copy;
  model_class->free_state = (GDestroyNotify) gs_scenario_free;
  model_class->set_text = set_text;
  model_class->commit = commit_state;
  model_class->describe_loss = describe_loss;
  model_class->part_edits = part_edits;
  changed_signal = g_signal_new ("changed", GS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  stepped_signal = g_signal_new ("stepped", GS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  replaced_signal = g_signal_new ("replaced", GS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
gs_document_init (GsDocument *self)
{
  gs_overlays_init (&self->overlays);
  self->has_bands = TRUE;
  self->sources = g_ptr_array_new_with_free_func (g_object_unref);
  g_signal_connect (self, "notify::problem", G_CALLBACK (emit_changed), NULL);
}
