/* The parts of a .gridstep file. Each reads and writes some members of the outermost object. */
#pragma once

#include "core/base/setting.h"
#include "core/map/scenario.h"
#include "io/base/json-members.h"
#include "io/base/json-text.h"

typedef struct
{
  /* @scenario holds the parts before this one. Members that are absent leave it as it is. */
  gboolean (*read) (GsScenario *scenario, json_t *root, GError **error);
  void (*write) (GsJsonWriter *writer, const GsScenario *scenario);
} GsJsonPart;

extern const GsJsonPart gs_rules_part;
extern const GsJsonPart gs_stops_part;
extern const GsJsonPart gs_overlays_part;
extern const GsJsonPart gs_places_part;
extern const GsJsonPart gs_paint_part;
extern const GsJsonPart gs_picture_part;

/* Refuses a member that is neither a line of @table nor among @other_keys, which may be NULL. */
gboolean gs_members_check_table (json_t *object, const GsSetting *table,
                                 const char *const *other_keys, GError **error);

/* The same, and sets each line of @table that @object has; any value may be given as text. */
gboolean gs_members_read_settings (json_t *object, const GsSetting *table, gpointer owner,
                                   const char *const *other_keys, GError **error);

/* The same, but other members are let be, a flag must be true or false, and text must be a
 * string, which @owner borrows. */
gboolean gs_members_read_fields (json_t *object, const GsSetting *table, gpointer owner,
                                 GError **error);

/* Writes each line of @table in which @owner differs from @defaults. Flags and counts are bare. */
void gs_json_write_fields (GsJsonWriter *writer, const GsSetting *table, gconstpointer owner,
                           gconstpointer defaults);

/* A line with the setting's key and its value as text. */
void gs_json_write_setting (GsJsonWriter *writer, const GsSetting *setting, gconstpointer owner);
