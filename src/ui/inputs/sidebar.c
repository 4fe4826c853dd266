#include "config.h"

#include "ui/inputs/sidebar.h"

#include "core/answer/pace-text.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "ui/forms/text-row.h"
#include "ui/inputs/option-rows.h"
#include "ui/inputs/paces-dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

#define MAX_LISTED 5 /* of the bands' limits, before the last */

/* The words are ids, since two terrains may have one name. */
static guint
list_grounds (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsMap *map = gs_map_of (owner);

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      const GsTerrain *terrain = gs_palette_get (map->terrains, id);
      g_autofree char *word = g_strdup_printf ("%d", id);
      g_autofree char *cost = gs_amount_to_display (terrain->cost);
      g_autofree char *title =
          g_strdup_printf ("%s × %s", gs_name_to_display (terrain->name), cost);

      g_strv_builder_add (words, word);
      g_strv_builder_add (titles,
                          terrain->blocks_movement || gs_terrain_is_named_after_cost (terrain)
                              ? gs_name_to_display (terrain->name)
                              : title);
    }
  return map->ground - 1U;
}

static gboolean
parse_ground_id (const GsSetting *setting, gpointer holder, const char *text, GError **error)
{
  GsMap *map = holder;
  gint64 id = 0;

  if (!gs_count_parse (text, 1, gs_palette_count (map->terrains), &id, error))
    return FALSE;
  gs_map_set_ground (map, (guint16) id);
  return TRUE;
}

static gboolean
has_passable_ground (gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);

  return !gs_palette_get (map->terrains, map->ground)->blocks_movement;
}

static char *
format_ground_cost (const GsSetting *setting, gconstpointer holder)
{
  const GsMap *map = holder;

  return gs_amount_to_input (gs_palette_get (map->terrains, map->ground)->cost);
}

static void
make_ground_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL));
}

static void
show_ground (GtkListItemFactory *factory, GtkListItem *item, gpointer without_cost)
{
  const char *title = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const char *cost = GPOINTER_TO_INT (without_cost) ? g_strrstr (title, " × ") : NULL;
  g_autofree char *text = cost != NULL ? g_strndup (title, cost - title) : g_strdup (title);

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), text);
}

static GtkListItemFactory *
ground_factory_new (gboolean without_cost)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (make_ground_label), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (show_ground), GINT_TO_POINTER (without_cost));
  return factory;
}

/* The list gives each terrain's cost; the button leaves that to the entry beside it. */
static GtkWidget *
ground_chooser_new (GsFormModel *model)
{
  static const GsSetting ground = { "ground", N_ ("Ground"), .get_holder = gs_map_of,
                                    .parse = parse_ground_id };
  g_autoptr (GtkListItemFactory) in_button = ground_factory_new (TRUE);
  g_autoptr (GtkListItemFactory) in_list = ground_factory_new (FALSE);
  GtkWidget *chooser = g_object_new (GTK_TYPE_DROP_DOWN, "factory", in_button, "list-factory",
                                     in_list, "valign", GTK_ALIGN_CENTER, NULL);

  gs_set_accessible_name (chooser, _ (ground.title));
  return gs_bind_chooser (chooser, model, &ground, list_grounds);
}

/* The ground's terrain, chosen from the palette, beside its cost. */
static GtkWidget *
ground_row_new (GsDocument *document)
{
  GsFormModel *model = GS_FORM_MODEL (document);
  GsSetting cost = *gs_settings_find (gs_scenario_settings, "terrain");

  cost.format = format_ground_cost;

  GsTextRow *row = GS_TEXT_ROW (gs_setting_row_new (model, &cost));
  GtkWidget *entry = GTK_WIDGET (gs_text_row_get_entry (row));

  g_object_set (row, "title", _ ("Ground"), "subtitle", _ ("Unpainted cells"), NULL);
  gs_set_accessible_name (entry, _ (cost.title));
  gs_text_row_set_width_chars (row, 2);
  gs_text_row_add_prefix (row, gs_bind_visible (gtk_label_new ("×"), model, has_passable_ground));
  gs_text_row_add_prefix (row, ground_chooser_new (model));
  gs_bind_visible (entry, model, has_passable_ground);
  return GTK_WIDGET (row);
}

/* Points count cells, so a new cell size is a new speed. */
static char *
describe_speed (gconstpointer owner)
{
  const GsScenario *scenario = owner;
  char *speed = scenario->mover->shown == GS_MOVEMENT_SHOWN_LENGTH
                    ? gs_speed_to_display (scenario, gs_mover_get_points (scenario->mover))
                    : NULL;

  return speed != NULL ? speed : g_strdup (_ ("What one turn can spend"));
}

/* "6 · 12 · 18 · 24 hexes", with the middle of a long list left out. */
static char *
describe_limits (gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);
  const guint last = map->bands->len - 1;
  GString *text = g_string_new (NULL);
  g_autofree char *farthest = gs_cells_to_display (
      gs_map_get_tiling (map), GS_WHOLE (g_array_index (map->bands, GsBand, last).limit), NULL);

  for (guint i = 0; i < MIN (last, MAX_LISTED); i++)
    {
      g_autofree char *limit = gs_count_to_display (g_array_index (map->bands, GsBand, i).limit);

      g_string_append_printf (text, "%s %s ", limit,
                              i + 1 == MAX_LISTED && i + 1 < last ? "…" : "·");
    }
  return g_string_free (g_string_append (text, farthest), FALSE);
}

static GtkWidget *
with_help (GtkWidget *row, const char *help)
{
  g_object_set (row, "subtitle", help, NULL);
  return row;
}

GtkWidget *
gs_sidebar_new (GsDocument *document, GtkWidget *preset_row)
{
  GsFormModel *model = GS_FORM_MODEL (document);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *groups[] = {
    gs_group_new (_ ("Map"), preset_row, gs_option_row_new (document, "grid"),
                  gs_option_row_new (document, "coords"), gs_option_row_new (document, "diagonals"),
                  with_help (gs_size_row_new (document), _ ("Length of one step")), NULL),
    gs_group_new (
        _ ("Movement"), gs_pace_row_new (document),
        gs_bind_subtitle (gs_option_row_new (document, "movement"), model, describe_speed),
        ground_row_new (document),
        with_help (gs_option_row_new (document, "action-cost"), _ ("Multiplies every step")), NULL),
    gs_group_new ("",
                  gs_bind_subtitle (gs_link_row_new (_ ("Range Bands"), "win.edit-bands"), model,
                                    describe_limits),
                  gs_link_row_new (_ ("More Rules"), "win.edit-rules"), NULL),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    gtk_box_append (GTK_BOX (box), groups[i]);
  return box;
}
