/* The rounded labels that name outlines. Each takes the best free place that it is offered.
 *
 * All of the viewport counts, not just the part being drawn, so that every part puts a pill in the
 * same place.
 */
#pragma once

#include "paint/map/pass.h"

typedef struct
{
  const GsPass *pass;
  double height;
  GArray *obstacles; /* GsPatch: markers, names, the lines between markers, and earlier pills */
  GsPatch pill;      /* the one being placed */
  double least_miss; /* of the places that it has been offered */
} GsPills;

GsPills gs_pills_begin (const GsPass *pass);
void gs_pills_clear (GsPills *self);

/* Starts on the next pill. It holds the pass's text until it is drawn. */
void gs_pills_set_text (GsPills *self, const char *text);

/* @miss says how far @at is from where the pill is wanted. */
void gs_pills_offer (GsPills *self, GsPoint at, double miss);

/* FALSE, and nothing is drawn, if none of the places was free. */
gboolean gs_pills_draw (GsPills *self, GsColour colour);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsPills, gs_pills_clear)
