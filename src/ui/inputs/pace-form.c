#include "ui/inputs/pace-form.h"

struct _GsPaceForm
{
  GsFormModel parent_instance;

  GsDocument *document;
  GsScenario *scenario;
};

G_DEFINE_FINAL_TYPE (GsPaceForm, gs_pace_form, GS_TYPE_FORM_MODEL)

static void
show_pace (GsPaceForm *self, guint position)
{
  g_clear_pointer (&self->scenario, gs_scenario_free);
  self->scenario = gs_scenario_copy (gs_document_get_scenario (self->document));
  if (position < self->scenario->mover->paces->len)
    self->scenario->mover->pace = position;
  gs_form_model_notify_owner (GS_FORM_MODEL (self));
}

static void
follow_document (GsPaceForm *self)
{
  show_pace (self, self->scenario->mover->pace);
}

GsFormModel *
gs_pace_form_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsPaceForm *self = g_object_new (GS_TYPE_PACE_FORM, NULL);

  self->document = g_object_ref (document);
  show_pace (self, G_MAXUINT);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  return GS_FORM_MODEL (self);
}

static gconstpointer
get_state (GsFormModel *model)
{
  return GS_PACE_FORM (model)->scenario;
}

static void
commit (GsFormModel *model, gconstpointer state, const char *input)
{
  GsPaceForm *self = GS_PACE_FORM (model);
  const GsMover *before = gs_document_get_scenario (self->document)->mover;
  g_autoptr (GsScenario) scenario = gs_scenario_copy (state);
  GsMover *mover = scenario->mover;
  const guint edited = mover->pace;

  mover->pace =
      mover->paces->len < before->paces->len
          ? (guint) MAX (gs_paces_find (mover->paces, gs_mover_get_pace (before)->name), 0)
          : before->pace;
  gs_document_commit (self->document, scenario, input);
  show_pace (self, edited);
}

static void
part_edits (GsFormModel *model)
{
  gs_document_end_gesture (GS_PACE_FORM (model)->document);
}

static void
gs_pace_form_finalize (GObject *object)
{
  GsPaceForm *self = GS_PACE_FORM (object);

  gs_scenario_free (self->scenario);
  g_object_unref (self->document);
  G_OBJECT_CLASS (gs_pace_form_parent_class)->finalize (object);
}

static void
gs_pace_form_class_init (GsPaceFormClass *klass)
{
  GsFormModelClass *model_class = GS_FORM_MODEL_CLASS (klass);
  const GsFormModelClass *document_class = g_type_class_ref (GS_TYPE_DOCUMENT);

  G_OBJECT_CLASS (klass)->finalize = gs_pace_form_finalize;
  model_class->get_state = get_state;
  model_class->commit = commit;
  model_class->part_edits = part_edits;

  /* Its state is a scenario too, which is spelt and checked alike. */
  model_class->get_text = document_class->get_text;
  model_class->set_text = document_class->set_text;
  model_class->copy_state = document_class->copy_state;
  model_class->free_state = document_class->free_state;
}

static void
gs_pace_form_init (GsPaceForm *self)
{
}
