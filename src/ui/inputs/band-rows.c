#include "config.h"

#include "ui/inputs/band-rows.h"

#include "core/base/amount-text.h"
#include "ui/inputs/option-rows.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

#define MAX_LISTED 5

static gboolean
set_even_bands (GsMap *map, gint64 width, gint64 count, GError **error)
{
  GArray *bands = gs_bands_new_even (width, count, map->bands, error);

  if (bands != NULL)
    gs_map_take_bands (map, bands);
  return bands != NULL;
}

static gboolean
parse_band_width (const GsSetting *setting, gpointer holder, const char *text, GError **error)
{
  GsMap *map = holder;
  gint64 width = 0;

  return gs_count_parse (text, setting->min, setting->max, &width, error)
         && set_even_bands (map, width, map->bands->len, error);
}

static char *
format_band_width (const GsSetting *setting, gconstpointer holder)
{
  const GsMap *map = holder;

  return gs_amount_to_text (GS_WHOLE (gs_bands_get_width (map->bands)));
}

static gboolean
parse_band_count (const GsSetting *setting, gpointer holder, const char *text, GError **error)
{
  GsMap *map = holder;
  gint64 count = 0;

  return gs_count_parse (text, setting->min, setting->max, &count, error)
         && set_even_bands (map, gs_bands_get_width (map->bands), count, error);
}

static char *
format_band_count (const GsSetting *setting, gconstpointer holder)
{
  const GsMap *map = holder;

  return gs_amount_to_text (GS_WHOLE (map->bands->len));
}

static gboolean
has_even_bands (gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);

  return gs_bands_get_width (map->bands) > 0;
}

static const GsSetting band_width = { "band-width", N_ ("Band Width"),
                                      GS_AS_COUNT (1, GS_MAX_STEPS),
                                      GS_AS_TEXT (parse_band_width, format_band_width),

                                      .get_holder = gs_map_of };
static const GsSetting band_count = { "band-count", N_ ("Bands"), GS_AS_COUNT (1, GS_MAX_BANDS),
                                      GS_AS_TEXT (parse_band_count, format_band_count),

                                      .get_holder = gs_map_of };

GtkWidget *
gs_even_bands_group_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsFormModel *model = GS_FORM_MODEL (document);
  GtkWidget *width = gs_setting_row_new (model, &band_width);

  g_object_set (width, "subtitle", _ ("In cells"), NULL);
  return gs_bind_visible (
      gs_group_new (_ ("Even Bands"), width, gs_setting_row_new (model, &band_count), NULL), model,
      has_even_bands);
}

/* "6 · 12 · 18 · 24 hexes", with the middle of a long list left out. */
static void
show_limits (AdwActionRow *row, GParamSpec *spec, GsDocument *document)
{
  const GsMap *map = gs_document_get_map (document);
  const guint last = map->bands->len - 1;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *farthest = gs_cells_to_display (
      gs_map_get_tiling (map), GS_WHOLE (g_array_index (map->bands, GsBand, last).limit), NULL);

  for (guint i = 0; i < MIN (last, MAX_LISTED); i++)
    {
      g_autofree char *limit = gs_count_to_display (g_array_index (map->bands, GsBand, i).limit);

      g_string_append_printf (text, "%s %s ", limit,
                              i + 1 == MAX_LISTED && i + 1 < last ? "…" : "·");
    }
  adw_action_row_set_subtitle (row, g_string_append (text, farthest)->str);
}

GtkWidget *
gs_band_limits_row_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GtkWidget *row = gs_link_row_new (_ ("Range Bands"), "win.edit-bands");

  show_limits (ADW_ACTION_ROW (row), NULL, document);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (show_limits), row,
                           G_CONNECT_SWAPPED);
  return row;
}
