#include "config.h"

#include "ui/forms/form.h"

#include "ui/forms/setting-row.h"
#include "ui/widgets/memory.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const GsForm *form;
  GPtrArray *texts; /* by position in the table; NULL for a setting that has none */
  gpointer owner;
} State;

struct _GsForm
{
  GsFormModel parent_instance;

  GsSetting *table;
  gpointer base;
  gsize size;
  State *state;
};

G_DEFINE_FINAL_TYPE (GsForm, gs_form, GS_TYPE_FORM_MODEL)

static gpointer
copy_text (gconstpointer text, gpointer user_data)
{
  return g_strdup (text);
}

static gpointer
copy_state (gpointer data)
{
  const State *state = data;
  const State copy = { state->form, g_ptr_array_copy (state->texts, copy_text, NULL),
                       g_memdup2 (state->owner, state->form->size) };

  return g_memdup2 (&copy, sizeof copy);
}

static void
free_state (gpointer data)
{
  State *state = data;

  g_ptr_array_unref (state->texts);
  g_free (state->owner);
  g_free (state);
}

static guint
position_of (const GsForm *self, const char *key)
{
  const GsSetting *setting = gs_settings_find (self->table, key);

  g_assert (setting != NULL);
  return (guint) (setting - self->table);
}

static void
put_text (State *state, guint position, const char *text)
{
  char *copy = g_strdup (text);

  g_free (state->texts->pdata[position]);
  state->texts->pdata[position] = copy;
}

/* A choice that is not on offer waits, like a setting that does not apply, until it is again. */
static gboolean
has_effect (const GsSetting *setting, gconstpointer owner, const char *text)
{
  const int choice = setting->choices != NULL ? gs_choice_parse (setting->choices, text, NULL) : -1;

  return gs_setting_applies (setting, owner)
         && (choice < 0 || gs_setting_offers (setting, owner, choice));
}

static gboolean
read_texts (State *state, gboolean names_setting, GError **error)
{
  memcpy (state->owner, state->form->base, state->form->size);
  for (guint i = 0; i < state->texts->len; i++)
    {
      const GsSetting *setting = &state->form->table[i];
      const char *text = state->texts->pdata[i];

      if (text == NULL || !has_effect (setting, state->owner, text)
          || gs_setting_set (setting, state->owner, text, error))
        continue;
      if (names_setting)
        g_prefix_error (error, "%s: ", _ (setting->title));
      return FALSE;
    }
  return TRUE;
}

static gboolean
are_alternatives (const GsSetting *a, const GsSetting *b)
{
  return a->size > 0 && a->size == b->size && a->offset == b->offset
         && a->get_holder == b->get_holder && a->applies == b->applies;
}

static gboolean
set_text (gpointer data, const GsSetting *setting, const char *text, GError **error)
{
  State *state = data;
  const GsSetting *table = state->form->table;
  const guint position = position_of (state->form, setting->key);

  for (guint i = 0; i < state->texts->len; i++)
    if (i != position && are_alternatives (&table[i], &table[position]))
      put_text (state, i, NULL);
  put_text (state, position, text);

  /* Typed text is blamed in its own row, but a choice is only taken back. */
  return read_texts (state, setting->choices != NULL || setting->kind == GS_SETTING_UNIT, error);
}

static gconstpointer
get_state (GsFormModel *model)
{
  return GS_FORM (model)->state;
}

static gconstpointer
get_owner (GsFormModel *model)
{
  return GS_FORM (model)->state->owner;
}

static char *
get_text (GsFormModel *model, const GsSetting *setting)
{
  const char *text = gs_form_get_text (GS_FORM (model), setting->key);

  return text != NULL ? g_strdup (text) : gs_setting_get (setting, get_owner (model));
}

static void
commit (GsFormModel *model, gconstpointer state, const char *input)
{
  GsForm *self = GS_FORM (model);

  free_state (self->state);
  self->state = copy_state ((gpointer) state);
  gs_form_model_notify_owner (model);
}

GsForm *
gs_form_new (const GsSetting *table, gconstpointer base, gsize size)
{
  g_return_val_if_fail (table != NULL && base != NULL && size > 0, NULL);

  GsForm *self = g_object_new (GS_TYPE_FORM, NULL);
  const gsize count = gs_settings_count (table);

  self->table = g_memdup2 (table, (count + 1) * sizeof *table);
  self->base = g_memdup2 (base, size);
  self->size = size;
  self->state = g_new (State, 1);
  *self->state = (State){ self, g_ptr_array_new_with_free_func (g_free), g_memdup2 (base, size) };
  g_ptr_array_set_size (self->state->texts, (int) count);
  return self;
}

/* Text that has no effect yet is tried too, or it would refuse the choice that gives it one. */
static gboolean
try_text (State *state, guint position, const char *text)
{
  const GsSetting *setting = &state->form->table[position];
  g_autofree gpointer scratch = g_memdup2 (state->owner, state->form->size);

  if (*text == '\0' || !gs_setting_set (setting, scratch, text, NULL))
    return FALSE;
  if (has_effect (setting, state->owner, text))
    memcpy (state->owner, scratch, state->form->size);
  put_text (state, position, text);
  return TRUE;
}

void
gs_form_recall (GsForm *self, const char *memory)
{
  g_return_if_fail (GS_IS_FORM (self) && memory != NULL);

  memcpy (self->state->owner, self->base, self->size);
  for (guint i = 0; self->table[i].key != NULL; i++)
    {
      const char *first = gs_setting_get_first_text (&self->table[i]);
      g_autofree char *text = gs_recall (memory, self->table[i].key, first);

      if (!try_text (self->state, i, text) && !try_text (self->state, i, first))
        put_text (self->state, i, NULL);
    }
  gs_form_model_notify_owner (GS_FORM_MODEL (self));
}

void
gs_form_remember (GsForm *self, const char *memory, const char *key)
{
  g_return_if_fail (GS_IS_FORM (self) && memory != NULL);

  const char *text = gs_form_get_text (self, key);

  if (text != NULL && gs_setting_applies (gs_settings_find (self->table, key), self->state->owner))
    gs_remember (memory, key, text);
}

gconstpointer
gs_form_get (GsForm *self)
{
  g_return_val_if_fail (GS_IS_FORM (self), NULL);

  return self->state->owner;
}

const char *
gs_form_get_text (GsForm *self, const char *key)
{
  g_return_val_if_fail (GS_IS_FORM (self) && key != NULL, NULL);

  return self->state->texts->pdata[position_of (self, key)];
}

gboolean
gs_form_set_text (GsForm *self, const char *key, const char *text)
{
  g_return_val_if_fail (GS_IS_FORM (self) && key != NULL && text != NULL, FALSE);

  return gs_form_model_set (GS_FORM_MODEL (self), gs_settings_find (self->table, key), text, NULL,
                            NULL);
}

GtkWidget *
gs_form_row_new (GsForm *self, const char *key)
{
  g_return_val_if_fail (GS_IS_FORM (self) && key != NULL, NULL);

  return gs_setting_row_new (GS_FORM_MODEL (self), gs_settings_find (self->table, key));
}

static void
gs_form_finalize (GObject *object)
{
  GsForm *self = GS_FORM (object);

  free_state (self->state);
  g_free (self->table);
  g_free (self->base);
  G_OBJECT_CLASS (gs_form_parent_class)->finalize (object);
}

static void
gs_form_class_init (GsFormClass *klass)
{
  GsFormModelClass *model_class = GS_FORM_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_form_finalize;
  model_class->get_owner = get_owner;
  model_class->get_text = get_text;
  model_class->get_state = get_state;
  model_class->copy_state = copy_state;
  model_class->free_state = free_state;
  model_class->set_text = set_text;
  model_class->commit = commit;
}

static void
gs_form_init (GsForm *self)
{
}
