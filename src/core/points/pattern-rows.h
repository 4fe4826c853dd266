/* Which sites of each row a pattern holds. For the pattern's own files.
 *
 * Sites with even columns lie on one straight line, and so do those with odd ones. Every shape is
 * convex, so it holds one unbroken run of each, whose ends are found by bisection.
 */
#pragma once

#include "core/points/pattern.h"

/* Every other column from the first to the last. Empty when the last is before the first. */
typedef struct
{
  gint64 first;
  gint64 last;
} GsRun;

struct _GsPatternRow
{
  GsRun held[2];  /* by the parity of the column */
  GsRun whole[2]; /* those of them that are not clipped */
  gint64 sites_before;
  gint64 points_before;
};

static inline gint64
gs_run_count (GsRun run)
{
  return run.last < run.first ? 0 : (run.last - run.first) / 2 + 1;
}

static inline gboolean
gs_runs_hold (const GsRun runs[2], gint64 column)
{
  return column >= runs[column & 1].first && column <= runs[column & 1].last;
}

/* Sets the sites, their counts and the rows. */
gboolean gs_pattern_find_rows (GsPattern *self, GError **error);

/* Any row will do: one outside the pattern is empty. */
GsPatternRow gs_pattern_get_row (const GsPattern *self, gint64 row);

typedef void (*GsSiteFunc) (const GsPattern *self, GsCell site, gpointer user_data);

void gs_pattern_foreach_clipped (const GsPattern *self, GsSiteFunc func, gpointer user_data);

/* Visits some sites, among them the farthest in every direction. */
void gs_pattern_foreach_outermost (const GsPattern *self, GsSiteFunc func, gpointer user_data);

/* How many points a site has unless it is clipped. */
int gs_pattern_get_share (const GsPattern *self);

/* Flat and never clipped, for any site of the endless grid. */
int gs_pattern_lay_whole (const GsPattern *self, GsCell site, GsPoint *points);

/* A site close to the flat @point. */
GsCell gs_pattern_pick (const GsPattern *self, GsPoint point);
