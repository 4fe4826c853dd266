#include "config.h"

#include "ui/help/reference.h"

#include "core/answer/result-text.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "core/points/point-input.h"
#include "core/search/reach.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/table.h"

#include <glib/gi18n.h>
#include <math.h>

#define SAMPLE_STEPS 8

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
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;

  gs_stops_set_target (scenario->stops, (GsCell){ SAMPLE_STEPS, 0 });
  gs_table_add_texts (table, _ ("Terrain"), _ ("Cost"), NULL);
  gs_table_take_cell (table,
                      gs_cells_to_display (gs_map_get_tiling (map), GS_WHOLE (SAMPLE_STEPS), NULL));
  gs_table_add_cell (table, _ ("Stands For"));
  gs_table_add_cell (table, _ ("How It Plays"));
  for (gsize i = 0; i < G_N_ELEMENTS (uses); i++)
    {
      map->ground = (guint16) (i + 1);

      const GsTerrain *terrain = gs_palette_get (map->terrains, map->ground);
      g_autoptr (GsRouter) router = gs_router_new ();
      g_autoptr (GsRoute) route =
          gs_router_find (router, map, scenario->mover, scenario->stops, NULL, NULL);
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
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  gs_table_add_texts (table, _ ("Pace"), _ ("Points"), _ ("Action Cost"), _ ("Steps a Turn"),
                      _ ("In Reach"), _ ("Suits"), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (paces); i++)
    {
      scenario->mover->points = GS_WHOLE (paces[i].points);
      scenario->mover->action_cost = GS_WHOLE (paces[i].action_cost);

      g_autoptr (GsReach) reach = gs_reach_new (
          scenario->map, scenario->mover, gs_stops_get_start (scenario->stops), 1, NULL, NULL);
      const GsLayer *cells = gs_reach_get_cells (reach);

      gs_table_add_texts (table, _ (paces[i].name), NULL);
      gs_table_take_cell (table, gs_amount_to_display (scenario->mover->points));
      gs_table_take_cell (table, gs_amount_to_display (scenario->mover->action_cost));
      gs_table_take_cell (table, gs_count_to_display (gs_layer_get_extent (cells).last.column));
      gs_table_take_cell (table, gs_cells_to_display (gs_map_get_tiling (scenario->map),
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
    [GS_NOTATION_CUBE] = { N_ ("x = q, y = −q − r, z = r; the distance is (|Δx| + |Δy| + |Δz|) / "
                               "2, "
                               "which equals max(|Δx|, |Δy|, |Δz|)"),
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
      gs_table_add_texts (
          table,
          _ (gs_settings_find (gs_scenario_settings, "coords")->choices[map->notation].title),
          NULL);
      gs_table_take_cell (table, gs_map_cell_to_display (map, sample));
      gs_table_add_cell (table, _ (texts[map->notation][0]));
      gs_table_add_cell (table, _ (texts[map->notation][1]));
    }
  gs_table_add_texts (table, _ ("A mat"), "", _ ("Count the cells, and multiply by their size"),
                      _ ("Miniatures and rulers"), NULL);
}

/* The figure of three hexagons. Lengths are in sides, from the centre of the first, with y down. */
#define H 0.8660254037844386
#define TICK 0.07

static const GsPoint centres[] = { { 0, 0 }, { 2 * H, 0 }, { H, 1.5 } };
static const GsPoint figure_corner = { -1.75, -1.2 };
static const GsPoint figure_size = { 5.4, 3.9 };

static const struct
{
  const char *text;
  GsPoint from, to, label;
} spans[] = {
  { "2s", { -H - 0.25, -1 }, { -H - 0.25, 1 }, { -H - 0.55, 0 } },
  { "2h = s √3", { 0, 0 }, { 2 * H, 0 }, { 0, -0.3 } },
  { "1.5 s", { 3 * H + 0.25, 0 }, { 3 * H + 0.25, 1.5 }, { 3 * H + 0.68, 0.75 } },
  { "h", { H, 1.5 }, { 2 * H, 1.5 }, { 1.5 * H, 1.27 } },
  { "s", { -0.25, 1 }, { -0.25, 2 }, { -0.48, 1.5 } },
};

static void
trace_hexagon (cairo_t *cr, GsPoint centre)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 6; i++)
    cairo_line_to (cr, centre.x + sin (i * G_PI / 3), centre.y + cos (i * G_PI / 3));
  cairo_close_path (cr);
}

static void
trace_span (cairo_t *cr, GsPoint from, GsPoint to)
{
  const GsPoint tick = from.x == to.x ? (GsPoint){ TICK, 0 } : (GsPoint){ 0, TICK };
  const GsPoint ends[] = { from, to };

  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      cairo_move_to (cr, ends[i].x - tick.x, ends[i].y - tick.y);
      cairo_rel_line_to (cr, 2 * tick.x, 2 * tick.y);
    }
}

static void
draw_figure (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const double side = fmin (width / figure_size.x, height / figure_size.y);
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  cairo_translate (cr, (width - figure_size.x * side) / 2 - figure_corner.x * side,
                   (height - figure_size.y * side) / 2 - figure_corner.y * side);
  cairo_save (cr);
  cairo_scale (cr, side, side);
  cairo_set_line_width (cr, 1.5 / side);
  for (gsize i = 0; i < G_N_ELEMENTS (centres); i++)
    trace_hexagon (cr, centres[i]);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.05);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.3);
  cairo_stroke (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (spans); i++)
    trace_span (cr, spans[i].from, spans[i].to);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_stroke (cr);
  cairo_restore (cr);

  gdk_cairo_set_source_rgba (cr, &ink);
  for (gsize i = 0; i < G_N_ELEMENTS (spans); i++)
    {
      g_autoptr (PangoLayout) text =
          gtk_widget_create_pango_layout (GTK_WIDGET (area), spans[i].text);
      int text_width, text_height;

      pango_layout_get_pixel_size (text, &text_width, &text_height);
      cairo_move_to (cr, round (spans[i].label.x * side - text_width / 2.0),
                     round (spans[i].label.y * side - text_height / 2.0));
      pango_cairo_show_layout (cr, text);
    }
}

static GtkWidget *
hex_figure_new (void)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 250, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gs_set_accessible_name (area, _ ("Three hexagons with their spacings"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_figure, NULL, NULL);
  return area;
}

static void
fill_spacings (GsTable *table)
{
  static const char *const lengths[][2] = {
    { N_ ("Side"), "s" },
    { N_ ("Across flats, and from centre to centre"), "2h = s √3" },
    { N_ ("Across corners"), "2s" },
    { N_ ("From row to row"), "1.5 s" },
    { N_ ("Shift of every other row"), "h = s √3 / 2" },
  };

  gs_table_add_texts (table, _ ("Length"), _ ("Formula"), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    gs_table_add_texts (table, _ (lengths[i][0]), lengths[i][1], NULL);
}

static void
fill_points (GsTable *table)
{
  static const char *const formulas[][3] = {
    { "square", "x = s i\ny = s j", "x = s i + s/2\ny = s j + s/2" },
    { "rectangle", "x = a i\ny = b j", "x = a i + a/2\ny = b j + b/2" },
    { "triangle", "x = s i + odd(j) s/2\ny = h j",
      "x = s (i + 1)/2\ny = h j + (1 + odd(i + j)) h/3" },
    { "hex-flat", "x = 1.5 s i − odd(i + j) s/2\ny = h j",
      "x = 1.5 s i + s/2\ny = h (2j + 1 + odd(i))" },
    { "hex-pointy", "x = h i\ny = 1.5 s j − odd(i + j) s/2",
      "x = h (2i + 1 + odd(j))\ny = 1.5 s j + s/2" },
  };
  const GsChoice *grids = gs_settings_find (gs_point_settings, "grid")->choices;

  gs_table_add_texts (table, _ ("Grid"), _ ("Vertex"), _ ("Centre"), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formulas); i++)
    gs_table_add_texts (table, _ (grids[gs_choice_parse (grids, formulas[i][0], NULL)].title),
                        formulas[i][1], formulas[i][2], NULL);
}

static void
fill_diagonals (GsTable *table)
{
  const GsChoice *rules = gs_settings_find (gs_scenario_settings, "diagonals")->choices;
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  scenario->map->grid = GS_GRID_SQUARE;
  gs_stops_set_target (scenario->stops, (GsCell){ 4, 3 });
  gs_table_add_texts (table, _ ("Diagonals"), _ ("4 Across, 3 Down"), _ ("Working"), NULL);
  for (GsDiagonals rule = 0; rules[rule].word != NULL; rule++)
    {
      scenario->map->diagonals = rule;

      g_auto (GsResultText) text = gs_result_describe (GS_RESULT_DISTANCE, scenario, NULL);

      gs_table_add_texts (table, _ (rules[rule].title), text.value, text.remark, NULL);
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
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;

  gs_table_add_texts (table, _ ("Ground"), NULL);
  for (GsResult result = 0; result <= GS_RESULT_BAND; result++)
    gs_table_add_cell (table, gs_result_get_title (result));
  for (int cost = 1; cost <= 3; cost++)
    {
      map->ground = gs_palette_find_cost (map->terrains, GS_WHOLE (cost));

      const GsQuestion question = gs_question_for_results (scenario);
      g_autoptr (GsAnswer) answer = gs_answer_new (scenario, &question, NULL, NULL);

      gs_table_add_texts (
          table, gs_name_to_display (gs_palette_get (map->terrains, map->ground)->name), NULL);
      for (GsResult result = 0; result <= GS_RESULT_BAND; result++)
        {
          g_auto (GsResultText) text = gs_result_describe (result, scenario, answer);

          gs_table_add_cell (table, text.value);
        }
    }
}

static const struct
{
  const char *title;
  const char *text;
  void (*fill) (GsTable *table);
  GtkWidget *(*create_figure) (void); /* or NULL */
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
  { N_ ("A Hexagon’s Spacings"), N_ ("For flat hexes, read columns for rows."), fill_spacings,
    hex_figure_new },
  { N_ ("Points of a Grid"),
    N_ ("Column i and row j count from 0. The side is s, h is s √3 / 2, and a rectangle is a by b. "
        "odd(n) is 1 for an odd n, and otherwise 0."),
    fill_points },
  { N_ ("Distance on Squares"), N_ ("Games differ in what a diagonal step counts."),
    fill_diagonals },
  { N_ ("Why There Are Three Regular Tilings"),
    N_ ("The angles that meet at a corner must add up to 360°, so a whole number of polygons has "
        "to fit round it. Past six sides, two are too few and three are too many."),
    fill_polygons },
};

/* A scrolled window would make room for the table at its narrowest. */
static void
fit_height (GtkScrolledWindow *scroller, GtkWidget *table)
{
  int width, height;

  gtk_widget_measure (table, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  gtk_widget_measure (table, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_scrolled_window_set_min_content_height (scroller, height);
}

void
gs_reference_present (GtkWidget *parent)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);

  g_type_ensure (GS_TYPE_TABLE);
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (GS_RESOURCE_PATH "/help/reference-section.ui");
      GObject *section = gtk_builder_get_object (builder, "section");
      GsTable *table = GS_TABLE (gtk_builder_get_object (builder, "table"));

      g_object_set (section, "title", _ (sections[i].title), "description", _ (sections[i].text),
                    NULL);
      sections[i].fill (table);
      if (sections[i].create_figure != NULL)
        gtk_box_prepend (GTK_BOX (gtk_builder_get_object (builder, "card")),
                         sections[i].create_figure ());
      g_signal_connect (gtk_builder_get_object (builder, "scroller"), "realize",
                        G_CALLBACK (fit_height), table);
      gtk_box_append (GTK_BOX (page), GTK_WIDGET (section));
    }
  gtk_widget_add_css_class (page, "reference");
  gs_dialog_present_reading (parent, _ ("Reference"), page, 900);
}
