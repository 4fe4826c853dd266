/* What the spare columns of a list tell about its grid. Gridstep's own export has them all. */
#pragma once

#include "core/map/scenario.h"
#include "io/base/opened-map.h"

typedef enum
{
  GS_CLUE_Q,
  GS_CLUE_R,
  GS_CLUE_LABEL,
  GS_CLUE_Y,
  GS_CLUE_DISTANCE,
  GS_CLUE_MAP_DISTANCE,
  GS_N_CLUES,
} GsClue;

/* Their headings. */
extern const char *const gs_clue_names[GS_N_CLUES];

typedef struct _GsClues GsClues;

GsClues *gs_clues_new (gboolean is_export);
void gs_clues_free (GsClues *self);

/* @shown is the cell's column and row as the sheet has them. A missing field is "". */
void gs_clues_add (GsClues *self, GsCell shown, const char *const fields[GS_N_CLUES]);

/* Sets as much of the grid, numbering and scale as they tell. FALSE if the grid is not among it. */
gboolean gs_clues_apply (const GsClues *self, GsOpenedMap *opened);

/* The cell that an export's distances are from, as the sheet has it. */
gboolean gs_clues_get_start (const GsClues *self, GsCell *shown);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsClues, gs_clues_free)
