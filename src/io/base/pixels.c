#include "config.h"

#include "io/base/pixels.h"

#include "core/base/error.h"
#include "io/base/picture-file.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>

#define BLOCK_BYTES 65536
#define HEAD_BYTES 4096        /* what gdk-pixbuf looks at to tell the format */
#define PEAK_BYTES_PER_PIXEL 8 /* the decoded picture, and one copy of it */

typedef struct
{
  guint64 max_pixels;
  gboolean is_only_checked; /* so a small copy will do, which a JPEG gives much sooner */
  guint32 width;
  guint32 height;
  gboolean is_sound; /* as far as the loader can tell */
} Request;

static gboolean
is_format (GdkPixbufLoader *loader, const char *name)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  g_autofree char *found = format != NULL ? gdk_pixbuf_format_get_name (format) : NULL;

  return g_strcmp0 (found, name) == 0;
}

static gboolean
is_too_large (const Request *request)
{
  return (guint64) request->width * request->height > request->max_pixels;
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, gpointer user_data)
{
  Request *request = user_data;

  request->width = width;
  request->height = height;
  if (is_too_large (request))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (request->is_only_checked && is_format (loader, "jpeg"))
    gdk_pixbuf_loader_set_size (loader, (width + 7) / 8, (height + 7) / 8);
}

/* The type of a picture, whether or not it can be read here; NULL for text and all else. */
static char *
guess_picture_type (GBytes *file)
{
  gsize size;
  const guchar *data = g_bytes_get_data (file, &size);
  g_autoptr (GBytes) head = g_bytes_new_from_bytes (file, 0, MIN (size, HEAD_BYTES));
  g_autofree char *text = gs_text_decode (head, NULL, NULL, NULL);

  if (text != NULL)
    return NULL;

  g_autofree char *type = g_content_type_guess (NULL, data, MIN (size, HEAD_BYTES), NULL);

  return g_str_has_prefix (type, "image/") ? g_steal_pointer (&type) : NULL;
}

static void
refuse_kind (GBytes *file, GError **error)
{
  g_autofree char *type = guess_picture_type (file);

  if (type == NULL)
    gs_fail (error, GS_ERROR_FORMAT, _ ("This is not a kind of picture that Gridstep reads"));
  else
    gs_fail (error, GS_ERROR_FORMAT,
             _ ("The gdk-pixbuf loader for %s is not installed. WebP’s is in the package "
                "webp-pixbuf-loader."),
             type);
}

/* A closed loader that has had @file up to @most_bytes. Where that is enough, @request gets its
 * size. Asks for no error, since some loaders fail without giving one, and gdk-pixbuf then warns.
 */
static GdkPixbufLoader *
feed (GBytes *file, gsize most_bytes, Request *request, GCancellable *cancellable)
{
  GdkPixbufLoader *loader = gdk_pixbuf_loader_new ();
  const guchar *data = g_bytes_get_data (file, NULL);
  const gsize size = MIN (g_bytes_get_size (file), most_bytes);
  gboolean is_sound = TRUE;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), request);
  for (gsize done = 0; is_sound && done < size; done += BLOCK_BYTES)
    is_sound =
        !is_too_large (request) && !g_cancellable_is_cancelled (cancellable)
        && gdk_pixbuf_loader_write (loader, data + done, MIN (BLOCK_BYTES, size - done), NULL);
  request->is_sound = gdk_pixbuf_loader_close (loader, NULL) && is_sound;
  return loader;
}

gboolean
gs_pixels_recognise (GBytes *file)
{
  g_autofree char *type = guess_picture_type (file);

  if (type != NULL)
    return TRUE;

  Request request = { 0 };
  g_autoptr (GdkPixbufLoader) loader = feed (file, HEAD_BYTES, &request, NULL);

  /* Ordinary text can begin as these two do, with "P1" or a comment. */
  if (is_format (loader, "pnm") || is_format (loader, "xbm"))
    return request.width > 0;
  return gdk_pixbuf_loader_get_format (loader) != NULL;
}

static gboolean
check_limit (const Request *request, GError **error)
{
  return !is_too_large (request)
         || gs_fail (error, GS_ERROR_LIMIT,
                     _ ("The picture is %u × %u pixels, which is past the limit of 200 megapixels"),
                     request->width, request->height);
}

/* Loaders that work through glycin tell the size only once they have been given the whole file,
 * and then decode it whatever the answer. So it must be known before. */
static gboolean
check_size (GBytes *file, const GsPictureFile *scanned, Request *request, GError **error)
{
  Request head = { .width = scanned->width, .height = scanned->height };

  if (head.width == 0)
    g_object_unref (feed (file, HEAD_BYTES, &head, NULL));
  request->width = head.width;
  request->height = head.height;
  return check_limit (request, error);
}

static gboolean
refuse_for_memory (const Request *request, GError **error)
{
  return gs_fail (error, GS_ERROR_LIMIT,
                  _ ("There is not enough memory for a picture of %u × %u pixels"), request->width,
                  request->height);
}

/* Loaders do not reliably say that they ran out of memory. */
static gboolean
lacks_memory (const Request *request)
{
  const gsize size = (gsize) request->width * request->height * PEAK_BYTES_PER_PIXEL;
  g_autofree gpointer room = g_try_malloc (size);

  return size > 0 && room == NULL;
}

static GdkPixbuf *
load (GBytes *file, const GsPictureFile *scanned, Request *request, GCancellable *cancellable,
      GError **error)
{
  if (!check_size (file, scanned, request, error))
    return NULL;

  g_autoptr (GdkPixbufLoader) loader = feed (file, G_MAXSIZE, request, cancellable);
  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !check_limit (request, error))
    return NULL;

  /* The loaders of the commonest formats put up with a file that stops halfway. */
  if (request->is_sound && !scanned->is_cut_short && pixbuf != NULL)
    return g_object_ref (pixbuf);

  if (gdk_pixbuf_loader_get_format (loader) == NULL)
    refuse_kind (file, error);
  else if (!scanned->is_cut_short && lacks_memory (request))
    refuse_for_memory (request, error);
  else
    gs_fail (error, GS_ERROR_FORMAT, _ ("The picture is damaged or cut short"));
  return NULL;
}

GdkPixbuf *
gs_pixels_decode (GBytes *file, gint64 max_pixels, GCancellable *cancellable, GError **error)
{
  g_auto (GsPictureFile) scanned = gs_picture_file_scan (file);

  return load (file, &scanned, &(Request){ max_pixels }, cancellable, error);
}

/* A PNG of the upright pixels, and of nothing else. */
static GBytes *
encode (GdkPixbuf *pixbuf, const Request *request, GError **error)
{
  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);
  char *data = NULL;
  gsize size = 0;

  if (upright != NULL && gdk_pixbuf_save_to_buffer (upright, &data, &size, "png", NULL, NULL))
    return g_bytes_new_take (data, size);
  refuse_for_memory (request, error);
  return NULL;
}

gboolean
gs_picture_read (GBytes *file, GsPicture *picture, GCancellable *cancellable, GError **error)
{
  g_auto (GsPictureFile) scanned = gs_picture_file_scan (file);
  const gboolean is_stripped = scanned.stripped != NULL;
  Request request = { GS_MAX_PIXELS, .is_only_checked = is_stripped };
  g_autoptr (GdkPixbuf) pixbuf =
      load (is_stripped ? scanned.stripped : file, &scanned, &request, cancellable, error);

  if (pixbuf == NULL)
    return FALSE;

  GBytes *stored = is_stripped ? g_bytes_ref (scanned.stripped) : encode (pixbuf, &request, error);

  if (stored == NULL)
    return FALSE;

  /* Exif's orientations from 5 up lie on their side. */
  const char *orientation = gdk_pixbuf_get_option (pixbuf, "orientation");
  const gboolean is_turned = orientation != NULL && *orientation >= '5' && *orientation <= '8';

  *picture = (GsPicture){
    .file = stored,
    .width = (int) (is_turned ? request.height : request.width),
    .height = (int) (is_turned ? request.width : request.height),
    .placement = { .xx = 1, .yy = 1 },
    .opacity = 1,
  };
  return TRUE;
}

GBytes *
gs_picture_strip (GBytes *file, GError **error)
{
  g_auto (GsPictureFile) scanned = gs_picture_file_scan (file);
  Request request = { GS_MAX_PIXELS };

  if (scanned.stripped != NULL)
    return check_size (file, &scanned, &request, error) ? g_bytes_ref (scanned.stripped) : NULL;

  g_autoptr (GError) failure = NULL;
  g_autoptr (GdkPixbuf) pixbuf = load (file, &scanned, &request, NULL, &failure);

  if (pixbuf != NULL)
    return encode (pixbuf, &request, error);
  if (g_error_matches (failure, GS_ERROR, GS_ERROR_FORMAT))
    return g_bytes_ref (file);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}
