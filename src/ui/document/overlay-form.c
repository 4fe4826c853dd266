#include "ui/document/overlay-form.h"

struct _GsOverlayForm
{
  GsFormModel parent_instance;

  GsDocument *document;
};

G_DEFINE_FINAL_TYPE (GsOverlayForm, gs_overlay_form, GS_TYPE_FORM_MODEL)

GsFormModel *
gs_overlay_form_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsOverlayForm *self = g_object_new (GS_TYPE_OVERLAY_FORM, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (gs_form_model_notify_owner), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (gs_form_model_clear_problems), self,
                           G_CONNECT_SWAPPED);
  return GS_FORM_MODEL (self);
}

static gconstpointer
get_state (GsFormModel *model)
{
  return gs_document_get_scenario (GS_OVERLAY_FORM (model)->document);
}

static void
commit (GsFormModel *model, gconstpointer state, const char *input)
{
  const GsScenario *scenario = state;

  gs_document_set_overlays (GS_OVERLAY_FORM (model)->document, &scenario->overlays);
}

static void
gs_overlay_form_finalize (GObject *object)
{
  g_object_unref (GS_OVERLAY_FORM (object)->document);
  G_OBJECT_CLASS (gs_overlay_form_parent_class)->finalize (object);
}

static void
gs_overlay_form_class_init (GsOverlayFormClass *klass)
{
  GsFormModelClass *model_class = GS_FORM_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_overlay_form_finalize;
  model_class->get_state = get_state;
  model_class->copy_state = (GBoxedCopyFunc) gs_scenario_copy;
  model_class->free_state = (GDestroyNotify) gs_scenario_free;
  model_class->commit = commit;
}

static void
gs_overlay_form_init (GsOverlayForm *self)
{
}
