#include "config.h"

#include "io/store/text-decode.h"

#include "core/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define SAMPLE_BYTES 512
#define END_OF_FILE_MARK '\x1a'

typedef struct
{
  const char *name;
  const char *mark;
  gsize mark_length;
} Encoding;

/* UTF-32LE comes first, as its mark begins with that of UTF-16LE. */
static const Encoding marked_encodings[] = {
  { "UTF-32LE", "\xff\xfe\0\0", 4 }, { "UTF-32BE", "\0\0\xfe\xff", 4 },
  { "UTF-16LE", "\xff\xfe", 2 },     { "UTF-16BE", "\xfe\xff", 2 },
  { "UTF-8", "\xef\xbb\xbf", 3 },
};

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

static Encoding
find_encoding (const char *data, gsize size)
{
  const gsize sample = MIN (size, SAMPLE_BYTES);
  gsize zeros[2] = { 0, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (marked_encodings); i++)
    if (size >= marked_encodings[i].mark_length
        && memcmp (data, marked_encodings[i].mark, marked_encodings[i].mark_length) == 0)
      return marked_encodings[i];

  /* Digits and separators make every other byte of UTF-16 a zero. */
  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == '\0';
  if (zeros[1] > sample / 4 && zeros[1] > 4 * zeros[0])
    return (Encoding){ "UTF-16LE" };
  if (zeros[0] > sample / 4 && zeros[0] > 4 * zeros[1])
    return (Encoding){ "UTF-16BE" };
  return (Encoding){ g_utf8_validate_len (data, size, NULL) ? "UTF-8" : "WINDOWS-1252" };
}

static GString *
convert_to_utf8 (const char *data, gsize size, const char *encoding)
{
  gsize length = 0;

  if (g_str_equal (encoding, "UTF-8"))
    return g_utf8_validate_len (data, size, NULL) ? g_string_new_len (data, (gssize) size) : NULL;

  g_autofree char *text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &length, NULL);

  return text != NULL ? g_string_new_len (text, (gssize) length) : NULL;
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
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return g_string_new (NULL);

  const Encoding encoding = find_encoding (data, size);
  g_autoptr (GString) text =
      convert_to_utf8 (data + encoding.mark_length, size - encoding.mark_length, encoding.name);

  if (text != NULL && unify_line_ends (text))
    return g_steal_pointer (&text);
  gs_fail (error, GS_ERROR_FORMAT,
           _ ("This is not a kind of file that Gridstep reads, or it is damaged"));
  return NULL;
}
