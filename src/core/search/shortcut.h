/* Whether a shortcut gives the answer of the general search. No shortcut judges that for itself,
 * so a new rule of movement is weighed against all of them in this one place.
 */
#pragma once

#include "core/search/prices.h"

/* In ticks: the prices that a search can keep in a byte, with a bucket for each, lie below this. */
#define GS_SMALL_PRICE 255

typedef enum
{
  GS_SHORTCUT_FORMULA,          /* open-ground.c, for any stops */
  GS_SHORTCUT_STRAIGHT_FORMULA, /* the same, where each leg keeps to a row or a column */
  GS_SHORTCUT_CORRIDOR,         /* corridor.c */
  GS_SHORTCUT_KINDS,            /* step-kinds.c and large-kinds.c */
  GS_SHORTCUT_FLOOD,            /* flood.c */
  GS_SHORTCUT_TURNS,            /* turns.c */
} GsShortcut;

gboolean gs_shortcut_applies (GsShortcut shortcut, const GsPrices *prices);
