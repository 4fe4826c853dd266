#include "config.h"

#include "io/tiled/tiled-files.h"

#include "core/base/error.h"
#include "io/base/file-text.h"
#include "io/base/pixels.h"
#include "io/base/safe-file.h"
#include "io/base/text-decode.h"
#include "io/tiled/tiled-json.h"
#include "io/tiled/tiled-xml.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SAMPLES 32 /* along each side of a tile */
#define MAX_NAMES_SHOWN 3

struct _GsTiledFiles
{
  const GsMapSource *source;
  GsOpenedMap *opened;
  GsTiledTree *tree;
  gint64 bytes_left;
  gint64 pixels_left;
  GHashTable *pictures;        /* image node -> GdkPixbuf, or NULL if it cannot be read */
  GPtrArray *missing_tilesets; /* their names, to show */
  GPtrArray *missing_pictures;
  gboolean has_told_encoding;
};

static void
unref_picture (gpointer pixbuf)
{
  if (pixbuf != NULL)
    g_object_unref (pixbuf);
}

GsTiledFiles *
gs_tiled_files_new (const GsMapSource *source, GsOpenedMap *opened)
{
  GsTiledFiles *self = g_new (GsTiledFiles, 1);

  *self = (GsTiledFiles){
    .source = source,
    .opened = opened,
    .tree = gs_tiled_tree_new (),
    .bytes_left = (gint64) GS_MAX_FILE_BYTES,
    .pixels_left = GS_MAX_PIXELS,
    .pictures = g_hash_table_new_full (NULL, NULL, NULL, unref_picture),
    .missing_tilesets = g_ptr_array_new_with_free_func (g_free),
    .missing_pictures = g_ptr_array_new_with_free_func (g_free),
  };
  return self;
}

void
gs_tiled_files_free (GsTiledFiles *self)
{
  g_hash_table_unref (self->pictures);
  g_ptr_array_unref (self->missing_tilesets);
  g_ptr_array_unref (self->missing_pictures);
  gs_tiled_tree_free (self->tree);
  g_free (self);
}

const GsTiledNode *
gs_tiled_files_parse (GsTiledFiles *self, const char *text, GError **error)
{
  return text[strspn (text, " \t\n\f")] == '<' ? gs_tiled_parse_xml (self->tree, text, error)
                                               : gs_tiled_parse_json (self->tree, text, error);
}

/* A source is always taken as a path, so an address never leads to the network. */
static GFile *
resolve (GFile *referrer, const GsTiledNode *node)
{
  g_autoptr (GFile) folder =
      referrer != NULL && g_file_is_native (referrer) ? g_file_get_parent (referrer) : NULL;
  g_autofree char *path =
      g_strdelimit (g_strdup (gs_tiled_node_get (node, "source", "")), "\\", '/');

  return folder != NULL ? g_file_resolve_relative_path (folder, path) : NULL;
}

/* The kernel's own files pass for regular ones, but claim to be empty. */
static GBytes *
read_regular (GsTiledFiles *self, GFile *file)
{
  if (file == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, self->source->cancellable, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR
      || g_file_info_get_size (info) == 0 || g_file_info_get_size (info) > self->bytes_left)
    return NULL;
  self->bytes_left -= g_file_info_get_size (info);
  return gs_file_read (file, self->source->cancellable, NULL);
}

/* The file that @node refers to, or NULL. The sources of the map own it. */
static GFile *
add_source (GsTiledFiles *self, GFile *referrer, const GsTiledNode *node)
{
  GFile *file = resolve (referrer, node);

  if (file != NULL)
    g_ptr_array_add (self->opened->sources, file);
  return file;
}

/* A tileset's pictures are the map's files too, whether or not a colour is taken from them. */
static void
add_pictures (GsTiledFiles *self, GFile *file, const GsTiledNode *node)
{
  if (gs_tiled_node_is (node, "image"))
    add_source (self, file, node);
  for (const GsTiledNode *child = node->first_child; child != NULL; child = child->next)
    add_pictures (self, file, child);
}

/* NULL if it cannot be read. */
static const GsTiledNode *
read_tileset (GsTiledFiles *self, GFile *file)
{
  GsTextReading reading;
  g_autoptr (GBytes) bytes = read_regular (self, file);
  g_autofree char *text =
      bytes != NULL ? gs_text_decode (bytes, self->source->encoding, &reading, NULL) : NULL;

  if (text == NULL)
    return NULL;

  g_autofree char *name = gs_file_get_name (file);
  g_autofree char *notice = gs_text_reading_describe (&reading);
  const GsTiledNode *root = gs_tiled_files_parse (self, text, NULL);

  if (notice != NULL && !self->has_told_encoding)
    gs_opened_map_warn (self->opened, "%s: %s", name, notice);
  self->has_told_encoding |= notice != NULL;
  return root != NULL && gs_tiled_node_is (root, "tileset") ? root : NULL;
}

GsTileset
gs_tiled_files_load_tileset (GsTiledFiles *self, const GsTiledNode *node)
{
  const char *source = gs_tiled_node_get (node, "source", NULL);
  GsTileset tileset = { node, self->source->file };

  if (source != NULL)
    {
      tileset.file = add_source (self, self->source->file, node);

      const GsTiledNode *root = read_tileset (self, tileset.file);

      if (root != NULL)
        tileset.node = root;
      else
        g_ptr_array_add (self->missing_tilesets, gs_shorten_text (source));
    }
  add_pictures (self, tileset.file, tileset.node);
  return tileset;
}

static GBytes *
read_image (GsTiledFiles *self, GFile *referrer, const GsTiledNode *image)
{
  const GsTiledNode *embedded = gs_tiled_node_find (image, "data");
  gsize size;

  if (embedded != NULL)
    {
      guchar *data = g_base64_decode (embedded->text->str, &size);

      return g_bytes_new_take (data, size);
    }

  g_autoptr (GFile) file = resolve (referrer, image);

  return read_regular (self, file);
}

static const GdkPixbuf *
find_picture (GsTiledFiles *self, GFile *referrer, const GsTiledNode *image)
{
  if (g_hash_table_contains (self->pictures, image))
    return g_hash_table_lookup (self->pictures, image);

  g_autoptr (GBytes) bytes = read_image (self, referrer, image);
  const char *source = gs_tiled_node_get (image, "source", NULL);
  GdkPixbuf *pixbuf = NULL;

  if (bytes != NULL)
    pixbuf = gs_pixels_decode (bytes, self->pixels_left, self->source->cancellable, NULL);
  if (pixbuf != NULL)
    self->pixels_left -= (gint64) gdk_pixbuf_get_width (pixbuf) * gdk_pixbuf_get_height (pixbuf);
  else if (source != NULL)
    g_ptr_array_add (self->missing_pictures, gs_shorten_text (source));
  g_hash_table_insert (self->pictures, (gpointer) image, pixbuf);
  return pixbuf;
}

static gint64
get_length (const GsTiledNode *node, const char *name, gint64 fallback)
{
  const gint64 length = gs_tiled_node_get_number (node, name, fallback);

  return CLAMP (length, 0, GS_MAX_PIXELS);
}

static GsBox
make_box (gint64 x, gint64 y, gint64 width, gint64 height)
{
  return (GsBox){ { x, y }, { x + width - 1, y + height - 1 } };
}

static GsBox
find_in_sheet (const GsTiledNode *tileset, gint64 sheet_width, gint64 id)
{
  const gint64 width = get_length (tileset, "tilewidth", 0);
  const gint64 height = get_length (tileset, "tileheight", 0);
  const gint64 margin = get_length (tileset, "margin", 0);
  const gint64 spacing = get_length (tileset, "spacing", 0);
  const gint64 columns = width > 0 ? (sheet_width - margin + spacing) / (width + spacing) : 0;

  if (columns <= 0)
    return GS_BOX_EMPTY;
  return make_box (margin + id % columns * (width + spacing),
                   margin + id / columns * (height + spacing), width, height);
}

/* The colour that stands for no colour, or -1. XML gives it with the image, and JSON outside. */
static gint64
get_clear_colour (const GsTiledNode *tileset, const GsTiledNode *image)
{
  const char *text =
      gs_tiled_node_get (image, "trans", gs_tiled_node_get (tileset, "transparentcolor", NULL));

  return text != NULL ? g_ascii_strtoll (text + (*text == '#'), NULL, 16) : -1;
}

static void
average_colour (const GdkPixbuf *pixbuf, GsBox box, gint64 clear_colour, guint32 *colour)
{
  const int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  const guchar *pixels = gdk_pixbuf_read_pixels (pixbuf);
  const gint64 stride = gdk_pixbuf_get_rowstride (pixbuf);
  guint32 sums[3] = { 0 };
  guint32 total = 0;

  for (gint64 y = box.first.row; y <= box.last.row; y += gs_box_rows (box) / MAX_SAMPLES + 1)
    for (gint64 x = box.first.column; x <= box.last.column;
         x += gs_box_columns (box) / MAX_SAMPLES + 1)
      {
        const guchar *pixel = pixels + y * stride + x * n_channels;
        const guint32 weight = n_channels == 4 ? pixel[3] : 255;

        if ((pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == clear_colour)
          continue;
        for (int channel = 0; channel < 3; channel++)
          sums[channel] += weight * pixel[channel];
        total += weight;
      }
  if (total > 0)
    *colour = sums[0] / total << 16 | sums[1] / total << 8 | sums[2] / total;
}

void
gs_tiled_files_find_colour (GsTiledFiles *self, GsTileset tileset, const GsTiledNode *tile,
                            gint64 id, guint32 *colour)
{
  const GsTiledNode *own = gs_tiled_node_find (tile, "image");
  const GsTiledNode *image = own != NULL ? own : gs_tiled_node_find (tileset.node, "image");
  const GdkPixbuf *pixbuf = image != NULL ? find_picture (self, tileset.file, image) : NULL;

  if (pixbuf == NULL)
    return;

  const gint64 width = gdk_pixbuf_get_width (pixbuf);
  const gint64 height = gdk_pixbuf_get_height (pixbuf);
  const GsBox box = own != NULL ? make_box (get_length (tile, "x", 0), get_length (tile, "y", 0),
                                            get_length (tile, "width", width),
                                            get_length (tile, "height", height))
                                : find_in_sheet (tileset.node, width, id);

  average_colour (pixbuf, gs_box_intersect (box, make_box (0, 0, width, height)),
                  get_clear_colour (tileset.node, image), colour);
}

void
gs_tiled_files_report (const GsTiledFiles *self)
{
  GsOpenedMap *opened = self->opened;
  const guint n_tilesets = self->missing_tilesets->len;
  const guint n_pictures = self->missing_pictures->len;
  g_autofree char *tilesets = gs_join_some_names (self->missing_tilesets, MAX_NAMES_SHOWN);
  g_autofree char *pictures = gs_join_some_names (self->missing_pictures, MAX_NAMES_SHOWN);

  if (n_tilesets > 0)
    gs_opened_map_warn (
        opened,
        ngettext (
            "%u tileset is missing or unreadable, so its tiles have no names or costs: %s",
            "%u tilesets are missing or unreadable, so their tiles have no names or costs: %s",
            n_tilesets),
        n_tilesets, tilesets);
  if (n_pictures > 0)
    gs_opened_map_warn (
        opened,
        ngettext ("%u picture is missing or unreadable, so colours are made up: %s",
                  "%u pictures are missing or unreadable, so colours are made up: %s", n_pictures),
        n_pictures, pictures);
}
