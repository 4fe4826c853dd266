#include "config.h"

#include "io/base/text-decode.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define USUAL_CODE_PAGE "Windows-1252"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define END_OF_FILE_MARK '\x1a'
#define CONTROL_CHARACTERS "\1\2\3\4\5\6\7\10" /* that no text has */

gsize
gs_text_find_line (const char *text, const char *position)
{
  gsize line = 1;

  for (; text < position; text++)
    line += *text == '\n';
  return line;
}

gboolean
gs_blame_line (GError **error, gsize line)
{
  /* Translators: the cause of an error follows. */
  g_prefix_error (error, _ ("Line %lu: "), (gulong) line);
  return FALSE;
}

gboolean
gs_text_check_encoding (const char *encoding, GError **error)
{
  g_return_val_if_fail (encoding != NULL, FALSE);

  g_autofree char *nothing = g_convert ("", 0, "UTF-8", encoding, NULL, NULL, NULL);

  return (nothing != NULL && *encoding != '\0')
         || gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not an encoding, such as windows-1251"),
                     encoding);
}

char *
gs_text_reading_describe (const GsTextReading *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->damaged_line > 0)
    return g_strdup_printf (_ ("The text was read as UTF-8, with � for each damaged character. The "
                               "first is on line %lu."),
                            (gulong) self->damaged_line);
  if (self->encoding == NULL)
    return NULL;
  /* Translators: the name of an encoding, such as Windows-1252. */
  return g_strdup_printf (self->is_guess ? _ ("The text is not Unicode, and was read as %s.")
                                         : _ ("The text was read as %s."),
                          self->encoding);
}

/* NULL without a byte-order mark. */
static const char *
find_marked_encoding (const char *data, gsize size)
{
  static const struct
  {
    const char *mark;
    gsize size;
    const char *encoding;
  } marks[] = {
    { BYTE_ORDER_MARK, 3, "UTF-8" },   { "\xff\xfe\0\0", 4, "UTF-32LE" },
    { "\0\0\xfe\xff", 4, "UTF-32BE" }, { "\xff\xfe", 2, "UTF-16LE" },
    { "\xfe\xff", 2, "UTF-16BE" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].size && memcmp (data, marks[i].mark, marks[i].size) == 0)
      return marks[i].encoding;
  return NULL;
}

static void
refuse_binary (const char *data, gsize size, GError **error)
{
  const char *cause = _ ("This is not a kind of file that Gridstep reads, or it is damaged");

  /* In UTF-16, most characters have a zero byte. */
  if (memchr (data, '\0', MIN (size, 4)) == NULL || find_marked_encoding (data, size) != NULL)
    gs_fail (error, GS_ERROR_FORMAT, "%s", cause);
  else
    gs_fail (error, GS_ERROR_FORMAT, "%s\n%s", cause,
             _ ("If it is UTF-16 text without a byte-order mark, save it as UTF-8."));
}

/* A NULL @encoding is the usual code page. The five bytes that it lacks are then written as \81 and
 * so on, since a file in another code page has to open before that can be chosen. */
static GString *
convert (GBytes *bytes, const char *encoding, GsTextReading *reading)
{
  const char *name = encoding != NULL ? encoding : USUAL_CODE_PAGE;
  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", name, NULL);

  if (converter == NULL)
    return NULL;
  g_charset_converter_set_use_fallback (converter, encoding == NULL);
  if (g_ascii_strncasecmp (name, "utf", strlen ("utf")) != 0)
    reading->encoding = g_intern_string (name);

  g_autoptr (GInputStream) raw = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) in = g_converter_input_stream_new (raw, G_CONVERTER (converter));
  g_autoptr (GOutputStream) out = g_memory_output_stream_new_resizable ();
  const gssize size = g_output_stream_splice (out, in, G_OUTPUT_STREAM_SPLICE_NONE, NULL, NULL);

  if (size < 0)
    return NULL;
  return g_string_new_len (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (out)), size);
}

/* A NULL @encoding is UTF-8 if the data is, and otherwise the usual code page. */
static GString *
to_utf8 (GBytes *bytes, const char *encoding, GsTextReading *reading)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *stray = NULL;

  if (size > 0 && encoding != NULL && g_ascii_strcasecmp (encoding, "utf-8") != 0
      && g_ascii_strcasecmp (encoding, "utf8") != 0)
    return convert (bytes, encoding, reading);
  if (g_utf8_validate_len (data, size, &stray))
    return g_string_new_len (data, (gssize) size);
  if (memchr (data, '\0', size) != NULL)
    return NULL;
  if (encoding == NULL)
    return convert (bytes, NULL, reading);

  g_autofree char *mended = g_utf8_make_valid (data, (gssize) size);

  reading->encoding = "UTF-8";
  reading->damaged_line = gs_text_find_line (data, stray);
  return g_string_new (mended);
}

/* Takes off the marks at both ends, and ends each line in "\n" alone. Scripts on Windows often
 * double the carriage return before it. FALSE at a control character. */
static gboolean
normalise (GString *text)
{
  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));
  if (text->len > 0 && text->str[text->len - 1] == END_OF_FILE_MARK)
    g_string_truncate (text, text->len - 1);
  if (strcspn (text->str, CONTROL_CHARACTERS) < text->len)
    return FALSE;

  char *out = text->str + strcspn (text->str, "\r");

  for (const char *in = out; *in != '\0'; in++)
    if (*in != '\r')
      *out++ = *in;
    else if (in[1] != '\n' && !(in[1] == '\r' && in[2] == '\n'))
      *out++ = '\n';
  g_string_truncate (text, out - text->str);
  return TRUE;
}

char *
gs_text_decode (GBytes *bytes, const char *encoding, GsTextReading *reading, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  GsTextReading found = { .is_guess = encoding == NULL };
  g_autoptr (GString) text =
      to_utf8 (bytes, found.is_guess ? find_marked_encoding (data, size) : encoding, &found);

  if (reading != NULL)
    *reading = found;
  if (text != NULL && normalise (text))
    return g_string_free (g_steal_pointer (&text), FALSE);

  if (text == NULL && !found.is_guess)
    gs_fail (error, GS_ERROR_FORMAT, _ ("The text cannot be read as %s"), encoding);
  else
    refuse_binary (data, size, error);
  return NULL;
}
