/* What the page that shows has to export or print. All but the answer is borrowed.
 *
 * A page with something new to give adds a member here, and the panels that can use it take it
 * from there. export-dialog.c lists the panels.
 */
#pragma once

#include "core/answer/answer.h"
#include "core/points/point-grid.h"
#include "paint/base/viewport.h"

typedef struct
{
  const char *title; /* of the document, for the names of files; or NULL */

  /* The Measure page. Otherwise the answer is NULL. */
  GsAnswer *answer; /* what the map shows */
  const GsViewport *viewport;
  GsPlaceTable *table; /* that Details shows, or NULL */
  GsFigure figure;

  /* The Coordinates page. Otherwise NULL. */
  const GsPointGrid *grid;
} GsPageContents;

static inline void
gs_page_contents_clear (GsPageContents *self)
{
  g_clear_pointer (&self->answer, gs_answer_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsPageContents, gs_page_contents_clear)
