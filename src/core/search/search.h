/* A board with the quickest cost field that applies to it. docs/search.md has the whole picture. */
#pragma once

#include "core/search/cost-field.h"

typedef struct
{
  GsBoard *board;
  GsCostField *field;
  gboolean counts_turns; /* the field is that of turns.h */
  GsCell origin;
  GsArrivals starts; /* the ways of having got to the origin */
} GsSearch;

/* Borrows @prices. @corridor may be NULL. @counts_turns needs GS_SHORTCUT_TURNS. */
GsSearch *gs_search_new (const GsPrices *prices, GsCell origin, const GsArrivals *starts,
                         const GsCorridor *corridor, gboolean counts_turns);
void gs_search_free (GsSearch *self);

gboolean gs_search_began_with (const GsSearch *self, GsCell origin, const GsArrivals *starts);

/* The best arrival so far for a route to end with, at any of @ends. FALSE if there is none. */
gboolean gs_search_find_best (const GsSearch *self, const GsCell *ends, guint n_ends,
                              GsArrival *best);

/* Whether such an @arrival is final, and all that are as good. */
gboolean gs_search_is_settled (const GsSearch *self, const GsArrival *arrival);

/* Goes on until the best is final for @ends, which are GsCell. FALSE if it has not come to that
 * within about @most_cells in all, or when cancelled. */
gboolean gs_search_settle (GsSearch *self, const GArray *ends, gint64 most_cells,
                           GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSearch, gs_search_free)
