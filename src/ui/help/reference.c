#include "config.h"

#include "ui/help/reference.h"

#include "core/amount-text.h"
#include "core/option.h"
#include "core/report-text.h"
#include "core/search/reach.h"
#include "core/words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/table.h"

#include <glib/gi18n.h>

#define SAMPLE_STEPS 8

static GsRoute *
find_route (const GsMap *map)
{
  g_autoptr (GsRouter) router = gs_router_new ();

  return gs_router_find (router, map, NULL, NULL);
}

static void
fill_terrains (GsTable *table)
{
  /* In the order of the standard palette. */
  static const char *const uses[][2] = {
    { N_ ("Roads, flight, a river’s current"), N_ ("Quicker than in the open") },
    { N_ ("Open ground"), N_ ("Ordinary") },
    { N_ ("Brush, low rubble"), N_ ("A little slow") },
    { N_ ("Forest, swamp, slopes"), N_ ("Half speed") },
    { N_ ("Deep snow, cliffs"), N_ ("A matter of several turns") },
    { N_ ("A hazard or a crawl; it can be crossed"), N_ ("Possible, at a price") },
    { N_ ("Stops movement and sight"), N_ ("Impossible") },
  };
  g_autoptr (GsMap) map = gs_map_new ();

  gs_map_set_target (map, (GsCell){ SAMPLE_STEPS, 0 });
  gs_table_add_texts (table, _ ("Terrain"), _ ("Cost"), NULL);
  gs_table_take_cell (table,
                      gs_cells_to_display (gs_map_get_tiling (map), GS_WHOLE (SAMPLE_STEPS), NULL));
  gs_table_add_cell (table, _ ("Stands For"));
  gs_table_add_cell (table, _ ("The Going Is"));
  for (gsize i = 0; i < G_N_ELEMENTS (uses); i++)
    {
      map->ground = (guint16) (i + 1);

      const GsTerrain *terrain = gs_palette_get (map->terrains, map->ground);
      g_autoptr (GsRoute) route = find_route (map);
      const gboolean is_passable = route->outcome == GS_ROUTE_FOUND;

      gs_table_add_texts (table, gs_name_to_display (terrain->name), NULL);
      gs_table_take_cell (table,
                          is_passable ? gs_amount_to_display (terrain->cost) : g_strdup ("—"));
      gs_table_take_cell (table, is_passable ? gs_points_to_display (route->cost) : g_strdup ("—"));
      gs_table_add_cell (table, _ (uses[i][0]));
      gs_table_add_cell (table, _ (uses[i][1]));
    }
}

static void
fill_paces (GsTable *table)
{
  static const struct
  {
    const char *name;
    int points;
    int action_cost;
    const char *use;
  } paces[] = {
    { N_ ("Slow infantry"), 4, 1, N_ ("Dungeons, heavy armour") },
    { N_ ("Standard hero"), 6, 1, N_ ("Fantasy skirmishes") },
    { N_ ("Fast unit"), 8, 1, N_ ("Riders, light troops") },
    { N_ ("Action points"), 10, 2, N_ ("Tactical board games") },
  };
  g_autoptr (GsMap) map = gs_map_new ();

  gs_table_add_texts (table, _ ("Pace"), _ ("Points"), _ ("Action Cost"), _ ("Steps a Turn"),
                      _ ("In Reach"), _ ("Suits"), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (paces); i++)
    {
      map->movement.points = GS_WHOLE (paces[i].points);
      map->movement.action_cost = GS_WHOLE (paces[i].action_cost);

      g_autoptr (GsReach) reach = gs_reach_new (map, 1, NULL, NULL);
      const GsLayer *cells = gs_reach_get_cells (reach);

      gs_table_add_texts (table, _ (paces[i].name), NULL);
      gs_table_take_cell (table, gs_amount_to_display (map->movement.points));
      gs_table_take_cell (table, gs_amount_to_display (map->movement.action_cost));
      gs_table_take_cell (table, gs_count_to_display (gs_layer_get_extent (cells).last.column));
      gs_table_take_cell (table, gs_cells_to_display (gs_map_get_tiling (map),
                                                      GS_WHOLE (gs_layer_count (cells)), NULL));
      gs_table_add_cell (table, _ (paces[i].use));
    }
}

static void
fill_notations (GsTable *table)
{
  static const char *const texts[][2] = {
    [GS_NOTATION_AXIAL] = { N_ ("q,r; the distance is max(|Δq|, |Δr|, |Δq + Δr|)"),
                            N_ ("Most maps and overlays") },
    [GS_NOTATION_CUBE] = { N_ ("x = q, y = −q − r, z = r; the distance is max(|Δx|, |Δy|, |Δz|)"),
                           N_ ("Checking, and algorithms") },
    [GS_NOTATION_OFFSET] = { N_ ("column = q + floor(r / 2), row = r, where odd rows are pushed"),
                             N_ ("Printed sheets; convert to axial first") },
    [GS_NOTATION_DOUBLED] = { N_ ("column = 2q + r, row = r"),
                              N_ ("Maps that count in half steps") },
    [GS_NOTATION_LABEL] = { N_ ("The offset numbers, as the sheet prints them"),
                            N_ ("Wargames and hexcrawls") },
  };
  g_autoptr (GsMap) map = gs_map_new ();
  const GsCell sample = gs_axial_to_cell (gs_map_get_tiling (map), (GsAxial){ 2, 3 });

  gs_table_add_texts (table, _ ("Notation"), _ ("One Hex"), _ ("Formula"), _ ("Suits"), NULL);
  for (map->notation = 0; map->notation < GS_N_NOTATIONS; map->notation++)
    {
      gs_table_add_texts (table, _ (gs_option_find ("coords")->choices[map->notation].title), NULL);
      gs_table_take_cell (table, gs_map_cell_to_display (map, sample));
      gs_table_add_cell (table, _ (texts[map->notation][0]));
      gs_table_add_cell (table, _ (texts[map->notation][1]));
    }
  gs_table_add_texts (table, _ ("A mat"), "", _ ("Count the cells, and multiply by their size"),
                      _ ("Miniatures and rulers"), NULL);
}

static void
fill_diagonals (GsTable *table)
{
  const GsChoice *rules = gs_option_find ("diagonals")->choices;
  g_autoptr (GsMap) map = gs_map_new ();

  map->grid = GS_GRID_SQUARE;
  gs_map_set_target (map, (GsCell){ 4, 3 });
  gs_table_add_texts (table, _ ("Diagonals"), _ ("4 Across, 3 Down"), _ ("Working"), NULL);
  for (GsDiagonals rule = 0; rules[rule].word != NULL; rule++)
    {
      map->movement.diagonals = rule;

      g_auto (GsFigureText) text = gs_figure_describe (GS_FIGURE_DISTANCE, map, NULL);

      gs_table_add_texts (table, _ (rules[rule].title), text.value, text.working, NULL);
    }
}

static void
fill_polygons (GsTable *table)
{
  gs_table_add_texts (table, _ ("Sides"), _ ("Angle"), _ ("Round a Corner"), _ ("Tiles the Plane"),
                      NULL);
  for (int sides = 3; sides <= 8; sides++)
    {
      const GsAmount angle = gs_amount_new (180 * (sides - 2), sides);
      const GsAmount meeting = gs_amount_divide (GS_WHOLE (360), angle);
      g_autofree char *degrees = gs_amount_to_display (angle);

      gs_table_add_row (table, meeting.denominator == 1);
      gs_table_take_cell (table, gs_count_to_display (sides));
      gs_table_take_cell (table, g_strconcat (degrees, "°", NULL));
      gs_table_take_cell (table, gs_amount_to_display (meeting));
      gs_table_add_cell (table, meeting.denominator == 1 ? _ ("Yes") : _ ("No"));
    }
}

static void
fill_range_and_movement (GsTable *table)
{
  g_autoptr (GsMap) map = gs_map_new ();
  g_autoptr (GsRouter) router = gs_router_new ();

  gs_table_add_texts (table, _ ("Ground"), NULL);
  for (GsFigure figure = 0; figure < GS_N_FIGURES; figure++)
    gs_table_add_cell (table, gs_figure_get_title (figure));
  for (int cost = 1; cost <= 3; cost++)
    {
      map->ground = gs_palette_find_cost (map->terrains, GS_WHOLE (cost));

      g_autoptr (GsReport) report = gs_report_new (map, router, NULL);

      gs_table_add_texts (
          table, gs_name_to_display (gs_palette_get (map->terrains, map->ground)->name), NULL);
      for (GsFigure figure = 0; figure < GS_N_FIGURES; figure++)
        {
          g_auto (GsFigureText) text = gs_figure_describe (figure, map, report);

          gs_table_add_cell (table, text.value);
        }
    }
}

static const struct
{
  const char *title;
  const char *text;
  void (*fill) (GsTable *table);
} sections[] = {
  { N_ ("Terrain"), N_ ("A step costs what the cell entered costs, times the action cost."),
    fill_terrains },
  { N_ ("Paces"), N_ ("What one turn covers on open ground."), fill_paces },
  { N_ ("Range and Movement"),
    N_ ("Range is how far away a target is, and terrain never changes it. Movement is what it "
        "costs to get there, and terrain decides it."),
    fill_range_and_movement },
  { N_ ("Hex Coordinates"),
    N_ ("The formulas are for pointy hexes. For flat ones, swap q with r and column with row."),
    fill_notations },
  { N_ ("Distance on Squares"), N_ ("Games differ in what a diagonal step counts."),
    fill_diagonals },
  { N_ ("Why There Are Three Regular Tilings"),
    N_ ("The angles that meet at a corner must add up to 360°, so a whole number of polygons has "
        "to fit round it. Past six sides, two are too few and three are too many."),
    fill_polygons },
};

void
gs_reference_present (GtkWidget *parent)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      GsTable *table = gs_table_new ();
      GtkWidget *group = gs_group_new (_ (sections[i].title), table, NULL);

      sections[i].fill (table);
      gtk_widget_add_css_class (GTK_WIDGET (table), "card");
      adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (group), _ (sections[i].text));
      gtk_box_append (GTK_BOX (box), group);
    }
  gtk_widget_add_css_class (box, "reference");

  GtkWidget *scroller = gs_scroller_new (box);

  gtk_widget_set_focusable (scroller, TRUE);

  /* It is meant to be read beside the map. */
  gtk_window_set_modal (gs_dialog_present (parent, _ ("Reference"), scroller, 820), FALSE);
}
