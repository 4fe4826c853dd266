/* What a GsPointGrid comes to: which vertices or cells it holds, and where they lie.
 *
 * A site is a vertex or a cell, by its column and row on the endless grid. It is first laid flat,
 * with y up and the middle of the shape on 0, 0, and then posed: turned, mirrored and moved.
 * Only the runs of sites in each row are stored, and any point can be had without those before it.
 */
#pragma once

#include "core/points/cell-set.h"
#include "core/points/point-grid.h"
#include "core/points/region.h"

/* Evenly spaced sites of one row. A site that is clipped is a run of its own. */
typedef struct
{
  GsBox sites; /* from the first to the last */
  int step;    /* in columns: 2 where only every other one is held, as along a zigzag, and else 1 */
  int points_per_site;
  gboolean is_clipped;
  gint64 sites_before; /* in the whole pattern, like the next */
  gint64 points_before;
} GsRun;

/* Shared by reference, and never changed. */
typedef struct
{
  GsPointGrid grid; /* as it was given, less a hole or a clipping that does not apply */
  const GsTiling *tiling;
  GsFrame frame;   /* lays the lattice flat, with the gap included */
  GsPoint opening; /* the share of a cell's width and height that the gap leaves */
  GsPose pose;
  GsRegion border; /* flat; these two have rings only with an extent */
  GsRegion inside; /* what the margin and a hole's radius leave */

  GsBox sites; /* around them all. Exports count columns and rows from its first */
  gint64 n_sites;
  gint64 n_points;
  GsPoint min, max; /* around all points */

  /* Both are NULL when the box is full: each row is then one run. */
  GsRun *runs;        /* in reading order */
  gint64 *row_starts; /* the first run of each row of the box, and of the row after it */
  gint64 n_runs;
} GsPattern;

typedef struct
{
  GsCell site;
  gint64 number; /* of the site, from 0 */
  int corner;    /* from 0 in an outline, and otherwise 0 */
  GsPoint at;
} GsPatternPoint;

/* NULL if it holds nothing or too much, or if its holes overlap. @key, if given, is then set to the
 * setting that is most to blame. */
GsPattern *gs_pattern_new (const GsPointGrid *grid, const char **key, GError **error);
GsPattern *gs_pattern_ref (GsPattern *self);
void gs_pattern_unref (GsPattern *self);

/* What can be made but is unlikely to be meant; or NULL. */
char *gs_pattern_dup_warning (const GsPattern *self);

/* From one vertex, or one centre, to the nearest other. */
double gs_pattern_get_pitch (const GsPattern *self);

/* The shorter of a cell's sides, with the gap: for the widths of lines and dots. */
double gs_pattern_get_cell_size (const GsPattern *self);

/* Whether each outline is drawn by itself, and not as edges that neighbours share. */
gboolean gs_pattern_has_loose_outlines (const GsPattern *self);

/* From 0 to below n_runs. */
GsRun gs_pattern_get_run (const GsPattern *self, gint64 index);

gboolean gs_pattern_holds (const GsPattern *self, GsCell site);

/* For outlines and centres. It borrows the pattern. */
GsCellSet gs_pattern_get_cells (const GsPattern *self);

/* The points of a site that it holds; an outline runs counter-clockwise with y taken as up. Each
 * returns how many. */
int gs_pattern_lay_flat (const GsPattern *self, GsCell site, GsPoint points[GS_MAX_OUTLINE]);
int gs_pattern_place (const GsPattern *self, GsCell site, GsPoint points[GS_MAX_OUTLINE]);

/* Row by row, from 0. */
GsPatternPoint gs_pattern_get (const GsPattern *self, gint64 position);

/* The position of the point that is nearest to @point, or -1 when that is far off. */
gint64 gs_pattern_find (const GsPattern *self, GsPoint point);

/* Holds all its sites in the rectangle between @a and @b, and some more. */
GsBox gs_pattern_cover (const GsPattern *self, GsPoint a, GsPoint b);

/* From the first site that it holds in @row to the last. */
GsBox gs_pattern_cover_row (const GsPattern *self, gint64 row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPattern, gs_pattern_unref)
