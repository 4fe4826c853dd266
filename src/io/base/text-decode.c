#include "config.h"

#include "io/base/text-decode.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <magic.h>
#include <string.h>

#define SAMPLE_BYTES 65536 /* libmagic takes eight times as much memory as it is shown */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define END_OF_FILE_MARK '\x1a'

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

static gboolean
refuse_binary (GError **error)
{
  return gs_fail (error, GS_ERROR_FORMAT,
                  _ ("This is not a kind of file that Gridstep reads, or it is damaged"));
}

/* Interned. */
static const char *
ask_libmagic (const char *data, gsize size)
{
  magic_t magic = magic_open (MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT | MAGIC_NO_CHECK_TEXT);
  const char *name =
      magic_load (magic, NULL) == 0 ? magic_buffer (magic, data, MIN (size, SAMPLE_BYTES)) : NULL;

  name = g_intern_string (name != NULL ? name : "binary");
  magic_close (magic);
  return name;
}

/* Whether the characters that are sound UTF-8 beyond ASCII are at least as many as the bytes that
 * are not. One such byte is enough for libmagic to call the whole Latin-1. */
static gboolean
is_mostly_utf8 (const char *data, gsize size)
{
  const char *end = data + size;
  gssize lead = 0;

  while (data < end)
    {
      const char *stray = NULL;

      lead -= !g_utf8_validate_len (data, (gsize) (end - data), &stray);
      for (; data < stray; data++)
        lead += (guchar) *data >= 0xc0;
      data += data < end;
    }
  return lead >= 0;
}

/* For data that is not sound UTF-8. NULL if it is no text. */
static const char *
name_encoding (const char *data, gsize size)
{
  const char *name = ask_libmagic (data, size);
  const char *zero = memchr (data, '\0', size);

  if (g_str_has_prefix (name, "utf-16") || g_str_has_prefix (name, "utf-32"))
    return name;

  /* libmagic knows UTF-16 only by its mark, and does not tell code pages apart. */
  if (zero != NULL)
    return zero - data >= 4 ? NULL : (zero - data) % 2 == 1 ? "utf-16le" : "utf-16be";
  return is_mostly_utf8 (data, size) ? "UTF-8" : "Windows-1252";
}

/* Puts U+FFFD for each stray byte. */
static GBytes *
mend_utf8 (GBytes *bytes, GsTextReading *reading, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *stray = NULL;

  if (g_utf8_validate_len (data, size, &stray))
    return g_bytes_ref (bytes);
  if (memchr (data, '\0', size) != NULL)
    {
      refuse_binary (error);
      return NULL;
    }

  char *text = g_utf8_make_valid (data, (gssize) size);

  reading->encoding = "UTF-8";
  reading->damaged_line = gs_text_find_line (data, stray);
  return g_bytes_new_take (text, strlen (text));
}

static GBytes *
convert (GBytes *bytes, const char *encoding, GsTextReading *reading)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  char *text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, NULL);

  if (g_ascii_strncasecmp (encoding, "utf", strlen ("utf")) != 0)
    reading->encoding = g_intern_string (encoding);
  return text != NULL ? g_bytes_new_take (text, size) : NULL;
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

GBytes *
gs_text_to_utf8 (GBytes *bytes, const char *encoding, GsTextReading *reading, GError **error)
{
  g_return_val_if_fail (bytes != NULL && reading != NULL, NULL);

  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  *reading = (GsTextReading){ .is_guess = encoding == NULL };
  if (size == 0 || (reading->is_guess && g_utf8_validate_len (data, size, NULL)))
    return g_bytes_ref (bytes);
  if (reading->is_guess)
    encoding = name_encoding (data, size);
  if (encoding != NULL
      && (g_ascii_strcasecmp (encoding, "utf-8") == 0
          || g_ascii_strcasecmp (encoding, "utf8") == 0))
    return mend_utf8 (bytes, reading, error);

  GBytes *text = encoding != NULL ? convert (bytes, encoding, reading) : NULL;

  /* Other code pages use the five bytes that Windows-1252 leaves out. Their files must open, for
   * the right one to be chosen. */
  if (text == NULL && reading->is_guess && reading->encoding != NULL)
    text = convert (bytes, "ISO-8859-1", reading);

  if (text == NULL && reading->is_guess)
    refuse_binary (error);
  else if (text == NULL)
    gs_fail (error, GS_ERROR_FORMAT, _ ("The text cannot be read as %s"), encoding);
  return text;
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

/* Scripts on Windows often double the carriage return. */
static gboolean
is_before_line_feed (const char *text)
{
  return text[1] == '\n' || (text[1] == '\r' && text[2] == '\n');
}

/* FALSE at a control character that no text has. */
static gboolean
unify_line_ends (GString *text)
{
  gsize length = 0;

  if (text->len > 0 && text->str[text->len - 1] == END_OF_FILE_MARK)
    g_string_truncate (text, text->len - 1);
  for (gsize i = 0; i < text->len; i++)
    {
      const char c = text->str[i];

      if ((guchar) c < '\t')
        return FALSE;
      if (c != '\r')
        text->str[length++] = c;
      else if (!is_before_line_feed (&text->str[i]))
        text->str[length++] = '\n';
    }
  g_string_truncate (text, length);
  return TRUE;
}

GString *
gs_text_decode (GBytes *bytes, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  GsTextReading reading;
  g_autoptr (GBytes) utf8 = gs_text_to_utf8 (bytes, NULL, &reading, error);

  if (utf8 == NULL)
    return NULL;

  gsize size = 0;
  const char *data = g_bytes_get_data (utf8, &size);
  g_autoptr (GString) text = g_string_new_len (size > 0 ? data : "", (gssize) size);

  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));
  return unify_line_ends (text) || refuse_binary (error) ? g_steal_pointer (&text) : NULL;
}
