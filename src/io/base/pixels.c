#include "config.h"

#include "io/base/pixels.h"

#include "core/base/error.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define BLOCK_BYTES 65536
#define HEAD_BYTES 4096 /* what gdk-pixbuf looks at to tell the format */

typedef struct
{
  gint64 max_pixels;
  gboolean is_only_checked; /* so a small copy will do, which a JPEG gives much sooner */
  int width;
  int height;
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
  return (gint64) request->width * request->height > request->max_pixels;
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
  g_autoptr (GString) text = gs_text_decode (head, NULL);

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

gboolean
gs_pixels_recognise (GBytes *file)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  gsize size;
  const guchar *data = g_bytes_get_data (file, &size);
  Request request = { 0 };

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &request);
  if (size > 0)
    gdk_pixbuf_loader_write (loader, data, MIN (size, HEAD_BYTES), NULL);
  gdk_pixbuf_loader_close (loader, NULL);

  /* Ordinary text can begin as these two do, with "P1" or a comment. */
  if (is_format (loader, "pnm") || is_format (loader, "xbm"))
    return request.width > 0;
  if (gdk_pixbuf_loader_get_format (loader) != NULL)
    return TRUE;

  g_autofree char *type = guess_picture_type (file);

  return type != NULL;
}

/* Asks for no error, since some loaders fail without giving one, and gdk-pixbuf then warns. */
static gboolean
feed (GdkPixbufLoader *loader, GBytes *file, const Request *request, GCancellable *cancellable)
{
  gsize size;
  const guchar *data = g_bytes_get_data (file, &size);
  gboolean is_sound = TRUE;

  for (gsize done = 0; is_sound && done < size; done += BLOCK_BYTES)
    is_sound =
        !is_too_large (request) && !g_cancellable_is_cancelled (cancellable)
        && gdk_pixbuf_loader_write (loader, data + done, MIN (BLOCK_BYTES, size - done), NULL);
  return gdk_pixbuf_loader_close (loader, NULL) && is_sound;
}

/* The loaders of the two commonest formats put up with a file that stops halfway. */
static gboolean
is_cut_short (GdkPixbufLoader *loader, GBytes *file)
{
  gsize size;
  const char *data = g_bytes_get_data (file, &size);

  if (is_format (loader, "png"))
    return memmem (data, size, "IEND\xae\x42\x60\x82", 8) == NULL;
  if (!is_format (loader, "jpeg"))
    return FALSE;

  /* Each segment gives its length, so a thumbnail inside one is passed over. */
  const guchar *bytes = (const guchar *) data;
  gsize at = 2;

  while (at + 4 <= size && bytes[at] == 0xff && bytes[at + 1] != 0xda)
    at += bytes[at + 1] == 0xff ? 1 : 2 + (gsize) (bytes[at + 2] << 8 | bytes[at + 3]);
  return at < size && memmem (data + at, size - at, "\xff\xd9", 2) == NULL;
}

static GdkPixbuf *
load (GBytes *file, Request *request, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), request);

  const gboolean is_sound = feed (loader, file, request, cancellable);
  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (is_too_large (request))
    gs_fail (error, GS_ERROR_LIMIT,
             _ ("The picture is %d × %d pixels, which is past the limit of 200 megapixels"),
             request->width, request->height);
  else if (gdk_pixbuf_loader_get_format (loader) == NULL)
    refuse_kind (file, error);
  else if (!is_sound || pixbuf == NULL || is_cut_short (loader, file))
    gs_fail (error, GS_ERROR_FORMAT, _ ("The picture is damaged or cut short"));
  else
    return g_object_ref (pixbuf);
  return NULL;
}

GdkPixbuf *
gs_pixels_decode (GBytes *file, gint64 max_pixels, GCancellable *cancellable, GError **error)
{
  return load (file, &(Request){ max_pixels }, cancellable, error);
}

gboolean
gs_picture_read (GBytes *file, GsPicture *picture, GCancellable *cancellable, GError **error)
{
  Request request = { GS_MAX_PIXELS, .is_only_checked = TRUE };
  g_autoptr (GdkPixbuf) pixbuf = load (file, &request, cancellable, error);

  if (pixbuf == NULL)
    return FALSE;

  /* Exif's orientations from 5 up lie on their side. */
  const char *orientation = gdk_pixbuf_get_option (pixbuf, "orientation");
  const gboolean is_turned = orientation != NULL && *orientation >= '5' && *orientation <= '8';

  *picture = (GsPicture){
    .file = g_bytes_ref (file),
    .width = is_turned ? request.height : request.width,
    .height = is_turned ? request.width : request.height,
    .placement = { .xx = 1, .yy = 1 },
    .opacity = 1,
  };
  return TRUE;
}
