/* A report in words, in the user's locale: four figures, each with its working. */
#pragma once

#include "core/report.h"

typedef enum
{
  GS_FIGURE_DISTANCE,
  GS_FIGURE_MAP_DISTANCE,
  GS_FIGURE_MOVEMENT,
  GS_FIGURE_BAND,
} GsFigure;

#define GS_N_FIGURES (GS_FIGURE_BAND + 1)

typedef struct
{
  char *value;   /* "6 MP" */
  char *working; /* "4 hexes × 1.5 × 1" */
  char *remark;  /* "1 turn at 6 MP"; may be "" */
} GsFigureText;

const char *gs_figure_get_title (GsFigure figure);

/* @report is NULL while it is still being worked out. */
GsFigureText gs_figure_describe (GsFigure figure, const GsMap *map, const GsReport *report);
void gs_figure_text_clear (GsFigureText *text);

/* All four values on one line. */
char *gs_report_summarise (const GsMap *map, const GsReport *report);

/* "4,−2 · Inn · Road · 4 hexes from the start" */
char *gs_cell_describe (const GsMap *map, GsCell cell);

/* "Sight is clear" */
const char *gs_sight_verdict_to_display (const GsMap *map, GsSightVerdict verdict);

/* "7–12 hexes" and "35–60 ft". */
char *gs_band_span_to_cells (const GsMap *map, guint band);
char *gs_band_span_to_units (const GsMap *map, guint band);

/* So many cells in the map's unit: "20 ft". */
char *gs_map_length_to_display (const GsMap *map, GsAmount cells);

/* "11 steps, 55 ft" */
char *gs_route_length_to_display (const GsMap *map, const GsRoute *route);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsFigureText, gs_figure_text_clear)
