#include "config.h"

#include "core/map/mark.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_WORDS 8 /* of a name, that are looked at */
#define MAX_NAME_LENGTH 80

const GsChoice gs_mark_choices[] = {
  { "auto", N_ ("By Name") },      { "none", N_ ("None") },     { "tree", N_ ("Tree") },
  { "trees", N_ ("Trees") },       { "grass", N_ ("Grass") },   { "hills", N_ ("Hills") },
  { "mountain", N_ ("Mountain") }, { "waves", N_ ("Waves") },   { "marsh", N_ ("Marsh") },
  { "dots", N_ ("Dots") },         { "rocks", N_ ("Rocks") },   { "snow", N_ ("Snow") },
  { "cloud", N_ ("Cloud") },       { "paving", N_ ("Paving") }, { "house", N_ ("House") },
  { "ring", N_ ("Ring") },         { "cross", N_ ("Cross") },   { NULL },
};

/* Words and pairs of words between commas, without accents, in English and then in the languages
 * of the translations. The first line to match wins, so that a forest road is a road. */
static const struct
{
  GsTerrainMark mark;
  const char *words;
} hints[] = {
  { GS_MARK_PAVING,
    ",road,highway,street,bridge,pavement,strasse,brucke,route,pont,camino,puente," },
  { GS_MARK_HOUSE, ",building,house,village,town,city,industry,haus,dorf,stadt,ville,ciudad," },
  { GS_MARK_TREE, ",light wood,light forest,light jungle,tree,orchard,baum,arbre,arbol," },
  { GS_MARK_MOUNTAIN, ",mountain,peak,volcano,berg,berge,gebirge,montagne,montana," },
  { GS_MARK_MARSH, ",swamp,marsh,bog,wetland,mud,sumpf,moor,marais,pantano," },
  { GS_MARK_TREES, ",forest,wood,woodland,jungle,fir,wald,dschungel,foret,bois,bosque,selva," },
  { GS_MARK_HILLS, ",hill,dune,hugel,colline,colina," },
  { GS_MARK_SNOW, ",snow,ice,glacier,tundra,schnee,eis,neige,glace,nieve,hielo," },
  { GS_MARK_WAVES, ",water,sea,ocean,lake,river,coast,coastal,rapid,torrent,shallow,"
                   "wasser,meer,see,fluss,eau,mer,lac,riviere,agua,mar,lago,rio," },
  { GS_MARK_CLOUD, ",fog,mist,smoke,cloud,geyser,nebel,rauch,brouillard,fumee,niebla,humo," },
  { GS_MARK_DOTS, ",light rough,bad footing,amber zone,sand,desert,beach,wuste,sable,desierto," },
  { GS_MARK_CROSS, ",near impassable,red zone,lava,magma," },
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
