#include "config.h"

#include "ui/inputs/sidebar.h"

#include "core/amount-text.h"
#include "core/error.h"
#include "core/option.h"
#include "ui/inputs/binding.h"
#include "ui/inputs/option-rows.h"
#include "ui/inputs/stops-group.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"

#include <glib/gi18n.h>

typedef enum
{
  BAND_WIDTH,
  BAND_COUNT,
} BandFactor;

static char *
get_band_factor (const GsMap *map, guint item)
{
  return gs_amount_to_text (
      GS_WHOLE (item == BAND_WIDTH ? gs_bands_get_width (map->bands) : map->bands->len));
}

static gboolean
set_band_factor (GsMap *map, guint item, const char *text, GError **error)
{
  gint64 factors[] = { gs_bands_get_width (map->bands), map->bands->len };

  if (!gs_count_parse (text, 1, item == BAND_WIDTH ? GS_MAX_STEPS : GS_MAX_BANDS, &factors[item],
                       error))
    return FALSE;

  GArray *bands = gs_bands_new_even (factors[BAND_WIDTH], factors[BAND_COUNT], map->bands, error);

  if (bands != NULL)
    gs_map_take_bands (map, bands);
  return bands != NULL;
}

static gboolean
has_even_bands (const GsMap *map)
{
  return gs_bands_get_width (map->bands) > 0;
}

static gboolean
has_uneven_bands (const GsMap *map)
{
  return !has_even_bands (map);
}

static GtkWidget *
band_factor_row_new (GsDocument *document, const char *title, BandFactor factor)
{
  static const GsTextAccess access = { get_band_factor, set_band_factor };

  return gs_bind_visible (gs_bind_text (gs_text_row_new (title, TRUE), document, &access, factor),
                          document, has_even_bands);
}

static void
refresh_band_limits (AdwActionRow *row, GsDocument *document)
{
  g_autofree char *limits = gs_bands_to_text (gs_document_get_map (document)->bands);
  g_autoptr (GString) spaced = g_string_new (limits);

  g_string_replace (spaced, ",", " · ", 0);
  adw_action_row_set_subtitle (row, spaced->str);
}

static GtkWidget *
range_group_new (GsDocument *document)
{
  GtkWidget *limits = gs_link_row_new (_ ("Band Limits"), "win.edit-bands");
  GtkWidget *group =
      gs_group_new (_ ("Range"), band_factor_row_new (document, _ ("Band Width"), BAND_WIDTH),
                    band_factor_row_new (document, _ ("Bands"), BAND_COUNT),
                    gs_bind_visible (limits, document, has_uneven_bands), NULL);

  adw_action_row_set_subtitle_lines (ADW_ACTION_ROW (limits), 1);
  refresh_band_limits (ADW_ACTION_ROW (limits), document);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh_band_limits), limits,
                           G_CONNECT_SWAPPED);
  adw_preferences_group_set_header_suffix (
      ADW_PREFERENCES_GROUP (group),
      gs_icon_button_new ("document-edit-symbolic", _ ("Edit Bands"), "win.edit-bands"));
  return group;
}

static gboolean
has_passable_ground (const GsMap *map)
{
  return !gs_palette_get (map->terrains, map->ground)->blocks_movement;
}

static GtkWidget *
row_where (GsDocument *document, const char *key, GsMapTest test)
{
  return gs_bind_visible (gs_option_row_new (document, key), document, test);
}

GtkWidget *
gs_sidebar_new (GsDocument *document, GtkWidget *preset_row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *groups[] = {
    gs_group_new (
        "", preset_row, gs_option_row_new (document, "grid"), gs_notation_row_new (document),
        row_where (document, "labels", gs_map_shows_labels),
        gs_stagger_question_new (document, FALSE),
        row_where (document, "diagonals", gs_map_has_diagonals), gs_size_row_new (document), NULL),
    gs_stops_group_new (document),
    gs_group_new (
        _ ("Movement"), gs_ground_row_new (document),
        gs_bind_visible (gs_number_row_new (document, "terrain"), document, has_passable_ground),
        gs_number_row_new (document, "movement"), gs_number_row_new (document, "action-cost"),
        NULL),
    range_group_new (document),
    gs_group_new ("", gs_link_row_new (_ ("More Rules"), "win.edit-rules"), NULL),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    gtk_box_append (GTK_BOX (box), groups[i]);
  return box;
}
