/* The terrains that cells can have, or the features that edges can have: the two are alike. */
#pragma once

#include "core/base/amount.h"
#include "core/base/setting.h"

/* The small signs that tell terrains apart without colour. */
typedef enum
{
  GS_MARK_BY_NAME, /* whichever the terrain's name suggests */
  GS_MARK_NONE,
  GS_MARK_TREE,
  GS_MARK_TREES,
  GS_MARK_GRASS,
  GS_MARK_HILLS,
  GS_MARK_MOUNTAIN,
  GS_MARK_WAVES,
  GS_MARK_MARSH,
  GS_MARK_DOTS,
  GS_MARK_ROCKS,
  GS_MARK_SNOW,
  GS_MARK_CLOUD,
  GS_MARK_PAVING,
  GS_MARK_RAILS,
  GS_MARK_HOUSE,
  GS_MARK_RING,
  GS_MARK_CROSS, /* from here on they warn, and are drawn even beside a name or a route */
  GS_MARK_WARNING,
  GS_MARK_RINGED_CROSS,
  GS_MARK_RINGED_WARNING,
  GS_MARK_STRUCK_RING,
} GsTerrainMark;

#define GS_N_MARKS (GS_MARK_STRUCK_RING + 1)

extern const GsChoice gs_mark_choices[];

/* The least cover that it gives to a target behind it. */
typedef enum
{
  GS_GIVES_NO_COVER,
  GS_GIVES_HALF_COVER,
  GS_GIVES_THREE_QUARTERS_COVER,
} GsGivenCover;

typedef struct
{
  const char *name; /* as stored; show it through gs_name_to_display() */
  guint32 colour;   /* 0xRRGGBB */
  GsAmount cost;    /* of entering a terrain, or the extra for crossing an edge feature */
  gboolean blocks_movement;
  gboolean blocks_sight;
  GsTerrainMark mark; /* as chosen; gs_terrain_get_mark() has the one in force */

  gboolean ends_move; /* per turn: to enter or cross it ends the turn */
  GsGivenCover gives_cover;

  /* Of terrains. */
  int height;            /* in levels above its cell; 0 for endlessly tall */
  int depth;             /* in levels: how far below its cell a walker stands; negative on a deck */
  int clearance;         /* of a deck: the levels down to the ground beneath, if not -depth */
  int obscures;          /* points toward the map's limit on sight */
  gboolean counts_apart; /* its points go into a second sum, which has the same limit */
  gboolean hides_inside; /* what stands in it cannot be seen, nor see */
  gboolean no_halt;      /* no turn may end on it */

  /* Of features: it leads across its edge, and its cost takes the place of a dearer terrain's. */
  gboolean is_way;
  gboolean is_door; /* see doors.h */
  gboolean is_open;
  gboolean is_secret; /* see handout.h */
} GsTerrain;

/* The levels from a deck down to the ground beneath it; 0 for a terrain that is no deck. */
static inline int
gs_terrain_get_clearance (const GsTerrain *terrain)
{
  return terrain->clearance > 0 ? terrain->clearance : MAX (-terrain->depth, 0);
}

/* How deep the water is, also beneath a deck; 0 where there is none. */
static inline int
gs_terrain_get_water_depth (const GsTerrain *terrain)
{
  return terrain->depth + gs_terrain_get_clearance (terrain);
}

/* Walls and rock are solid, but neither fog nor pits. */
static inline gboolean
gs_terrain_is_solid (const GsTerrain *terrain)
{
  return terrain->blocks_movement && terrain->blocks_sight;
}

/* A window is solid, but not an arrow slit, which only gives cover. */
static inline gboolean
gs_feature_is_solid (const GsTerrain *feature)
{
  return feature->blocks_sight
         || (feature->blocks_movement && feature->gives_cover == GS_GIVES_NO_COVER);
}

/* Trees for "Old forest", and none for a name without a known word. The same in every locale. */
GsTerrainMark gs_mark_for_name (const char *name);

/* Never GS_MARK_BY_NAME. */
GsTerrainMark gs_terrain_get_mark (const GsTerrain *terrain);

/* Whether its mark is another than its name suggests. Only then do files hold it. */
gboolean gs_terrain_has_own_mark (const GsTerrain *terrain);

/* Whether they differ in no more than name, colour, mark and secrecy. */
gboolean gs_terrain_same_effect (const GsTerrain *a, const GsTerrain *b);

/* Whether they differ in no more than name. */
gboolean gs_terrain_is_alike (const GsTerrain *a, const GsTerrain *b);

/* Entries are numbered from 1, as they are in a layer, where 0 means that nothing is painted. */
typedef struct _GsPalette GsPalette;

GsPalette *gs_palette_new (void);
GsPalette *gs_palette_new_standard_terrains (void);
GsPalette *gs_palette_new_standard_features (void);
GsPalette *gs_palette_copy (const GsPalette *self);
void gs_palette_free (GsPalette *self);
gboolean gs_palette_equal (const GsPalette *a, const GsPalette *b);

guint16 gs_palette_count (const GsPalette *self);

/* Good until the palette next changes. */
const GsTerrain *gs_palette_get (const GsPalette *self, guint16 id);

/* Both copy @entry. Adding returns the new id, or 0 past GS_MAX_TERRAINS. */
guint16 gs_palette_add (GsPalette *self, const GsTerrain *entry, GError **error);
void gs_palette_set (GsPalette *self, guint16 id, const GsTerrain *entry);

/* Later entries move down by one. A map's own go through gs_map_remove_terrain(). */
void gs_palette_remove (GsPalette *self, guint16 id);

/* The first entry stored or shown as @name in any letter case, or 0. */
guint16 gs_palette_find_name (const GsPalette *self, const char *name);

/* The same, or else the first whose name is its plural or its singular. */
guint16 gs_palette_find_word (const GsPalette *self, const char *name);

/* The first passable entry of that cost, or 0. */
guint16 gs_palette_find_cost (const GsPalette *self, GsAmount cost);

/* The first entry that has that cost and no other effect. Adds one, named after it, if need be. */
guint16 gs_palette_ensure_cost (GsPalette *self, GsAmount cost, GError **error);
gboolean gs_terrain_is_named_after_cost (const GsTerrain *terrain);

/* A colour for the next entry, well apart from those suggested before it. */
guint32 gs_palette_suggest_colour (const GsPalette *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPalette, gs_palette_free)
