#include "config.h"

#include "ui/import/encoding-row.h"

#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

static const GsChoice encodings[] = {
  { "UTF-8", N_ ("Unicode (UTF-8)") },
  { "Windows-1252", N_ ("Western (Windows)") },
  { "ISO-8859-1", N_ ("Western (ISO)") },
  { "Macintosh", N_ ("Western (Mac)") },
  { "IBM850", N_ ("Western (DOS)") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1251", N_ ("Cyrillic (Windows)") },
  { "KOI8-R", N_ ("Cyrillic (KOI8-R)") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1255", N_ ("Hebrew") },
  { "Windows-1256", N_ ("Arabic") },
  { "Windows-1257", N_ ("Baltic") },
  { "Windows-1258", N_ ("Vietnamese") },
  { "Windows-874", N_ ("Thai") },
  { "CP932", N_ ("Japanese") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "Big5", N_ ("Traditional Chinese") },
  { "CP949", N_ ("Korean") },
  { NULL },
};

AdwComboRow *
gs_encoding_row_new (void)
{
  GtkWidget *row = gs_choice_row_new (_ ("Encoding"), encodings);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ ("Choose another if names look wrong"));
  return ADW_COMBO_ROW (row);
}

const char *
gs_encoding_row_get (AdwComboRow *row)
{
  g_return_val_if_fail (ADW_IS_COMBO_ROW (row), NULL);

  return encodings[adw_combo_row_get_selected (row)].word;
}

void
gs_encoding_row_set (AdwComboRow *row, const char *encoding)
{
  g_return_if_fail (ADW_IS_COMBO_ROW (row) && encoding != NULL);

  for (guint i = 0; encodings[i].word != NULL; i++)
    if (g_ascii_strcasecmp (encodings[i].word, encoding) == 0)
      adw_combo_row_set_selected (row, i);
}
