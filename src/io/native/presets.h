/* Starting values for games: those that come with Gridstep, and the user's own. */
#pragma once

#include "core/map/scenario.h"

#define GS_DEFAULT_PRESET "skirmish" /* has the rules of gs_scenario_new() */

typedef struct
{
  char *id;
  char *name;        /* ready to show */
  char *description; /* what it does and does not model; ready to show */
  char *notice; /* how a file that is not sound Unicode was read, or NULL; ends the description */
  gboolean is_users_own;
  GsScenario *scenario; /* has no artwork, and its preset field is the id */
} GsPreset;

/* Reads a preset file, as one of the user's own. */
GsPreset *gs_preset_from_json (const char *id, GBytes *json, GError **error);
void gs_preset_free (GsPreset *self);

/* Every GsPreset: the built-in ones, skirmish first, and then the user's by name. A damaged file
 * is skipped, and a message about it is added to @problems, an array of strings, if given. */
GPtrArray *gs_presets_load (GPtrArray *problems);

/* NULL, with an error that lists the ids, for an unknown one. */
const GsPreset *gs_presets_find (const GPtrArray *presets, const char *id, GError **error);

/* Where the user's own preset of this id is, or would be. */
GFile *gs_preset_get_file (const char *id);

/* Saves the rules and markers of @scenario, and returns the id. A sound preset of the user's that
 * has this name already is replaced; a damaged file never is. */
char *gs_preset_save (const char *name, const GsScenario *scenario, GError **error);

/* For the user's own. The id stays the same. */
gboolean gs_preset_rename (const GsPreset *preset, const char *name, GError **error);
gboolean gs_preset_delete (const GsPreset *preset, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPreset, gs_preset_free)
