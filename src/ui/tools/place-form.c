#include "config.h"

#include "ui/tools/place-form.h"

#include "core/base/words.h"
#include "core/map/muster.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

struct _GsPlaceForm
{
  GsFormModel parent_instance;

  GsDocument *document;
  GsPlaceEdit edit;

  /* Of the selected one, by which it is found again when it has moved. */
  char *name;
  gboolean is_piece;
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

/* Undo, or a piece that comes or goes, may have put it elsewhere. A name that is nowhere any more
 * was changed, and then the selection stays. */
static void
find_selected (GsPlaceForm *self, const GsPlaces *places)
{
  GsPlace wanted = { self->edit.cell, self->name, self->is_piece ? "any" : NULL };

  if (gs_places_find_depth (places, &wanted) < 0
      && gs_places_find (places, self->name, &wanted.cell) != 1)
    return;

  const int depth = gs_places_find_depth (places, &wanted);

  if (depth >= 0)
    self->edit = (GsPlaceEdit){ self->edit.scenario, wanted.cell, (guint) depth };
}

static void
follow_document (GsPlaceForm *self)
{
  g_clear_pointer (&self->edit.scenario, gs_scenario_free);
  self->edit.scenario = gs_scenario_copy (gs_document_get_scenario (self->document));
  if (self->name != NULL)
    find_selected (self, self->edit.scenario->map->places);

  const GsPlace *place = gs_place_edit_get (&self->edit);

  self->is_piece = place != NULL && place->team != NULL;
  g_free (self->name);
  self->name = place != NULL ? g_strdup (place->name) : NULL;
  gs_form_model_notify_owner (GS_FORM_MODEL (self));
}

static void
select_at (GsPlaceForm *self, GsCell cell, guint depth)
{
  self->edit.cell = cell;
  self->edit.depth = depth;
  g_clear_pointer (&self->name, g_free);
  follow_document (self);
  gs_form_model_clear_problems (GS_FORM_MODEL (self));
}

static void
select_nothing (GsPlaceForm *self)
{
  select_at (self, nowhere, 0);
}

void
gs_place_form_select (GsPlaceForm *self, const GsPlace *place)
{
  g_return_if_fail (GS_IS_PLACE_FORM (self));

  const GsPlaces *places = gs_document_get_map (self->document)->places;

  if (place == NULL)
    select_nothing (self);
  else
    select_at (self, place->cell, (guint) MAX (gs_places_find_depth (places, place), 0));
}

void
gs_place_form_duplicate (GsPlaceForm *self, const GsPlace *piece, GsCell cell, GtkWidget *widget)
{
  g_return_if_fail (GS_IS_PLACE_FORM (self) && piece != NULL);

  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  g_autoptr (GsMuster) muster = gs_muster_new (map);
  g_autoptr (GError) error = NULL;

  if (!gs_muster_add (muster, piece, cell, FALSE, &error))
    {
      gs_show_toast (widget, error->message);
      return;
    }

  const GsPlace *copy = gs_muster_get_last (muster);
  /* Translators: the name of a piece. */
  g_autofree char *news = g_strdup_printf (_ ("%s added"), gs_name_shorten (copy->name));

  gs_document_commit_map (self->document, map, NULL);
  gs_place_form_select (self, copy);
  gs_show_toast (widget, news);
}

void
gs_place_form_delete (GsPlaceForm *self)
{
  g_return_if_fail (GS_IS_PLACE_FORM (self));

  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));

  gs_places_put_at (map->places, self->edit.depth, &(GsPlace){ self->edit.cell });
  g_clear_pointer (&self->name, g_free);
  gs_document_commit_map (self->document, map, NULL);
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

static void
commit (GsFormModel *model, gconstpointer state, const char *input)
{
  GsPlaceForm *self = GS_PLACE_FORM (model);
  const GsPlaceEdit *edit = state;

  self->edit.cell = edit->cell;
  self->edit.depth = edit->depth;
  g_clear_pointer (&self->name, g_free);
  gs_document_commit (self->document, edit->scenario, input);
  if (self->name == NULL)
    follow_document (self);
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
  model_class->get_state = get_state;
  model_class->get_text = get_text;
  model_class->copy_state = copy_state;
  model_class->free_state = free_state;
  model_class->commit = commit;
  model_class->part_edits = part_edits;
}

static void
gs_place_form_init (GsPlaceForm *self)
{
}
