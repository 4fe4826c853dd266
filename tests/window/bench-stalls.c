/* How long the real window's main thread is held at a stretch, by the largest of each thing. */
#include "bench.h"

#include "core/base/language.h"
#include "ui/application.h"
#include "ui/canvas/canvas.h"
#include "ui/inputs/palette-dialog.h"
#include "ui/window.h"

#include <math.h>

#define LIMIT_MS 100
#define QUIET_MS 400
#define RUNS 3
#define SIDE 4096
#define LONG_NAME_WORDS 20000

typedef struct
{
  const char *title;
  void (*furnish) (GsScenario *scenario);
  const char *action; /* on the open map; NULL times the opening itself */
  void (*act) (GsWindow *window);
} Case;

/* Runs until nothing has happened for a while, and gives the longest turn of the loop. */
static double
settle (void)
{
  double longest = 0;

  for (double last = gs_bench_now (); gs_bench_now () < last + QUIET_MS;)
    {
      const double began = gs_bench_now ();

      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (200);
      else if (gs_bench_now () - began > 1)
        {
          last = gs_bench_now ();
          longest = MAX (longest, last - began);
        }
    }
  return longest;
}

static void
bound (GsScenario *scenario)
{
  gs_scenario_set_bounds (scenario, (GsBox){ { 0, 0 }, { SIDE - 1, SIDE - 1 } }, NULL);
}

static void
paint_all (GsScenario *scenario)
{
  guint16 row[SIDE];

  bound (scenario);
  for (int i = 0; i < SIDE; i++)
    row[i] = 2 + i % 2;
  for (int i = 0; i < SIDE; i++)
    gs_layer_set_run (scenario->map->cells, (GsCell){ 0, i }, SIDE, row);
}

static void
add_waypoints (GsScenario *scenario)
{
  for (int i = 0; i < GS_MAX_WAYPOINTS; i++)
    gs_stops_add_waypoint (scenario->stops, (GsCell){ i % 40, i / 40 }, NULL);
}

static void
add_bands (GsScenario *scenario)
{
  gs_map_take_bands (scenario->map, gs_bands_new_even (1, GS_MAX_BANDS, NULL, NULL));
}

static void
add_terrains (GsScenario *scenario)
{
  GsMap *map = scenario->map;

  for (int i = gs_palette_count (map->terrains); i < GS_MAX_TERRAINS; i++)
    gs_layer_set (map->cells, (GsCell){ i % 64, i / 64 },
                  gs_palette_ensure_cost (map->terrains, GS_WHOLE (i), NULL));
}

static void
add_pieces (GsScenario *scenario)
{
  for (int i = 0; i < GS_MAX_PIECES; i++)
    {
      g_autofree char *name = g_strdup_printf ("Piece %d", i);

      gs_places_put (scenario->map->places,
                     &(GsPlace){ { i % 40 * 2, i / 40 * 2 }, name, i % 2 == 0 ? "Red" : "Blue" });
    }
}

static void
lengthen_names (GsScenario *scenario)
{
  g_autoptr (GString) name = g_string_new (NULL);
  GsMap *map = scenario->map;
  GsTerrain ground = *gs_palette_get (map->terrains, map->ground);

  for (int i = 0; i < LONG_NAME_WORDS; i++)
    g_string_append (name, "Long ");
  ground.name = name->str;
  gs_palette_set (map->terrains, map->ground, &ground);
  gs_places_set (map->places, gs_stops_get_start (scenario->stops), name->str);
}

static GsCanvas *
find_canvas (GtkWidget *widget)
{
  GsCanvas *found = GS_IS_CANVAS (widget) ? GS_CANVAS (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_canvas (child);
  return found;
}

static void
press_button (GtkWidget *widget, const char *label)
{
  if (GTK_IS_BUTTON (widget) && g_strcmp0 (gtk_button_get_label (GTK_BUTTON (widget)), label) == 0)
    g_signal_emit_by_name (widget, "clicked");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    press_button (child, label);
}

static void
fill (GsWindow *window)
{
  GsCanvas *canvas = find_canvas (GTK_WIDGET (window));

  press_button (GTK_WIDGET (window), "Fill");
  GS_CANVAS_GET_CLASS (canvas)->click (canvas, (GsPoint){ 9, 9 }, 0);
}

static void
edit_terrains (GsWindow *window)
{
  gs_palette_dialog_present (GTK_WIDGET (window), gs_window_get_files (window)->document, FALSE);
}

static void
turn_rows (GsWindow *window)
{
  GsDocument *document = gs_window_get_files (window)->document;
  g_autoptr (GsScenario) turned = gs_scenario_copy (gs_document_get_scenario (document));

  gs_scenario_regrid (turned, turned->map->grid, turned->map->stagger, TRUE, NULL);
  gs_document_commit (document, turned, NULL);
}

static const Case cases[] = {
  { "filling 4096 × 4096", bound, "tool::paint", fill },
  { "counting its rows upward", paint_all, NULL, turn_rows },
  { "opening 1,000 waypoints", add_waypoints },
  { "Details of 1,000 waypoints", add_waypoints, "show-details" },
  { "the editor of 1,000 bands", add_bands, "edit-bands" },
  { "opening names of 100,000 letters", lengthen_names },
  { "Paint with those names", lengthen_names, "tool::paint" },
  { "the editor of those names", lengthen_names, "tool::paint", edit_terrains },
  { "opening 4,096 terrains", add_terrains },
  { "Paint with 4,096 terrains", add_terrains, "tool::paint" },
  { "the editor of 4,096 terrains", add_terrains, "tool::paint", edit_terrains },
  { "opening 1,000 pieces", add_pieces },
  { "Pieces with 1,000 of them", add_pieces, "tool::pieces" },
};

static void
activate (GsWindow *window, const char *detailed)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;

  g_action_parse_detailed_name (detailed, &name, &parameter, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (window), name, parameter);
}

/* Only the case's last step is timed. */
static double
measure (GtkApplication *application, const Case *each)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsWindow *window = gs_window_new (application);
  GsDocument *document = gs_window_get_files (window)->document;

  each->furnish (scenario);
  gtk_window_present (GTK_WINDOW (window));
  settle ();

  double began = gs_bench_now ();

  gs_document_load (document, scenario, NULL, NULL);
  if (each->action != NULL)
    {
      settle ();
      began = gs_bench_now ();
      activate (window, each->action);
    }
  if (each->act != NULL)
    {
      settle ();
      began = gs_bench_now ();
      each->act (window);
    }

  const double at_once = gs_bench_now () - began;
  double longest = settle ();

  while (each->act == fill && gs_layer_count (gs_document_get_map (document)->cells) == 0)
    longest = fmax (longest, settle ());

  /* Or else the next window would resume this one's map. */
  g_autoptr (GsScenario) blank = gs_scenario_new ();

  gs_document_load (document, blank, NULL, NULL);
  gtk_window_destroy (GTK_WINDOW (window));
  return fmax (at_once, longest);
}

int
main (int argc, char **argv)
{
  gs_language_init ();

  g_autoptr (GsApplication) application = gs_application_new ();

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    if (argc < 2 || strstr (cases[i].title, argv[1]) != NULL)
      {
        g_autofree char *work = g_strconcat ("longest pause: ", cases[i].title, NULL);
        double pauses[RUNS];

        for (int run = 0; run < RUNS; run++)
          pauses[run] = measure (GTK_APPLICATION (application), &cases[i]);
        gs_bench_report_limit (work, "ms", gs_bench_median (pauses, RUNS), LIMIT_MS);
      }
  return 0;
}
