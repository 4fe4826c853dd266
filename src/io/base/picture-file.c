/* JPEG, PNG and WebP are each a row of chunks. Only those known to bear on the pixels are copied,
 * so metadata goes whatever it is called, and so does all that follows the end of the picture.
 */
#include "io/base/picture-file.h"

#include <string.h>

#define EXIF_PREFIX "Exif\0\0"
#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define WEBP_HEADER_BYTES 12
#define WEBP_EXIF_FLAG 0x08
#define WEBP_XMP_FLAG 0x04
#define JFIF_BYTES 14 /* without a thumbnail */

/* A literal may have zero bytes in it. */
#define LITERAL(text) ((Span){ (const guint8 *) (text), sizeof (text) - 1 })

typedef enum
{
  TAG_WIDTH = 256,
  TAG_HEIGHT = 257,
  TAG_ORIENTATION = 274,
} TiffTag;

typedef enum
{
  MARKER_FIRST_FRAME = 0xc0,
  MARKER_HUFFMAN_TABLE = 0xc4,
  MARKER_ARITHMETIC_TABLE = 0xcc,
  MARKER_LAST_FRAME = 0xcf,
  MARKER_FIRST_RESTART = 0xd0,
  MARKER_START = 0xd8,
  MARKER_END = 0xd9,
  MARKER_JFIF = 0xe0, /* from here on, each is an application's own or a comment */
  MARKER_EXIF = 0xe1,
  MARKER_PROFILE = 0xe2,
  MARKER_ADOBE = 0xee,
} JpegMarker;

typedef struct
{
  const guint8 *data;
  gsize size;
} Span;

/* As much of it as lies within @span. */
static Span
slice (Span span, gsize start, gsize size)
{
  start = MIN (start, span.size);
  return (Span){ span.data + start, MIN (size, span.size - start) };
}

static Span
skip (Span span, gsize count)
{
  return slice (span, count, span.size);
}

static gboolean
starts_with (Span span, Span prefix)
{
  return span.size >= prefix.size && memcmp (span.data, prefix.data, prefix.size) == 0;
}

static guint32
read_number (Span span, gsize start, gsize size, int byte_order)
{
  const Span bytes = slice (span, start, size);
  guint32 number = 0;

  for (gsize i = 0; i < bytes.size; i++)
    number = number << 8 | bytes.data[byte_order == G_BIG_ENDIAN ? i : bytes.size - 1 - i];
  return number;
}

static void
append (GByteArray *out, Span span)
{
  g_byte_array_append (out, span.data, (guint) span.size);
}

/* A number in the first directory of a TIFF file, or 0. */
static guint32
read_tag (Span tiff, TiffTag tag)
{
  const guint32 short_type = 3;
  const gsize entry_size = 12;
  const int order = starts_with (tiff, LITERAL ("MM")) ? G_BIG_ENDIAN : G_LITTLE_ENDIAN;
  const Span directory = skip (tiff, read_number (tiff, 4, 4, order));
  Span entry = slice (directory, 2, entry_size * read_number (directory, 0, 2, order));

  for (; entry.size > 0; entry = skip (entry, entry_size))
    if (read_number (entry, 0, 2, order) == tag)
      return read_number (entry, 8, read_number (entry, 2, 2, order) == short_type ? 2 : 4, order);
  return 0;
}

/* Exif is laid out as a TIFF file. 0 if the picture is upright as it is stored. */
static guint8
read_orientation (Span exif)
{
  const Span prefix = LITERAL (EXIF_PREFIX);
  const guint32 orientation =
      read_tag (starts_with (exif, prefix) ? skip (exif, prefix.size) : exif, TAG_ORIENTATION);

  return orientation >= 2 && orientation <= 8 ? (guint8) orientation : 0;
}

/* Appends @header and 26 bytes of Exif that hold only the orientation of @exif, if it has one. */
static gboolean
append_orientation (GByteArray *out, Span header, Span exif)
{
  const guint8 orientation = read_orientation (exif);

  if (orientation == 0)
    return FALSE;
  append (out, header);
  append (out, LITERAL ("MM\0*\0\0\0\x08\0\x01"));      /* a directory of one entry, */
  append (out, LITERAL ("\x01\x12\0\x03\0\0\0\x01\0")); /* whose tag has one short number, */
  append (out, (Span){ &orientation, 1 });
  append (out, LITERAL ("\0\0\0\0\0\0")); /* and no further directory */
  return TRUE;
}

/* Skips to the next marker that begins a segment. Within compressed data, 0xff is followed only by
 * zero or by a restart marker. */
static Span
find_segment (Span jpeg)
{
  for (gsize i = 0; i + 1 < jpeg.size; i++)
    {
      const guint8 marker = jpeg.data[i + 1];

      if (jpeg.data[i] == 0xff && marker >= MARKER_FIRST_FRAME && marker != 0xff
          && (marker < MARKER_FIRST_RESTART || marker > MARKER_START))
        return skip (jpeg, i);
    }
  return skip (jpeg, jpeg.size);
}

/* These three of the applications' segments say what the colours mean. */
static gboolean
is_segment_needed (JpegMarker marker, Span body)
{
  return marker < MARKER_JFIF || (marker == MARKER_JFIF && body.size == JFIF_BYTES)
         || (marker == MARKER_PROFILE && starts_with (body, LITERAL ("ICC_PROFILE")))
         || (marker == MARKER_ADOBE && starts_with (body, LITERAL ("Adobe")));
}

static gboolean
is_frame (JpegMarker marker)
{
  return marker <= MARKER_LAST_FRAME && marker != MARKER_HUFFMAN_TABLE
         && marker != MARKER_ARITHMETIC_TABLE;
}

static GBytes *
scan_jpeg (GsPictureFile *self, Span jpeg)
{
  GByteArray *out = g_byte_array_new ();
  Span rest = find_segment (jpeg);

  append (out, slice (jpeg, 0, 2));
  while (rest.size > 0 && rest.data[1] != MARKER_END)
    {
      const JpegMarker marker = rest.data[1];
      const gsize length = read_number (rest, 2, 2, G_BIG_ENDIAN);
      const Span body = skip (slice (rest, 2, length), 2);
      const Span next = find_segment (skip (rest, 2 + length));

      if (is_frame (marker) && self->width == 0)
        {
          self->height = read_number (body, 1, 2, G_BIG_ENDIAN);
          self->width = read_number (body, 3, 2, G_BIG_ENDIAN);
        }
      if (is_segment_needed (marker, body))
        append (out, slice (rest, 0, rest.size - next.size));
      else if (marker == MARKER_EXIF && starts_with (body, LITERAL (EXIF_PREFIX)))
        append_orientation (out, LITERAL ("\xff\xe1\0\x22" EXIF_PREFIX), body);
      rest = next;
    }
  self->is_cut_short = rest.size == 0;
  append (out, slice (rest, 0, 2));
  return g_byte_array_free_to_bytes (out);
}

static GBytes *
scan_png (GsPictureFile *self, Span png)
{
  static const char *const needed[] = { "IHDR", "PLTE", "tRNS", "IDAT", "IEND", "sBIT", "gAMA",
                                        "cHRM", "sRGB", "iCCP", "cICP", "pHYs", NULL };
  const gsize frame_size = 12; /* a chunk's length, type and checksum */
  g_autoptr (GByteArray) out = g_byte_array_new ();
  Span rest = skip (png, strlen (PNG_SIGNATURE));
  gboolean is_turned = FALSE;

  self->width = read_number (rest, 8, 4, G_BIG_ENDIAN);
  self->height = read_number (rest, 12, 4, G_BIG_ENDIAN);
  self->is_cut_short = TRUE;
  append (out, LITERAL (PNG_SIGNATURE));
  while (self->is_cut_short && rest.size >= frame_size)
    {
      const Span chunk = slice (rest, 0, frame_size + read_number (rest, 0, 4, G_BIG_ENDIAN));
      g_autofree char *type = g_strndup ((const char *) chunk.data + 4, 4);

      if (g_strv_contains (needed, type))
        append (out, chunk);
      is_turned |= g_str_equal (type, "eXIf") && read_orientation (skip (chunk, 8)) != 0;
      self->is_cut_short = !g_str_equal (type, "IEND");
      rest = skip (rest, chunk.size);
    }
  return is_turned ? NULL : g_byte_array_free_to_bytes (g_steal_pointer (&out));
}

/* The first chunk gives the size, each of its three kinds in its own way. */
static void
read_webp_size (GsPictureFile *self, Span chunk)
{
  const guint32 mask = 0x3fff;
  const Span body = skip (chunk, 8);

  if (starts_with (chunk, LITERAL ("VP8X")))
    {
      self->width = 1 + read_number (body, 4, 3, G_LITTLE_ENDIAN);
      self->height = 1 + read_number (body, 7, 3, G_LITTLE_ENDIAN);
    }
  else if (starts_with (chunk, LITERAL ("VP8L")))
    {
      self->width = 1 + (read_number (body, 1, 4, G_LITTLE_ENDIAN) & mask);
      self->height = 1 + (read_number (body, 1, 4, G_LITTLE_ENDIAN) >> 14 & mask);
    }
  else if (starts_with (chunk, LITERAL ("VP8 ")))
    {
      self->width = read_number (body, 6, 2, G_LITTLE_ENDIAN) & mask;
      self->height = read_number (body, 8, 2, G_LITTLE_ENDIAN) & mask;
    }
}

/* The header gives the file's length, and a first chunk VP8X says which metadata follows. */
static void
update_webp_header (GByteArray *webp, gboolean has_exif)
{
  const guint32 length = GUINT32_TO_LE (webp->len - 8);
  const gsize flags = WEBP_HEADER_BYTES + 8;

  memcpy (webp->data + 4, &length, sizeof length);
  if (webp->len > flags && memcmp (webp->data + WEBP_HEADER_BYTES, "VP8X", 4) == 0)
    webp->data[flags] &= ~(WEBP_XMP_FLAG | (has_exif ? 0 : WEBP_EXIF_FLAG));
}

static GBytes *
scan_webp (GsPictureFile *self, Span webp)
{
  static const char *const needed[] = {
    "VP8X", "VP8 ", "VP8L", "ALPH", "ICCP", "ANIM", "ANMF", NULL
  };
  const gsize size = 8 + (gsize) read_number (webp, 4, 4, G_LITTLE_ENDIAN);
  GByteArray *out = g_byte_array_new ();
  Span rest = skip (slice (webp, 0, size), WEBP_HEADER_BYTES);
  gboolean has_exif = FALSE;

  read_webp_size (self, rest);
  self->is_cut_short = size > webp.size;
  append (out, slice (webp, 0, WEBP_HEADER_BYTES));
  while (rest.size >= 8)
    {
      const gsize length = read_number (rest, 4, 4, G_LITTLE_ENDIAN);
      const Span chunk = slice (rest, 0, 8 + length + length % 2);
      g_autofree char *type = g_strndup ((const char *) chunk.data, 4);

      if (g_strv_contains (needed, type))
        append (out, chunk);
      else if (g_str_equal (type, "EXIF"))
        has_exif |= append_orientation (out, LITERAL ("EXIF\x1a\0\0\0"), skip (chunk, 8));
      rest = skip (rest, chunk.size);
    }
  update_webp_header (out, has_exif);
  return g_byte_array_free_to_bytes (out);
}

GsPictureFile
gs_picture_file_scan (GBytes *bytes)
{
  const Span file = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  GsPictureFile self = { 0 };

  if (starts_with (file, LITERAL ("\xff\xd8")))
    self.stripped = scan_jpeg (&self, file);
  else if (starts_with (file, LITERAL (PNG_SIGNATURE)))
    self.stripped = scan_png (&self, file);
  else if (starts_with (file, LITERAL ("RIFF")) && starts_with (skip (file, 8), LITERAL ("WEBP")))
    self.stripped = scan_webp (&self, file);
  else if (starts_with (file, LITERAL ("II*\0")) || starts_with (file, LITERAL ("MM\0*")))
    {
      self.width = read_tag (file, TAG_WIDTH);
      self.height = read_tag (file, TAG_HEIGHT);
    }
  return self;
}

void
gs_picture_file_clear (GsPictureFile *self)
{
  g_clear_pointer (&self->stripped, g_bytes_unref);
}
