#include "config.h"

#include "io/spreadsheet/list-row.h"

#include "core/base/amount-text.h"

#include <glib/gi18n.h>

static void
free_field (gpointer field)
{
  g_string_free (field, TRUE);
}

GsListRow *
gs_list_row_new (GsSheet *sheet)
{
  g_return_val_if_fail (sheet != NULL, NULL);

  GsListRow *self = g_new (GsListRow, 1);

  *self = (GsListRow){ sheet, g_ptr_array_new_with_free_func (free_field) };
  while (self->fields->len < sheet->reading->titles->len + 2)
    g_ptr_array_add (self->fields, g_string_new (NULL));
  return self;
}

void
gs_list_row_free (GsListRow *self)
{
  g_ptr_array_unref (self->fields);
  g_free (self);
}

const char *
gs_list_row_get_field (const GsListRow *self, guint column)
{
  return ((const GString *) self->fields->pdata[column])->str;
}

const char *
gs_list_row_get (const GsListRow *self, GsRole role)
{
  return gs_list_row_get_field (self, self->sheet->reading->columns[role]);
}

/* The last of the fields takes all that lie beyond the sample's width. */
void
gs_list_row_take (GsListRow *self, GsCsvCursor *cursor)
{
  const guint last = self->fields->len - 1;
  guint column = 1;

  self->line = cursor->line;
  self->n_filled = 0;
  for (; gs_csv_next_field (cursor, self->fields->pdata[column]); column = MIN (column + 1, last))
    self->n_filled += *gs_list_row_get_field (self, column) != '\0';
  for (; column < last; column++)
    g_string_truncate (self->fields->pdata[column], 0);
}

gboolean
gs_list_row_blame (const GsListRow *self, GsRole role, GError **error)
{
  /* Translators: the title of a spreadsheet's column. The cause of an error follows. */
  g_prefix_error (
      error, _ ("Line %lu, “%s”: "), (gulong) self->line,
      (const char *) self->sheet->reading->titles->pdata[self->sheet->reading->columns[role] - 1]);
  return FALSE;
}

gboolean
gs_list_row_read_number (const GsListRow *self, GsRole role, gint64 least, gint64 most,
                         gint64 *number, GError **error)
{
  return (gs_field_to_whole (gs_list_row_get (self, role), number) && *number >= least
          && *number <= most)
         || gs_count_parse (gs_list_row_get (self, role), least, most, number, error)
         || gs_list_row_blame (self, role, error);
}

gboolean
gs_list_row_read_count (const GsListRow *self, GsRole role, gint64 least, gint64 most, int *number,
                        GError **error)
{
  gint64 value = *number;

  if (*gs_list_row_get (self, role) != '\0'
      && !gs_list_row_read_number (self, role, least, most, &value, error))
    return FALSE;
  *number = (int) value;
  return TRUE;
}
