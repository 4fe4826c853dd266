#include "config.h"

#include "paint/picture/pyramid.h"

#include "core/base/error.h"
#include "paint/base/pixel.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define BLOCK_BYTES 65536

/* The window, a print preview and an export all draw the same picture, and share its pyramid. */
static GSList *pyramids_in_use;
G_LOCK_DEFINE_STATIC (pyramids_in_use);

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, gpointer user_data)
{
  gsize *n_pixels = user_data;

  *n_pixels = (gsize) width * height;
}

static GdkPixbuf *
decode (GBytes *file, gsize *n_pixels, GCancellable *cancellable)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  gsize size;
  const guchar *data = g_bytes_get_data (file, &size);
  gboolean is_sound = TRUE;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), n_pixels);
  for (gsize done = 0; is_sound && done < size; done += BLOCK_BYTES)
    is_sound =
        !g_cancellable_is_cancelled (cancellable)
        && gdk_pixbuf_loader_write (loader, data + done, MIN (BLOCK_BYTES, size - done), NULL);
  if (!gdk_pixbuf_loader_close (loader, NULL) || !is_sound
      || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;
  return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
}

static gboolean
allocate_level (GsPyramidLevel *level, int width, int height)
{
  *level = (GsPyramidLevel){ width, height, g_try_new0 (guint32, (gsize) width * height) };
  return level->pixels != NULL;
}

static void
convert (const GdkPixbuf *pixbuf, const GsPyramidLevel *level)
{
  const int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  GsPixel *out = level->pixels;

  for (gsize y = 0; y < (gsize) level->height; y++)
    {
      const guchar *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < level->width; x++, in += n_channels)
        {
          const GsPixel opaque = 0xff000000U | (GsPixel) in[0] << 16 | (GsPixel) in[1] << 8 | in[2];

          *out++ = n_channels == 3 || in[3] == 255 ? opaque : gs_pixel_scale (opaque, in[3]);
        }
    }
}

/* Works on two channels at once: each sum has a byte of room above it. */
static guint32
average (guint32 a, guint32 b, guint32 c, guint32 d)
{
  const guint32 mask = 0x00ff00ff;
  const guint32 half = 0x00020002;
  const guint32 low = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
  const guint32 high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;

  return (low >> 2 & mask) | (high >> 2 & mask) << 8;
}

static void
halve (const GsPyramidLevel *from, const GsPyramidLevel *to)
{
  guint32 *out = to->pixels;

  for (int y = 0; y < from->height; y += 2)
    {
      const guint32 *upper = from->pixels + (gsize) y * from->width;
      const guint32 *lower = y + 1 < from->height ? upper + from->width : upper;

      for (int x = 0; x < from->width; x += 2)
        {
          const int right = MIN (x + 1, from->width - 1);

          *out++ = average (upper[x], upper[right], lower[x], lower[right]);
        }
    }
}

/* For the decoded picture and the first level. Loaders do not reliably say why they failed. */
static gboolean
has_room_for (gsize n_pixels)
{
  g_autofree guint32 *room = g_try_new (guint32, 2 * n_pixels);

  return n_pixels == 0 || room != NULL;
}

/* FALSE if memory ran out before the first. */
static gboolean
build_levels (GsPyramid *self, GCancellable *cancellable)
{
  gsize n_pixels = 0;
  g_autoptr (GdkPixbuf) pixbuf = decode (self->file, &n_pixels, cancellable);
  GsPyramidLevel *level = self->levels;

  if (pixbuf == NULL)
    return has_room_for (n_pixels);
  if (!allocate_level (level, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf)))
    return FALSE;

  convert (pixbuf, level);
  g_clear_object (&pixbuf);
  for (self->n_levels = 1; level->width > 1 || level->height > 1; self->n_levels++, level++)
    {
      if (!allocate_level (level + 1, (level->width + 1) / 2, (level->height + 1) / 2))
        break;
      halve (level, level + 1);
    }
  return TRUE;
}

GsPyramid *
gs_pyramid_find (GBytes *file)
{
  g_return_val_if_fail (file != NULL, NULL);

  GsPyramid *found = NULL;

  G_LOCK (pyramids_in_use);
  for (const GSList *link = pyramids_in_use; link != NULL && found == NULL; link = link->next)
    if (((const GsPyramid *) link->data)->file == file)
      {
        found = link->data;
        found->n_users++;
      }
  G_UNLOCK (pyramids_in_use);
  return found;
}

GsPyramid *
gs_pyramid_obtain (GBytes *file, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (file != NULL, NULL);

  g_autoptr (GsPyramid) self = gs_pyramid_find (file);

  if (self != NULL)
    return g_steal_pointer (&self);

  self = g_new0 (GsPyramid, 1);
  self->file = g_bytes_ref (file);
  self->n_users = 1;

  const gboolean has_memory = build_levels (self, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (!has_memory)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("There is not enough memory for the picture"));
      return NULL;
    }

  G_LOCK (pyramids_in_use);
  pyramids_in_use = g_slist_prepend (pyramids_in_use, self);
  G_UNLOCK (pyramids_in_use);
  return g_steal_pointer (&self);
}

void
gs_pyramid_release (GsPyramid *self)
{
  g_return_if_fail (self != NULL);

  G_LOCK (pyramids_in_use);
  const gboolean is_unused = --self->n_users == 0;

  if (is_unused)
    pyramids_in_use = g_slist_remove (pyramids_in_use, self);
  G_UNLOCK (pyramids_in_use);

  if (!is_unused)
    return;
  for (int i = 0; i < self->n_levels; i++)
    g_free (self->levels[i].pixels);
  g_bytes_unref (self->file);
  g_free (self);
}
