/* The picture behind the map, and where it lies. */
#include "config.h"

#include "io/native/json-parts.h"

#include "core/base/error.h"
#include "io/base/pixels.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define BASE64_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

static gboolean
read_placement (json_t *object, GsPicture *picture, GError **error)
{
  GsTransform *t = &picture->placement;

  if (!gs_member_require_number (object, "xx", &t->xx, error)
      || !gs_member_require_number (object, "xy", &t->xy, error)
      || !gs_member_require_number (object, "x0", &t->x0, error)
      || !gs_member_require_number (object, "yx", &t->yx, error)
      || !gs_member_require_number (object, "yy", &t->yy, error)
      || !gs_member_require_number (object, "y0", &t->y0, error)
      || !gs_member_require_number (object, "opacity", &picture->opacity, error))
    return FALSE;

  picture->opacity = CLAMP (picture->opacity, 0, 1);
  return isnormal (gs_transform_get_determinant (t))
         || gs_fail (error, GS_ERROR_FORMAT, _ ("The picture is placed with no width or height"));
}

static gboolean
read_size (json_t *object, GsPicture *picture, GError **error)
{
  gint64 width = 0, height = 0;

  if (!gs_member_require (object, "width", error) || !gs_member_require (object, "height", error)
      || !gs_member_get_count (object, "width", 1, GS_MAX_PIXELS, &width, error)
      || !gs_member_get_count (object, "height", 1, GS_MAX_PIXELS, &height, error))
    return FALSE;
  if (width * height > GS_MAX_PIXELS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("The picture is past the limit of 200 megapixels"));
  picture->width = (int) width;
  picture->height = (int) height;
  return TRUE;
}

static gboolean
read_members (json_t *object, gpointer user_data, GError **error)
{
  GsPicture *picture = user_data;
  const char *data = "";
  gsize size = 0;

  if (!read_size (object, picture, error) || !read_placement (object, picture, error)
      || !gs_member_get_string (object, "data", &data, error))
    return FALSE;

  const gsize letters = strspn (data, BASE64_LETTERS);
  const gsize length = letters + strspn (data + letters, "=");

  if (letters < 2 || length - letters > 2 || length % 4 != 0 || data[length] != '\0')
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The picture’s data is not valid Base64"));

  guchar *decoded = g_base64_decode (data, &size);
  g_autoptr (GBytes) file = g_bytes_new_take (decoded, size);

  /* Earlier releases stored a photo with its metadata. */
  picture->file = gs_picture_strip (file, error);
  return picture->file != NULL;
}

static gboolean
read_picture (GsScenario *scenario, json_t *root, GError **error)
{
  return gs_member_read_object (root, "picture", read_members, &scenario->map->picture, error);
}

static void
write_picture (GsJsonWriter *writer, const GsScenario *scenario)
{
  const GsPicture *picture = &scenario->map->picture;

  if (picture->file == NULL)
    return;

  g_autofree char *data =
      g_base64_encode (g_bytes_get_data (picture->file, NULL), g_bytes_get_size (picture->file));

  gs_json_open (writer, "picture", '{');
  gs_json_write_count (writer, "width", picture->width);
  gs_json_write_count (writer, "height", picture->height);
  gs_json_write_double (writer, "xx", picture->placement.xx);
  gs_json_write_double (writer, "xy", picture->placement.xy);
  gs_json_write_double (writer, "x0", picture->placement.x0);
  gs_json_write_double (writer, "yx", picture->placement.yx);
  gs_json_write_double (writer, "yy", picture->placement.yy);
  gs_json_write_double (writer, "y0", picture->placement.y0);
  gs_json_write_double (writer, "opacity", picture->opacity);
  gs_json_write_string (writer, "data", data);
  gs_json_close (writer, '}');
}

const GsJsonPart gs_picture_part = { read_picture, write_picture };
