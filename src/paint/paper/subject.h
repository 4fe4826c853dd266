/* What goes on paper: a block of a map's cells, with the answers that are to be drawn on it.
 *
 * A subject owns all that it needs and never changes, so any thread may draw it.
 */
#pragma once

#include "core/scene.h"
#include "paint/paper/options.h"

typedef struct
{
  GsScene scene; /* the bounds of its map are the block */
  gboolean shows_legend;
  gboolean is_blank; /* bare grid paper, whose cells stand for no length */
} GsSubject;

typedef struct
{
  const GsMap *map;
  const GsLayer *area; /* or NULL */
  GsBox block;         /* empty for the whole map, with all that is shown on it */
  GsShown shown;
  gint64 turns;
  gboolean is_blank;
} GsSubjectRequest;

/* Runs the searches that the request needs. NULL past a limit, or when stopped. */
GsSubject *gs_subject_new (const GsSubjectRequest *request, const GsStopFlag *stop, GError **error);
GsSubject *gs_subject_ref (GsSubject *self);
void gs_subject_unref (GsSubject *self);

/* So many cells from the map's first on. For blank paper that is 0,0, or 1,1 with labels. */
GsBox gs_subject_choose_block (const GsMap *map, gboolean is_blank, gint64 columns, gint64 rows);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSubject, gs_subject_unref)
