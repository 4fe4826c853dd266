/* Reads an imported file again, with other choices, in another thread. */
#pragma once

#include "io/base/opened-map.h"

/* Those that spreadsheets and editors commonly save in. */
extern const GsChoice gs_encoding_choices[];

/* A copy that holds its own references, and has no cancellable. */
GsMapSource *gs_map_source_copy (const GsMapSource *source);
void gs_map_source_free (GsMapSource *source);

/* The data of a GsJob, with its two functions. */
typedef struct
{
  GsMapSource *source;
  GsOpenedMap *opened;
} GsRereading;

void gs_rereading_run (gpointer data, GCancellable *cancellable, GError **error);
void gs_rereading_clear (gpointer data);

/* Repeats in @fresh the edits that made @corrected of @as_read. Terrains are matched by name, or by
 * position where only their spelling can have changed. FALSE if an edited one is gone. */
gboolean gs_carry_corrections (const GsPalette *as_read, const GsPalette *corrected,
                               GsPalette *fresh, gboolean goes_by_position);
