#include "config.h"

#include "cli/sheet-text.h"

#include "cli/command.h"
#include "io/base/file-text.h"
#include "io/base/safe-file.h"

#include <glib/gi18n.h>

#define MAX_COLUMNS 12

/* One of them may be the terrain or its cost. */
static void
warn_of_unused_columns (const GsSheetReading *reading)
{
  g_autoptr (GPtrArray) unused = g_ptr_array_new ();

  for (guint column = 1; column <= reading->titles->len; column++)
    if (reading->is_filled[column] && gs_column_get_role (reading->columns, column) == GS_ROLE_NONE)
      g_ptr_array_add (unused, reading->titles->pdata[column - 1]);

  g_autofree char *titles = gs_join_first_names (unused);

  if (unused->len > 0)
    gs_command_warnf (
        /* Translators: the second is a list of the headings of a spreadsheet. */
        ngettext ("%u column is left out: %s.", "%u columns are left out: %s.", unused->len),
        unused->len, titles);
}

static void
warn_of_roles (const GsSheetReading *reading)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (GsRole role = 0; role < GS_N_ROLES; role++)
    if (reading->columns[role] != 0)
      g_string_append_printf (list, "%s%s=%s", list->len > 0 ? ", " : "",
                              gs_sheet_list_roles ()[role].word,
                              (const char *) reading->titles->pdata[reading->columns[role] - 1]);
  /* Translators: a list such as "cell=Hex, terrain=Biome". */
  gs_command_warnf (_ ("The sheet has a row for each cell, with %s. Change that with --column."),
                    list->str);
  if (!reading->is_export)
    warn_of_unused_columns (reading);
}

static char *
choices_to_options (const GsSheetChoices *choices)
{
  GString *options = g_string_new (NULL);

  if (choices->has_kind)
    g_string_append_printf (options, " --sheet %s", gs_sheet_kinds[choices->kind].word);
  if (choices->first_line != 0)
    g_string_append_printf (options, " --first-line %lu", (gulong) choices->first_line);
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    if (choices->columns[role] != NULL)
      g_string_append_printf (options, " --column %s=%s", gs_sheet_list_roles ()[role].word,
                              choices->columns[role]);
  return g_strchug (g_string_free (options, FALSE));
}

static void
append_answers (GString *text, const GsSheetAnswer answers[GS_MAX_ANSWERS])
{
  g_autofree char *one = choices_to_options (&answers[0].change);
  g_autofree char *other = choices_to_options (&answers[1].change);

  if (answers[0].title == NULL)
    return;
  g_string_append_c (text, ' ');
  if (answers[1].title != NULL)
    /* Translators: two options. */
    g_string_append_printf (text, _ ("Say which with %s or %s."), one, other);
  else
    /* Translators: an option. */
    g_string_append_printf (text, _ ("If that is right, say so with %s."), one);
}

/* As --column takes it: "terrain=5", or only "5". Nothing stands above the numbers of the lines. */
static char *
get_column_head (const GsSheetReading *reading, guint column)
{
  const GsRole role = gs_column_get_role (reading->columns, column);

  if (column == 0 || reading->kind != GS_SHEET_LIST)
    return g_strdup ("");
  if (role == GS_ROLE_NONE)
    return g_strdup_printf ("%u", column);
  return g_strdup_printf ("%s=%u", gs_sheet_list_roles ()[role].word, column);
}

/* The first rows, under the heads of their columns. */
static void
append_excerpt (GString *text, const GsSheetReading *reading)
{
  const guint last = MIN (reading->titles->len, MAX_COLUMNS);
  g_auto (GStrv) heads = g_new0 (char *, last + 2);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  glong widths[MAX_COLUMNS + 1] = { 0 };

  g_ptr_array_add (rows, heads);
  g_ptr_array_extend (rows, reading->excerpt, NULL, NULL);
  for (guint column = 0; column <= last; column++)
    {
      heads[column] = get_column_head (reading, column);
      for (guint i = 0; i < rows->len; i++)
        widths[column] = MAX (widths[column], g_utf8_strlen (((GStrv) rows->pdata[i])[column], -1));
    }
  for (guint i = 0; i < rows->len; i++)
    {
      const char *const *row = rows->pdata[i];
      g_autoptr (GString) line = g_string_new (NULL);

      for (guint column = 0; column <= last; column++)
        if (column == 0 || reading->is_filled[column])
          g_string_append_printf (line, "  %s%*s", row[column],
                                  (int) (widths[column] - g_utf8_strlen (row[column], -1)), "");
      if (*g_strchomp (line->str) != '\0')
        g_string_append_printf (text, "\n%s", line->str);
    }
}

gboolean
gs_sheet_report (const GsSheetReading *reading, GFile *file, GError **error)
{
  g_return_val_if_fail (reading != NULL, FALSE);

  if (reading->question == NULL && reading->kind == GS_SHEET_LIST)
    warn_of_roles (reading);
  if (reading->question == NULL)
    return TRUE;

  g_autofree char *name = file != NULL ? gs_file_get_name (file) : g_strdup (_ ("Standard input"));
  g_autoptr (GString) text = g_string_new (reading->question);

  append_answers (text, reading->answers);
  append_excerpt (text, reading);
  if (reading->kind == GS_SHEET_LIST)
    g_string_append_printf (text, "\n%s",
                            _ ("Give a column its role with --column, as in --column terrain=3."));
  return gs_fail (error, GS_ERROR_FORMAT, "%s: %s", name, text->str);
}
