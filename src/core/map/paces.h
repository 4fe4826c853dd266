/* The ways in which a mover can go, such as Walk and Fly: a GArray of GsPace, which may be empty.
 */
#pragma once

#include "core/base/setting.h"
#include "core/map/palette.h"

/* What a pace makes of the terrain or way of that name. */
typedef struct
{
  char *name;
  GsAmount cost; /* unless it is barred */
  gboolean is_barred;
} GsPaceCost;

typedef struct
{
  char *name;      /* as stored; show it through gs_name_to_display() */
  GsAmount points; /* per turn, unless it is a multiple; see gs_mover_get_points() */
  gboolean flies;  /* pays 1 a cell, and is stopped only by what blocks both movement and sight */
  gboolean leaps;  /* once a turn, over whatever is low enough */
  gboolean steps_backward;
  gboolean lands; /* may end a route on what it is barred from */
  GsAmount times; /* above 0: its points are this multiple of the base pace's, rounded up */
  GArray *costs;  /* GsPaceCost */
} GsPace;

/* Over a GsPace: all its fields but the name, the points and the costs. None is text. Files, the
 * editor, comparison and a change of preset all follow this table. */
extern const GsSetting gs_pace_fields[];

/* Has each of those at its default. */
extern const GsPace gs_blank_pace;

GArray *gs_paces_new (void);
GArray *gs_paces_copy (const GArray *paces);
gboolean gs_paces_equal (const GArray *a, const GArray *b);

/* Whether they agree in their points and in each of gs_pace_fields. */
gboolean gs_pace_same_fields (const GsPace *a, const GsPace *b);

static inline gboolean
gs_pace_is_multiple (const GsPace *self)
{
  return self->times.numerator > 0;
}

/* The new pace, good until @paces next changes; NULL past GS_MAX_PACES, or if @name is empty or
 * taken. */
GsPace *gs_paces_append (GArray *paces, const char *name, GsAmount points, GError **error);

/* The position of the pace stored or shown as @name in any letter case, or -1. */
int gs_paces_find (const GArray *paces, const char *name);

/* Where an entry of @before has another name in @after, its costs go with it. */
void gs_paces_follow_names (GArray *paces, const GsPalette *before, const GsPalette *after);

/* A pace that is barred from @ground, as a boat is, is barred from the terrains that @after adds.
 */
void gs_paces_follow_additions (GArray *paces, const GsPalette *before, const GsPalette *after,
                                guint16 ground);

/* NULL where the pace has nothing of its own to say about @entry. */
const GsPaceCost *gs_pace_find_cost (const GsPace *self, const GsTerrain *entry);

/* For a name that the pace does not have yet. */
void gs_pace_append_cost (GsPace *self, const char *name, GsAmount cost, gboolean is_barred);

/* Takes the place of any for the same name. */
void gs_pace_set_cost (GsPace *self, const char *name, GsAmount cost, gboolean is_barred);
void gs_pace_remove_cost (GsPace *self, const char *name);
