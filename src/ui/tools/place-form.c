#include "ui/tools/place-form.h"

struct _GsPlaceForm
{
  GsFormModel parent_instance;

  GsDocument *document;
  GsPlaceEdit edit;
  gboolean is_piece;
  char *name; /* of the selected one, by which it is found again when it has moved */
};

G_DEFINE_FINAL_TYPE (GsPlaceForm, gs_place_form, GS_TYPE_FORM_MODEL)

/* No map has it. */
static const GsCell nowhere = { G_MAXINT32, G_MAXINT32 };

GsDocument *
gs_place_form_get_document (GsPlaceForm *self)
{
  g_return_val_if_fail (GS_IS_PLACE_FORM (self), NULL);

  return self->document;
}

const GsPlace *
gs_place_form_get_place (GsPlaceForm *self)
{
  g_return_val_if_fail (GS_IS_PLACE_FORM (self), NULL);

  return gs_place_edit_get (&self->edit);
}

static void
follow_document (GsPlaceForm *self)
{
  const GsPlaces *places = gs_document_get_map (self->document)->places;
  GsCell found = nowhere;

  g_clear_pointer (&self->edit.scenario, gs_scenario_free);
  self->edit.scenario = gs_scenario_copy (gs_document_get_scenario (self->document));

  const GsPlace *top = gs_places_lookup (places, self->edit.cell);
  const gboolean has_left = top == NULL || (self->is_piece && top->team == NULL);

  if (has_left && self->name != NULL && gs_places_find (places, self->name, &found) == 1)
    self->edit.cell = found;
  top = gs_places_lookup (places, self->edit.cell);
  self->is_piece = top != NULL && top->team != NULL;
  g_free (self->name);
  self->name = top != NULL ? g_strdup (top->name) : NULL;
  gs_form_model_notify_owner (GS_FORM_MODEL (self));
}

void
gs_place_form_select (GsPlaceForm *self, GsCell cell)
{
  g_return_if_fail (GS_IS_PLACE_FORM (self));

  self->edit.cell = cell;
  g_clear_pointer (&self->name, g_free);
  follow_document (self);
  gs_form_model_clear_problems (GS_FORM_MODEL (self));
}

void
gs_place_form_delete (GsPlaceForm *self)
{
  g_return_if_fail (GS_IS_PLACE_FORM (self));

  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));

  gs_places_set (map->places, self->edit.cell, NULL);
  g_clear_pointer (&self->name, g_free);
  gs_document_commit_map (self->document, map, NULL);
}

static void
select_nothing (GsPlaceForm *self)
{
  gs_place_form_select (self, nowhere);
}

GsPlaceForm *
gs_place_form_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsPlaceForm *self = g_object_new (GS_TYPE_PLACE_FORM, NULL);

  self->document = g_object_ref (document);
  select_nothing (self);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (select_nothing), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static gconstpointer
get_state (GsFormModel *model)
{
  return &GS_PLACE_FORM (model)->edit;
}

static char *
get_text (GsFormModel *model, const GsSetting *setting)
{
  return gs_setting_applies (setting, get_state (model))
             ? gs_setting_get (setting, get_state (model))
             : g_strdup ("");
}

static gpointer
copy_state (gpointer state)
{
  GsPlaceEdit *copy = g_memdup2 (state, sizeof *copy);

  copy->scenario = gs_scenario_copy (copy->scenario);
  return copy;
}

static void
free_state (gpointer state)
{
  GsPlaceEdit *edit = state;

  gs_scenario_free (edit->scenario);
  g_free (edit);
}

static gboolean
set_text (gpointer state, const GsSetting *setting, const char *text, GError **error)
{
  return gs_setting_set (setting, state, text, error);
}

static void
commit (GsFormModel *model, gconstpointer state, const char *input)
{
  GsPlaceForm *self = GS_PLACE_FORM (model);
  const GsPlaceEdit *edit = state;

  self->edit.cell = edit->cell;
  gs_document_commit (self->document, edit->scenario, input);
}

static void
part_edits (GsFormModel *model)
{
  gs_document_end_gesture (GS_PLACE_FORM (model)->document);
}

static void
gs_place_form_finalize (GObject *object)
{
  GsPlaceForm *self = GS_PLACE_FORM (object);

  gs_scenario_free (self->edit.scenario);
  g_free (self->name);
  g_object_unref (self->document);
  G_OBJECT_CLASS (gs_place_form_parent_class)->finalize (object);
}

static void
gs_place_form_class_init (GsPlaceFormClass *klass)
{
  GsFormModelClass *model_class = GS_FORM_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_place_form_finalize;
  model_class->get_owner = model_class->get_state = get_state;
  model_class->get_text = get_text;
  model_class->copy_state = copy_state;
  model_class->free_state = free_state;
  model_class->set_text = set_text;
  model_class->commit = commit;
  model_class->part_edits = part_edits;
}

static void
gs_place_form_init (GsPlaceForm *self)
{
}
