/* Nodes in the order of their keys, and of their coming where keys are equal: a radix heap.
 *
 * Keys lie from 0 to 2^96, and none may be below the last one that was looked at.
 */
#pragma once

#include "core/search/arrivals.h"

typedef struct _GsQueue GsQueue;

GsQueue *gs_queue_new (void);
void gs_queue_free (GsQueue *self);

void gs_queue_push (GsQueue *self, GsWide key, guint32 node);

/* The least key, or GS_NEVER when the queue is empty. */
GsWide gs_queue_peek (GsQueue *self);

/* Takes the node whose key has just been peeked at. */
guint32 gs_queue_pop (GsQueue *self);
