#include "config.h"

#include "io/base/sheet-choices.h"

#include "core/base/error.h"
#include "core/map/places.h"

#include <glib/gi18n.h>

const GsChoice gs_sheet_kinds[] = {
  { "grid", N_ ("A Field for Each Cell") },
  { "numbered", N_ ("Fields with Numbered Margins") },
  { "list", N_ ("A Row for Each Cell") },
  { NULL },
};

const GsSetting *
gs_role_get_field (GsRole role)
{
  GsRole next = GS_ROLE_TEAM;

  for (const GsSetting *field = gs_place_fields; field->key != NULL && next <= role; field++)
    if (field->applies != NULL && next++ == role)
      return field;
  return NULL;
}

const GsChoice *
gs_sheet_list_roles (void)
{
  static GsChoice roles[GS_N_ROLES + 1] = {
    { "cell", N_ ("Cell") },
    { "column", N_ ("Column") },
    { "row", N_ ("Row") },
    { "q", N_ ("Axial q") },
    { "r", N_ ("Axial r") },
    { "terrain", N_ ("Terrain") },
    { "cost", N_ ("Cost") },
    { "name", N_ ("Name") },
    { "level", N_ ("Level") },
    { "secret", N_ ("Secret") },
    /* Translators: the place under a piece. */
    { "stands-on", N_ ("Stands On") },
  };
  static gsize is_complete;

  if (g_once_init_enter (&is_complete))
    {
      const GsSetting *field = NULL;

      g_assert (gs_role_get_field (GS_ROLE_NONE) == NULL);
      for (GsRole role = GS_ROLE_TEAM; (field = gs_role_get_field (role)) != NULL; role++)
        roles[role] = (GsChoice){ field->key, field->title };
      g_once_init_leave (&is_complete, TRUE);
    }
  return roles;
}

gboolean
gs_roles_are_rivals (GsRole a, GsRole b)
{
  static const int ways[GS_N_ROLES] = { 1, 2, 2, 3, 3 };

  return ways[a] != 0 && ways[b] != 0 && ways[a] != ways[b];
}

GsRole
gs_column_get_role (const guint columns[GS_N_ROLES], guint column)
{
  GsRole role = 0;

  while (role < GS_N_ROLES && columns[role] != column)
    role++;
  return role;
}

const char *
gs_column_to_choice (guint position)
{
  g_autofree char *text = g_strdup_printf ("%u", position);

  return g_intern_string (position != 0 ? text : GS_NO_COLUMN);
}

gboolean
gs_sheet_choices_set_column (GsSheetChoices *self, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL && text != NULL, FALSE);

  g_auto (GStrv) parts = g_strsplit (text, "=", 2);

  if (g_strv_length (parts) != 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” must be written like terrain=Biome"), text);

  const int role = gs_choice_parse (gs_sheet_list_roles (), g_strstrip (parts[0]), error);

  if (role >= 0)
    self->columns[role] = g_intern_string (g_strstrip (parts[1]));
  return role >= 0;
}

gboolean
gs_sheet_choices_have_columns (const GsSheetChoices *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (GsRole role = 0; role < GS_N_ROLES; role++)
    if (self->columns[role] != NULL)
      return TRUE;
  return FALSE;
}

static void
choose_column (GsSheetChoices *self, GsRole role, const char *column)
{
  if (!g_str_equal (column, GS_NO_COLUMN))
    for (GsRole other = 0; other < GS_N_ROLES; other++)
      if (self->columns[other] == column || gs_roles_are_rivals (role, other))
        self->columns[other] = NULL;
  self->columns[role] = column;
}

void
gs_sheet_choices_update (GsSheetChoices *self, const GsSheetChoices *change)
{
  g_return_if_fail (self != NULL && change != NULL);

  if (change->has_kind)
    {
      self->has_kind = TRUE;
      self->kind = change->kind;
    }
  if (change->first_line != 0)
    self->first_line = change->first_line;
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    if (change->columns[role] != NULL)
      choose_column (self, role, change->columns[role]);
}

GsSheetReading *
gs_sheet_reading_new (void)
{
  GsSheetReading *self = g_new0 (GsSheetReading, 1);

  self->titles = g_ptr_array_new_with_free_func (g_free);
  self->excerpt = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  return self;
}

GsSheetReading *
gs_sheet_reading_copy (const GsSheetReading *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GsSheetReading *copy = g_memdup2 (self, sizeof *self);

  g_ptr_array_ref (copy->titles);
  g_ptr_array_ref (copy->excerpt);
  copy->question = g_strdup (self->question);
  return copy;
}

void
gs_sheet_reading_free (GsSheetReading *self)
{
  g_ptr_array_unref (self->titles);
  g_ptr_array_unref (self->excerpt);
  g_free (self->question);
  g_free (self);
}
