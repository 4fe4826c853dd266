/* All of a palette's entry but its name and colour, for the editor's rows and a file's members. */
#pragma once

#include "core/base/setting.h"
#include "core/map/palette.h"

/* The owner of both is a GsTerrain. */
extern const GsSetting gs_terrain_settings[];
extern const GsSetting gs_feature_settings[];

/* "half cover", untranslated; NULL if it gives none. */
const char *gs_terrain_describe_cover (const GsTerrain *entry);
