#include "paint/map/teams.h"

#include "core/base/words.h"
#include "paint/base/shapes.h"

#include <math.h>

#define N_STYLES (GS_N_PLAIN_TEAM_STYLES * GS_N_PLAIN_TEAM_STYLES)

/* A regular polygon, with some corners drawn in. Each is the same upside down, so that none seems
 * to face a way. */
typedef struct
{
  int n_corners; /* 0 for a circle */
  double turn;   /* of the first corner from straight up, in corners */
  double outer;  /* so that all look equally large */
  double inner;  /* of the last corner in each period; or 0 */
  int period;
} Shape;

static const struct
{
  const char *names[2]; /* that ask for it: a team called Red must not be green */
  guint32 on_light;
  guint32 on_dark;
  Shape shape;
} styles[GS_N_PLAIN_TEAM_STYLES] = {
  { { "Party", "Blue" }, 0x1c5a9e, 0x99c1f1, { 0 } },
  { { "Foes", "Red" }, 0x9c2a1c, 0xf7a08e, { 4, 0, 1.2 } },
  { { "Allies", "Green" }, 0x23703c, 0x8fe0a4, { 4, 0.5, 1.25 } },
  { { "Gold", "Yellow" }, 0x8f7200, 0xf8e45c, { 6, 0, 1.08 } },
  { { "Violet", "Purple" }, 0x613583, 0xc9a6ee, { 12, -0.5, 1.18, 0.76, 3 } },
  { { "Brown", "Orange" }, 0xc25a00, 0xffbe6f, { 16, 0, 1.14, 0.86, 2 } },
  { { "Magenta", "Pink" }, 0xb8307a, 0xf7a8d4, { 12, 1, 1.26, 0.76, 3 } },
  { { "Grey", "Black" }, 0x3d3846, 0xc0bfbc, { 12, 1, 1.2, 0.76, 2 } },
};

const GsTeam *
gs_teams_find (const GArray *teams, const char *name)
{
  for (guint i = 0; i < teams->len; i++)
    if (gs_name_matches (g_array_index (teams, GsTeam, i).name, name))
      return &g_array_index (teams, GsTeam, i);
  return NULL;
}

/* -1 for a name that asks for none. */
static int
find_named_style (const char *name)
{
  for (int i = 0; i < GS_N_PLAIN_TEAM_STYLES; i++)
    if (gs_name_matches (styles[i].names[0], name) || gs_name_matches (styles[i].names[1], name))
      return i;
  return -1;
}

/* @taken has a bit for each style. When all are, teams share. */
static guint
choose_free_style (guint64 taken, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  const int named = find_named_style (name);
  const guint first = named >= 0 ? (guint) named : g_str_hash (folded) % GS_N_PLAIN_TEAM_STYLES;

  for (guint i = 0; i < N_STYLES; i++)
    {
      const guint style = i - i % GS_N_PLAIN_TEAM_STYLES + (first + i) % GS_N_PLAIN_TEAM_STYLES;

      if ((taken >> style & 1) == 0)
        return style;
    }
  return first;
}

static int
compare_teams (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (((const GsTeam *) a)->name, ((const GsTeam *) b)->name);
}

GArray *
gs_teams_list (const GsMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  GArray *teams = g_array_new (FALSE, FALSE, sizeof (GsTeam));
  guint64 taken = 0;

  for (guint i = 0; i < pieces->len; i++)
    if (gs_teams_find (teams, g_array_index (pieces, GsPlace, i).team) == NULL)
      g_array_append_vals (teams, &(GsTeam){ g_array_index (pieces, GsPlace, i).team }, 1);
  g_array_sort (teams, compare_teams);

  /* Those who ask for a style choose first. */
  for (int asks = TRUE; asks >= FALSE; asks--)
    for (guint i = 0; i < teams->len; i++)
      {
        GsTeam *team = &g_array_index (teams, GsTeam, i);

        if ((find_named_style (team->name) >= 0) != asks)
          continue;
        team->style = choose_free_style (taken, team->name);
        taken |= G_GUINT64_CONSTANT (1) << team->style;
      }
  return teams;
}

guint
gs_teams_choose_style (const GArray *teams, const char *name)
{
  g_return_val_if_fail (teams != NULL && name != NULL, 0);

  const GsTeam *team = gs_teams_find (teams, name);
  guint64 taken = 0;

  if (team != NULL)
    return team->style;
  for (guint i = 0; i < teams->len; i++)
    taken |= G_GUINT64_CONSTANT (1) << g_array_index (teams, GsTeam, i).style;
  return choose_free_style (taken, name);
}

GsColour
gs_team_get_colour (guint style, const GsTheme *theme)
{
  g_return_val_if_fail (theme != NULL, ((GsColour){ 0 }));

  const guint line = (style + style / GS_N_PLAIN_TEAM_STYLES) % GS_N_PLAIN_TEAM_STYLES;

  return gs_colour_from_rgb (theme->is_dark ? styles[line].on_dark : styles[line].on_light);
}

void
gs_team_trace_shape (cairo_t *cr, guint style, GsPoint centre, double radius)
{
  g_return_if_fail (cr != NULL);

  const Shape *shape = &styles[style % GS_N_PLAIN_TEAM_STYLES].shape;

  if (shape->n_corners == 0)
    {
      gs_trace_circle (cr, centre, radius);
      return;
    }
  cairo_new_sub_path (cr);
  for (int i = 0; i < shape->n_corners; i++)
    {
      const double angle = 2 * G_PI * (i + shape->turn) / shape->n_corners;
      const double reach =
          radius
          * (shape->period > 0 && (i + 1) % shape->period == 0 ? shape->inner : shape->outer);

      cairo_line_to (cr, centre.x + reach * sin (angle), centre.y - reach * cos (angle));
    }
  cairo_close_path (cr);
}
