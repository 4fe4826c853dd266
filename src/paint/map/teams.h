/* How teams are told apart: each has a style, which is a colour and a shape. */
#pragma once

#include "core/map/map.h"
#include "paint/base/theme.h"

/* Styles below this share neither colour nor shape. Higher ones pair them up in other ways. */
#define GS_N_PLAIN_TEAM_STYLES 8

typedef struct
{
  const char *name; /* as its first piece has it; show it through gs_name_to_display() */
  guint style;
} GsTeam;

/* The GsTeam of all pieces, by name. A style follows from the name, unless another team has it
 * already, so it stays as pieces move, come and go. The names are borrowed from @map. */
GArray *gs_teams_list (const GsMap *map);

/* NULL if no piece is in it. */
const GsTeam *gs_teams_find (const GArray *teams, const char *name);

/* The style of a team in the list; or the one that it would get, which none of them has. */
guint gs_teams_choose_style (const GArray *teams, const char *name);

/* Text in the theme's paper can be read on it. */
GsColour gs_team_get_colour (guint style, const GsTheme *theme);

/* Adds the shape to the path. It reaches about @radius from @centre. */
void gs_team_trace_shape (cairo_t *cr, guint style, GsPoint centre, double radius);
