/* Whose reach a piece on the move leaves, asked of many steps. */
#pragma once

#include "core/search/body.h"

typedef struct _GsThreats GsThreats;

/* Borrows @body. */
GsThreats *gs_threats_new (const GsBody *body);
void gs_threats_free (GsThreats *self);

/* How many foes have the mover in reach with its own cell at @from, and not at @to. */
int gs_threats_count_left (const GsThreats *self, GsCell from, GsCell to);
