/* What some points can see between them, asked of many cells: the fast path beside gs_sight_new()
 * and gs_tracer_judge(). Once the work is cancelled, its answers mean nothing. */
#pragma once

#include "core/sight/tracer.h"

typedef struct _GsShadows GsShadows;

/* Hides all until it has an eye. Borrows @map and @cancellable. What is solid hides a cell's centre
 * only by stopping both hair lines. */
GsShadows *gs_shadows_new (const GsMap *map, GsObstacleKind kind, GCancellable *cancellable);
void gs_shadows_free (GsShadows *self);

/* Refuses a @box that would take too long from the cell @from. */
gboolean gs_shadows_check_work (const GsShadows *self, GsCell from, GsBox box, GError **error);

/* An eye sees nothing outside its @box. */
void gs_shadows_add_eye (GsShadows *self, GsSpot from, GsBox box);

/* For the sight of @piece, or without one of the cell @from, over @box. A piece there is hidden
 * only as a whole. NULL past a limit. */
GsShadows *gs_shadows_new_for_sight (const GsMap *map, const GsPlace *piece, GsCell from, GsBox box,
                                     GCancellable *cancellable, GError **error);

/* Of a @cell on the map. Solid ground must hide the piece on it too. */
gboolean gs_shadows_hide (GsShadows *self, GsCell cell);

typedef gboolean (*GsCellTest) (GsCell cell, gpointer user_data);

/* Sets each cell of @box in @layer to 1 if it passes @test, and else to 0. */
void gs_mark_cells (GsLayer *layer, GsBox box, GsCellTest test, gpointer user_data,
                    GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsShadows, gs_shadows_free)
