/* A trial run of some choices, off the main thread: their subject, layout and a picture of it. */
#pragma once

#include "ui/print/print-form.h"

#define GS_ALL_PAGES (-1)

typedef struct
{
  GsSubject *subject;
  GsLayout layout;
  int page; /* the one pictured, or GS_ALL_PAGES */
  GdkTexture *picture;
} GsProof;

/* Only the subject and the layout. Blocks while searches run. */
GsProof *gs_proof_lay_out (const GsPrintChoices *choices, GsSubject *known,
                           GCancellable *cancellable, GError **error);

/* Copies @choices. The picture is at most @size device pixels, and is of @page if there is such a
 * page among several. A @known subject, if given, saves running its searches again. */
void gs_proof_make (const GsPrintChoices *choices, GsSubject *known, int page, GsPoint size,
                    GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
GsProof *gs_proof_make_finish (GAsyncResult *result, GError **error);
void gs_proof_free (GsProof *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsProof, gs_proof_free)
