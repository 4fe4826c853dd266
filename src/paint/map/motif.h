/* A small line drawing that is repeated at many places: a wall on one side of a cell, or a tree. */
#pragma once

#include "paint/map/pass.h"

/* All zero to begin with. */
typedef struct
{
  cairo_path_t *path; /* about the origin; needed once there are places */
  GsPoint *places;    /* NULL for none; no GArray, because adding to it is a hot loop */
  gsize n_places;
  gsize room;
  gboolean is_snapped; /* it may move by half a pixel, so that all copies look alike */
} GsMotif;

static inline void
gs_motif_add (GsMotif *self, GsPoint place)
{
  if (self->n_places == self->room)
    {
      self->room = MAX (2 * self->room, 64);
      self->places = g_renew (GsPoint, self->places, self->room);
    }
  self->places[self->n_places++] = place;
}

void gs_motif_clear (GsMotif *self);

/* Takes the path that has been traced on @cr. */
void gs_motif_take_path (GsMotif *self, cairo_t *cr);

/* Strokes every copy of @count motifs as one path, by the quicker of the next two ways. */
void gs_motifs_stroke (const GsPass *pass, const GsMotif *motifs, gsize count, GsColour colour,
                       double width);

void gs_motifs_stroke_plainly (const GsPass *pass, const GsMotif *motifs, gsize count,
                               GsColour colour, double width);

/* Draws each motif once for each offset within a pixel, and copies that. cairo would sort all the
 * lines against each other, which is slow once there are thousands. Not for a vector medium,
 * nor for large motifs. */
void gs_motifs_stamp (const GsPass *pass, const GsMotif *motifs, gsize count, GsColour colour,
                      double width);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsMotif, gs_motif_clear)
