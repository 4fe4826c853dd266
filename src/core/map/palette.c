#include "config.h"

#include "core/map/palette.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_WORDS 8 /* of a name, that are looked at */
#define MAX_NAME_LENGTH 80

struct _GsPalette
{
  GArray *entries; /* GsTerrain, each owning its name */
};

static const GsTerrain standard_terrains[] = {
  { NC_ ("name", "Road"), 0xe8d2a2, { 1, 2 } },
  { NC_ ("name", "Clear"), 0xf4f6ec, { 1, 1 } },
  { NC_ ("name", "Light rough"), 0xd3e2a4, { 3, 2 } },
  { NC_ ("name", "Difficult"), 0xa5cf98, { 2, 1 } },
  { NC_ ("name", "Severe"), 0x9ec2de, { 3, 1 } },
  { NC_ ("name", "Near-impassable"), 0xd9a0a8, { 5, 1 } },
  { NC_ ("name", "Blocked"), 0xb4b2ae, { 1, 1 }, TRUE, TRUE },
};

static const GsTerrain standard_features[] = {
  { NC_ ("name", "Wall"), 0x3d3846, { 0, 1 }, TRUE, TRUE },
  { NC_ ("name", "Window"), 0x2fa3b5, { 0, 1 }, TRUE, FALSE },
  { NC_ ("name", "River"), 0x3584e4, { 1, 1 } },
};

static void
clear_entry (gpointer data)
{
  GsTerrain *entry = data;

  g_free ((char *) entry->name);
}

static GsPalette *
palette_new_from (const GsTerrain *entries, gsize count)
{
  GsPalette *self = g_new (GsPalette, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (GsTerrain));
  g_array_set_clear_func (self->entries, clear_entry);
  for (gsize i = 0; i < count; i++)
    gs_palette_add (self, &entries[i], NULL);
  return self;
}

GsPalette *
gs_palette_new (void)
{
  return palette_new_from (NULL, 0);
}

GsPalette *
gs_palette_new_standard_terrains (void)
{
  return palette_new_from (standard_terrains, G_N_ELEMENTS (standard_terrains));
}

GsPalette *
gs_palette_new_standard_features (void)
{
  return palette_new_from (standard_features, G_N_ELEMENTS (standard_features));
}

GsPalette *
gs_palette_copy (const GsPalette *self)
{
  return palette_new_from ((const GsTerrain *) self->entries->data, self->entries->len);
}

void
gs_palette_free (GsPalette *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

guint16
gs_palette_count (const GsPalette *self)
{
  return (guint16) self->entries->len;
}

const GsTerrain *
gs_palette_get (const GsPalette *self, guint16 id)
{
  g_assert (id >= 1 && id <= self->entries->len);

  return &g_array_index (self->entries, GsTerrain, id - 1);
}

const GsChoice gs_mark_choices[] = {
  { "auto", N_ ("By Name") },
  { "none", N_ ("None") },
  { "tree", N_ ("Tree") },
  { "trees", N_ ("Trees") },
  { "grass", N_ ("Grass") },
  { "hills", N_ ("Hills") },
  { "mountain", N_ ("Mountain") },
  { "waves", N_ ("Waves") },
  { "marsh", N_ ("Marsh") },
  { "dots", N_ ("Dots") },
  { "rocks", N_ ("Rocks") },
  { "snow", N_ ("Snow") },
  { "cloud", N_ ("Cloud") },
  { "paving", N_ ("Paving") },
  { "rails", N_ ("Rails") },
  { "house", N_ ("House") },
  { "ring", N_ ("Ring") },
  { "cross", N_ ("Cross") },
  { "warning", N_ ("Warning") },
  { "ringed-cross", N_ ("Ringed Cross") },
  { "ringed-warning", N_ ("Ringed Warning") },
  { "struck-ring", N_ ("Struck Ring") },
  { NULL },
};

/* Words and pairs of words between commas, without accents, in English and then in the languages
 * of the translations. The first line to match wins, so that a forest road is a road. */
static const struct
{
  GsTerrainMark mark;
  const char *words;
} hints[] = {
  { GS_MARK_RAILS, ",rail,railway,railroad,eisenbahn,gleis,voie ferree,ferrocarril," },
  { GS_MARK_PAVING,
    ",road,highway,street,bridge,pavement,strasse,brucke,route,pont,camino,puente," },
  { GS_MARK_HOUSE, ",building,house,village,town,city,industry,haus,dorf,stadt,ville,ciudad," },
  { GS_MARK_TREE, ",light wood,light forest,light jungle,tree,orchard,baum,arbre,arbol," },
  { GS_MARK_MOUNTAIN, ",mountain,peak,volcano,berg,berge,gebirge,montagne,montana," },
  { GS_MARK_MARSH, ",swamp,marsh,bog,wetland,mud,mangrove,sumpf,moor,marais,pantano," },
  { GS_MARK_TREES, ",forest,wood,woodland,jungle,fir,forested,wooded,taiga,"
                   "wald,dschungel,foret,bois,bosque,selva," },
  { GS_MARK_HILLS, ",hill,dune,hugel,colline,colina," },
  { GS_MARK_SNOW, ",snow,ice,glacier,tundra,schnee,eis,neige,glace,nieve,hielo," },
  { GS_MARK_WAVES, ",water,sea,ocean,lake,river,coast,coastal,rapid,torrent,shallow,"
                   "wasser,meer,see,fluss,eau,mer,lac,riviere,agua,mar,lago,rio," },
  { GS_MARK_CLOUD, ",fog,mist,smoke,cloud,geyser,nebel,rauch,brouillard,fumee,niebla,humo," },
  { GS_MARK_DOTS, ",light rough,bad footing,sand,desert,beach,wuste,sable,desierto," },
  { GS_MARK_CROSS, ",near impassable,red zone,lava,magma," },
  { GS_MARK_WARNING, ",amber zone," },
  { GS_MARK_STRUCK_RING, ",no fuel," },
  { GS_MARK_ROCKS, ",greater difficult,severe,rough,rubble,scree,geroll,eboulis,escombro," },
  { GS_MARK_GRASS, ",difficult,bush,bushes,brush,brushland,scrub,heath,heide,lande,matorral," },
  { GS_MARK_RING, ",pit,world,planet,welt,monde,mundo," },
};

/* The first line that has @phrase or its singular, or one past the last. */
static gsize
find_hint (const char *phrase)
{
  const int stem = (int) strlen (phrase) - g_str_has_suffix (phrase, "s");
  g_autofree char *whole = g_strdup_printf (",%s,", phrase);
  g_autofree char *singular = g_strdup_printf (",%.*s,", stem, phrase);
  gsize i = 0;

  while (i < G_N_ELEMENTS (hints) && strstr (hints[i].words, whole) == NULL
         && strstr (hints[i].words, singular) == NULL)
    i++;
  return i;
}

GsTerrainMark
gs_mark_for_name (const char *name)
{
  g_return_val_if_fail (name != NULL, GS_MARK_NONE);

  g_autofree char *start = g_utf8_make_valid (name, (gssize) strnlen (name, MAX_NAME_LENGTH));
  g_autofree char *ascii = g_str_to_ascii (start, "C");
  g_auto (GStrv) words = g_str_tokenize_and_fold (ascii, "C", NULL);
  gsize best = G_N_ELEMENTS (hints);

  for (int i = 0; i < MAX_WORDS && words[i] != NULL; i++)
    {
      g_autofree char *pair = g_strjoin (" ", words[i], words[i + 1], NULL);
      const gsize alone = find_hint (words[i]);
      const gsize paired = find_hint (pair);

      best = MIN (best, MIN (alone, paired));
    }
  return best < G_N_ELEMENTS (hints) ? hints[best].mark : GS_MARK_NONE;
}

GsTerrainMark
gs_terrain_get_mark (const GsTerrain *terrain)
{
  g_return_val_if_fail (terrain != NULL, GS_MARK_NONE);

  return terrain->mark != GS_MARK_BY_NAME ? terrain->mark : gs_mark_for_name (terrain->name);
}

gboolean
gs_terrain_has_own_mark (const GsTerrain *terrain)
{
  g_return_val_if_fail (terrain != NULL, FALSE);

  return terrain->mark != GS_MARK_BY_NAME && terrain->mark != gs_mark_for_name (terrain->name);
}

gboolean
gs_terrain_same_effect (const GsTerrain *a, const GsTerrain *b)
{
  return gs_amount_equal (a->cost, b->cost) && a->blocks_movement == b->blocks_movement
         && a->blocks_sight == b->blocks_sight && a->height == b->height && a->depth == b->depth
         && a->obscures == b->obscures && a->hides_inside == b->hides_inside
         && a->no_halt == b->no_halt && a->is_way == b->is_way && a->is_door == b->is_door
         && a->is_open == b->is_open && a->clearance == b->clearance && a->ends_move == b->ends_move
         && a->counts_apart == b->counts_apart && a->gives_cover == b->gives_cover;
}

gboolean
gs_terrain_is_alike (const GsTerrain *a, const GsTerrain *b)
{
  /* Finding a mark by name is slow, so it is left out where it cannot differ. */
  const gboolean same_mark = (a->mark == b->mark && g_str_equal (a->name, b->name))
                             || gs_terrain_get_mark (a) == gs_terrain_get_mark (b);

  return same_mark && a->colour == b->colour && a->is_secret == b->is_secret
         && gs_terrain_same_effect (a, b);
}

gboolean
gs_palette_equal (const GsPalette *a, const GsPalette *b)
{
  if (gs_palette_count (a) != gs_palette_count (b))
    return FALSE;
  for (guint16 id = 1; id <= gs_palette_count (a); id++)
    if (!g_str_equal (gs_palette_get (a, id)->name, gs_palette_get (b, id)->name)
        || !gs_terrain_is_alike (gs_palette_get (a, id), gs_palette_get (b, id)))
      return FALSE;
  return TRUE;
}

static GsTerrain
copy_entry (const GsTerrain *entry)
{
  GsTerrain copy = *entry;

  copy.name = g_strdup (entry->name);
  return copy;
}

guint16
gs_palette_add (GsPalette *self, const GsTerrain *entry, GError **error)
{
  if (self->entries->len == GS_MAX_TERRAINS)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("A map can have at most 4,096 terrains"));
      return 0;
    }

  const GsTerrain copy = copy_entry (entry);

  g_array_append_val (self->entries, copy);
  return gs_palette_count (self);
}

void
gs_palette_set (GsPalette *self, guint16 id, const GsTerrain *entry)
{
  g_return_if_fail (id >= 1 && id <= self->entries->len);

  GsTerrain *stored = &g_array_index (self->entries, GsTerrain, id - 1);
  const GsTerrain copy = copy_entry (entry);

  clear_entry (stored);
  *stored = copy;
}

void
gs_palette_remove (GsPalette *self, guint16 id)
{
  g_array_remove_index (self->entries, id - 1U);
}

guint16
gs_palette_find_name (const GsPalette *self, const char *name)
{
  for (guint16 id = 1; id <= gs_palette_count (self); id++)
    if (gs_name_matches (gs_palette_get (self, id)->name, name))
      return id;

  for (guint16 id = 1; id <= gs_palette_count (self); id++)
    if (gs_name_matches (gs_name_to_display (gs_palette_get (self, id)->name), name))
      return id;
  return 0;
}

guint16
gs_palette_find_word (const GsPalette *self, const char *name)
{
  guint16 found = gs_palette_find_name (self, name);

  for (guint16 id = 1; found == 0 && id <= gs_palette_count (self); id++)
    if (gs_name_resembles (gs_palette_get (self, id)->name, name))
      found = id;
  return found;
}

guint16
gs_palette_find_cost (const GsPalette *self, GsAmount cost)
{
  for (guint16 id = 1; id <= gs_palette_count (self); id++)
    {
      const GsTerrain *entry = gs_palette_get (self, id);

      if (!entry->blocks_movement && gs_amount_equal (entry->cost, cost))
        return id;
    }
  return 0;
}

/* Has no words in it, so that it needs no translating. */
static char *
name_after_cost (GsAmount cost)
{
  g_autofree char *number = gs_amount_to_text (cost);

  return g_strconcat ("× ", number, NULL);
}

guint16
gs_palette_ensure_cost (GsPalette *self, GsAmount cost, GError **error)
{
  for (guint16 id = 1; id <= gs_palette_count (self); id++)
    if (gs_terrain_same_effect (gs_palette_get (self, id), &(GsTerrain){ .cost = cost }))
      return id;

  g_autofree char *name = name_after_cost (cost);

  return gs_palette_add (self, &(GsTerrain){ name, gs_palette_suggest_colour (self), cost }, error);
}

gboolean
gs_terrain_is_named_after_cost (const GsTerrain *terrain)
{
  g_autofree char *name = name_after_cost (terrain->cost);

  return g_str_equal (terrain->name, name);
}

guint32
gs_palette_suggest_colour (const GsPalette *self)
{
  /* Turning the hue by the golden angle never comes back to the same pastel. */
  const double hue = 2.399963 * gs_palette_count (self);
  guint32 colour = 0;

  for (int channel = 0; channel < 3; channel++)
    colour = colour << 8 | (guint32) lround (196 + 40 * cos (hue - channel * 2 * G_PI / 3));
  return colour;
}
