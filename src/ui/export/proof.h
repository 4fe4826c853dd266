/* A trial run of some choices for paper: their subject, layout and a picture of it. */
#pragma once

#include "ui/export/print-form.h"

#define GS_ALL_PAGES (-1)

typedef struct
{
  GsSubject *subject; /* NULL for no proof */
  GsLayout layout;
  int page; /* the one pictured, or GS_ALL_PAGES */
  GdkTexture *picture;
} GsProof;

/* Gives an empty proof its subject and layout. Blocks while searches run, which a @known subject,
 * if given, saves. */
gboolean gs_proof_lay_out (GsProof *self, const GsPrintChoices *choices, GsSubject *known,
                           GCancellable *cancellable, GError **error);

/* Then its picture, of at most @size device pixels: of @page if there is such a page among
 * several, or else of all. */
void gs_proof_draw (GsProof *self, int page, GsPoint size, GCancellable *cancellable);

/* "6 pages · 20 × 13 cells of 25.4 mm", and any advice on saving paper. */
char *gs_proof_describe (const GsProof *self);

void gs_proof_clear (GsProof *self);
