/* The rows of the Measure tool. On a map that has content, those that are set once are folded away,
 * and on one with pieces, the start's piece and the list of the others come first. */
#include "config.h"

#include "ui/inputs/sidebar.h"

#include "core/answer/card.h"
#include "core/answer/pace-text.h"
#include "core/answer/range.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "core/map/piece-lengths.h"
#include "core/map/pieces.h"
#include "ui/forms/text-row.h"
#include "ui/inputs/avoid-row.h"
#include "ui/inputs/option-rows.h"
#include "ui/inputs/paces-dialog.h"
#include "ui/inputs/preset-row.h"
#include "ui/inputs/roster-group.h"
#include "ui/inputs/start-group.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

#define MAX_LISTED 5 /* of the bands' limits, before the last */

#define GS_TYPE_SIDEBAR (gs_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (GsSidebar, gs_sidebar, GS, SIDEBAR, GtkBox)

struct _GsSidebar
{
  GtkBox parent_instance;

  GtkWidget *fold;
  AdwExpanderRow *expander;
  AdwPreferencesGroup *map;
  AdwPreferencesGroup *movement;
  GtkWidget *ground;
  GtkWidget *bands;

  GsDocument *document; /* which the rows keep alive */
  GsPresetRow *preset_row;
  GtkWidget *roster;       /* NULL until there are pieces, which keeps the start quick */
  GtkWidget *cost_rows[2]; /* with the movement, or with the map where that is folded away */
};

G_DEFINE_FINAL_TYPE (GsSidebar, gs_sidebar, GTK_TYPE_BOX)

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
show_ground (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
show_ground_name (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *title = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const char *cost = g_strrstr (title, " × ");
  g_autofree char *name = cost != NULL ? g_strndup (title, cost - title) : g_strdup (title);

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), name);
}

/* The ground's terrain, chosen from the palette, beside its cost. */
static GtkWidget *
ground_row_new (GsFormModel *model, GtkWidget *chooser)
{
  static const GsSetting ground = { "ground", N_ ("Ground"), .get_holder = gs_map_of,
                                    .parse = parse_ground_id };
  GsSetting cost = *gs_settings_find (gs_scenario_settings, "terrain");

  cost.format = format_ground_cost;

  GsTextRow *row = GS_TEXT_ROW (gs_setting_row_new (model, &cost));
  GtkWidget *entry = GTK_WIDGET (gs_text_row_get_entry (row));

  g_object_set (row, "title", _ ("Ground"), "subtitle", _ ("Unpainted cells"), NULL);
  gs_set_accessible_name (entry, _ (cost.title));
  gs_set_accessible_name (chooser, _ (ground.title));
  gs_text_row_set_width_chars (row, 2);
  gs_text_row_add_prefix (row, gs_bind_visible (gtk_label_new ("×"), model, has_passable_ground));
  gs_text_row_add_prefix (row, gs_bind_chooser (chooser, model, &ground, list_grounds));
  gs_bind_visible (entry, model, has_passable_ground);
  return GTK_WIDGET (row);
}

static gboolean
tells_lengths (gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return scenario->mover->shown == GS_MOVEMENT_SHOWN_LENGTH;
}

static gboolean
tells_points (gconstpointer scenario)
{
  return !tells_lengths (scenario);
}

/* The points of the pace in force, typed and shown as a piece's speed is. */
static gboolean
parse_speed (const GsSetting *setting, gpointer scenario, const char *text, GError **error)
{
  const GsSetting *field = gs_settings_find (gs_place_fields, "speed");
  g_autofree char *points = gs_place_field_to_stored (
      field, scenario, text, gs_place_field_get_unit (field, scenario), error);

  return points != NULL && gs_scenario_set_option (scenario, "movement", points, error);
}

static char *
format_speed (const GsSetting *setting, gconstpointer owner)
{
  const GsScenario *scenario = owner;
  g_autofree char *points = gs_amount_to_text (gs_mover_get_points (scenario->mover));

  return gs_place_field_to_input (gs_settings_find (gs_place_fields, "speed"), scenario,
                                  &(GsPlace){ .speed = points });
}

static const GsSetting speed = { "speed", N_ ("Speed"), GS_AS_TEXT (parse_speed, format_speed),
                                 .applies = tells_lengths };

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

/* The fold */

/* "D&D 5e · 5 ft squares" */
static char *
summarise_rules (GsSidebar *self)
{
  const GsMap *map = gs_document_get_map (self->document);
  const GsPreset *preset = gs_preset_row_get_preset (self->preset_row);
  g_autofree char *size = gs_map_length_to_display (map, GS_WHOLE (1));
  GString *text = g_string_new (preset != NULL ? gs_name_shorten (preset->name) : NULL);

  if (map->grid == GS_GRID_SQUARE)
    /* Translators: the length of a cell, as in "5 ft squares". */
    gs_append_part (text, g_strdup_printf (C_ ("scale", "%s squares"), size));
  else if (map->grid == GS_GRID_TRIANGLE)
    gs_append_part (text, g_strdup_printf (C_ ("scale", "%s triangles"), size));
  else
    gs_append_part (text, g_strdup_printf (C_ ("scale", "%s hexes"), size));
  return g_string_free (text, FALSE);
}

static gboolean
has_keyboard (gpointer widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

static void
set_folding (GsSidebar *self, gboolean folds)
{
  if (folds == gtk_widget_get_visible (self->fold))
    return;
  gtk_widget_set_visible (self->fold, folds);
  for (gsize i = 0; i < G_N_ELEMENTS (self->cost_rows); i++)
    {
      g_autoptr (GtkWidget) row = g_object_ref (self->cost_rows[i]);

      adw_preferences_group_remove (folds ? self->movement : self->map, row);
      adw_preferences_group_add (folds ? self->map : self->movement, row);
    }
}

/* The pace and its points change from one question to the next, so they stay out of the fold;
 * unless the start is a piece, which has rows of its own for them. */
static void
arrange (GsSidebar *self)
{
  const GsScenario *scenario = gs_document_get_scenario (self->document);
  const gboolean folds = gtk_widget_get_visible (self->fold);
  const gboolean is_open = !folds || adw_expander_row_get_expanded (self->expander);
  const gboolean stays_out = folds && gs_scenario_find_start_piece (scenario) == NULL;
  GtkWidget *movement = GTK_WIDGET (self->movement);

  if (!stays_out)
    gtk_box_reorder_child_after (GTK_BOX (self), movement, GTK_WIDGET (self->map));
  else if (gtk_widget_get_next_sibling (movement) != self->fold)
    gtk_box_reorder_child_after (GTK_BOX (self), movement,
                                 gtk_widget_get_prev_sibling (self->fold));
  gtk_widget_set_visible (movement, is_open || stays_out);
  gtk_widget_set_visible (GTK_WIDGET (self->map), is_open);
}

static gboolean
has_pieces (gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);

  return gs_places_count_pieces (map->places) > 0;
}

/* No row moves while one of them is being edited. */
static void
follow_document (GsSidebar *self)
{
  g_autofree char *summary = summarise_rules (self);

  adw_expander_row_set_subtitle (self->expander, summary);
  if (self->roster == NULL && has_pieces (gs_document_get_scenario (self->document)))
    {
      self->roster = gs_bind_visible (gs_roster_group_new (self->document),
                                      GS_FORM_MODEL (self->document), has_pieces);
      gtk_box_prepend (GTK_BOX (self), self->roster);
      gtk_box_prepend (GTK_BOX (self), gs_start_group_new (self->document));
    }
  if (has_keyboard (self->map) || has_keyboard (self->movement))
    return;
  set_folding (self, gs_map_has_artwork (gs_document_get_map (self->document)));
  arrange (self);
}

static void
start_afresh (GsSidebar *self)
{
  set_folding (self, gs_map_has_artwork (gs_document_get_map (self->document)));
  adw_expander_row_set_expanded (self->expander, FALSE);
  arrange (self);
}

static void
gs_sidebar_class_init (GsSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/inputs/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, GsSidebar, fold);
  gtk_widget_class_bind_template_child (widget_class, GsSidebar, expander);
  gtk_widget_class_bind_template_child (widget_class, GsSidebar, map);
  gtk_widget_class_bind_template_child (widget_class, GsSidebar, movement);
  gtk_widget_class_bind_template_child (widget_class, GsSidebar, ground);
  gtk_widget_class_bind_template_child (widget_class, GsSidebar, bands);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, make_ground_label);
  gtk_widget_class_bind_template_callback (widget_class, show_ground);
  gtk_widget_class_bind_template_callback (widget_class, show_ground_name);
}

static void
gs_sidebar_init (GsSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_sidebar_new (GsDocument *document, GtkWidget *preset_row)
{
  GsSidebar *self = g_object_new (GS_TYPE_SIDEBAR, NULL);
  GsFormModel *model = GS_FORM_MODEL (document);
  GtkWidget *size = gs_size_row_new (document);
  GtkWidget *points = gs_option_row_new_where (document, "movement", tells_points);
  GtkWidget *action_cost = gs_option_row_new (document, "action-cost");

  self->document = document;
  self->preset_row = GS_PRESET_ROW (preset_row);
  self->cost_rows[0] = ground_row_new (model, self->ground);
  self->cost_rows[1] = action_cost;
  adw_preferences_group_add (self->map, preset_row);
  adw_preferences_group_add (self->map, gs_option_row_new (document, "grid"));
  adw_preferences_group_add (self->map, gs_option_row_new (document, "coords"));
  adw_preferences_group_add (self->map, gs_option_row_new (document, "diagonals"));
  adw_preferences_group_add (self->map, size);
  adw_preferences_group_add (self->movement, gs_pace_row_new (document));
  adw_preferences_group_add (self->movement, points);
  adw_preferences_group_add (self->movement,
                             gs_setting_row_respell (gs_setting_row_new (model, &speed)));
  adw_preferences_group_add (self->movement, gs_avoid_row_new (document, TRUE));
  adw_preferences_group_add (self->movement, self->cost_rows[0]);
  adw_preferences_group_add (self->movement, action_cost);

  g_object_set (size, "subtitle", _ ("Length of one step"), NULL);
  g_object_set (action_cost, "subtitle", _ ("Multiplies every step"), NULL);
  gs_bind_subtitle (points, model, gs_describe_points);
  gs_bind_subtitle (self->bands, model, describe_limits);

  follow_document (self);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (start_afresh), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
