#include "config.h"

#include "io/tiled/tiled-cells.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

#define GID_MASK 0x0fffffffU /* the other bits mirror and turn the tile */

static gboolean
fail_on_count (gboolean is_too_many, gsize count, GError **error)
{
  g_autofree char *declared = gs_count_to_display (count);

  if (is_too_many)
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("The layer holds more cells than the %s that it declares"), declared);
  return gs_fail (error, GS_ERROR_FORMAT,
                  _ ("The layer holds fewer cells than the %s that it declares"), declared);
}

static const char *
skip_blanks (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

static gboolean
read_csv (const char *text, guint32 *gids, gsize count, GError **error)
{
  gsize n_read = 0;

  for (text = skip_blanks (text); *text != '\0'; text = skip_blanks (text + (*text == ',')))
    {
      /* Some programs write the flags as the sign of a 32-bit number. */
      const gboolean is_negative = *text == '-';
      const char *digits = text + is_negative;
      guint64 value = 0;

      for (text = digits; g_ascii_isdigit (*text) && value <= G_MAXUINT32; text++)
        value = value * 10 + (guint64) (*text - '0');

      const gboolean is_number = text > digits && value <= G_MAXUINT32;

      if (*text == '.')
        text += 1 + strspn (text + 1, "0");
      text = skip_blanks (text);
      if (!is_number || (*text != ',' && *text != '\0'))
        {
          g_autofree char *position = gs_count_to_display ((GsWide) n_read + 1);

          return gs_fail (error, GS_ERROR_FORMAT, _ ("Cell %s of the layer is not a tile’s number"),
                          position);
        }
      if (n_read == count)
        return fail_on_count (TRUE, count, error);
      gids[n_read++] = GUINT32_TO_LE ((guint32) (is_negative ? -value : value));
    }
  return n_read == count || fail_on_count (FALSE, count, error);
}

/* Both return how many bytes came out, which is @room if there are at least as many; or -1. */
static gssize
inflate (const guchar *in, gsize length, guchar *out, gsize room)
{
  const gboolean is_gzip = length > 0 && in[0] == 0x1f;
  g_autoptr (GZlibDecompressor) decompressor = g_zlib_decompressor_new (
      is_gzip ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  GConverterResult result = G_CONVERTER_CONVERTED;
  gsize n_in = 0;
  gsize n_out = 0;

  while (result == G_CONVERTER_CONVERTED && n_out < room)
    {
      gsize n_read = 0;
      gsize n_written = 0;

      result =
          g_converter_convert (G_CONVERTER (decompressor), in + n_in, length - n_in, out + n_out,
                               room - n_out, G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
      n_in += n_read;
      n_out += n_written;
    }
  return result == G_CONVERTER_ERROR ? -1 : (gssize) n_out;
}

static gssize
unpack_zstd (const guchar *in, gsize length, guchar *out, gsize room)
{
  const gsize result = ZSTD_decompress (out, room, in, length);

  if (ZSTD_getErrorCode (result) == ZSTD_error_dstSize_tooSmall)
    return (gssize) room;
  return ZSTD_isError (result) ? -1 : (gssize) result;
}

/* @gids has room for one more than @count, to notice a layer that goes on. */
static gboolean
read_base64 (const char *text, const char *compression, guint32 *gids, gsize count, GError **error)
{
  const gsize size = count * sizeof *gids;
  gsize length;
  g_autofree guchar *packed = g_base64_decode (text, &length);
  gssize found = (gssize) length;

  if (g_str_equal (compression, "zlib") || g_str_equal (compression, "gzip"))
    found = inflate (packed, length, (guchar *) gids, size + 1);
  else if (g_str_equal (compression, "zstd"))
    found = unpack_zstd (packed, length, (guchar *) gids, size + 1);
  else if (*compression != '\0')
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The layer has the unknown compression “%s”"),
                    compression);
  else
    memcpy (gids, packed, MIN (length, size));

  if (found < 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The layer’s %s data is damaged or cut short"),
                    compression);
  return (gsize) found == size || fail_on_count ((gsize) found > size, count, error);
}

guint32 *
gs_tiled_decode_cells (const GsTiledNode *data, const GsTiledNode *block, gsize count,
                       GError **error)
{
  const char *encoding = gs_tiled_node_get (data, "encoding", "csv");
  const char *compression = gs_tiled_node_get (data, "compression", "");
  g_autofree guint32 *gids = g_new0 (guint32, count + 1);
  gboolean is_sound;

  if (g_str_equal (encoding, "csv"))
    is_sound = read_csv (block->text->str, gids, count, error);
  else if (g_str_equal (encoding, "base64"))
    is_sound = read_base64 (block->text->str, compression, gids, count, error);
  else
    is_sound =
        gs_fail (error, GS_ERROR_FORMAT, _ ("The layer has the unknown encoding “%s”"), encoding);
  if (!is_sound)
    return NULL;

  for (gsize i = 0; i < count; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]) & GID_MASK;
  return g_steal_pointer (&gids);
}
