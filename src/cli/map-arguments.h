/* The options that all map commands take. */
#pragma once

#include "cli/command.h"
#include "cli/report.h"
#include "core/answer/answer.h"

typedef struct
{
  GsScenario *scenario;
  GFile *file;        /* of --map, or NULL */
  GPtrArray *sources; /* GFiles: the preset's, and all that an import read */
  gboolean wants_json;
  GStrv stops; /* what was given for --from, --to and --via */

  /* Set by a command that takes --grid rectangle, for which the map has squares. */
  gboolean takes_rectangles;
  gboolean is_rectangular;
} GsMapArguments;

/* gs_command_parse(), with --preset, --map, the map's settings, --from, --to,
 * --via and --json. Prints the file's warnings. */
gboolean gs_command_parse_map (GsCommandLine *line, const GOptionEntry *entries,
                               GsMapArguments *arguments, GError **error);

/* Prints what @func reports of the answer. Fails unless that has all that is @shown. */
typedef void (*GsReportAnswerFunc) (GsReport *report, const GsAnswer *answer);
gboolean gs_map_arguments_answer (const GsMapArguments *arguments, GsShown shown,
                                  GsReportAnswerFunc func, GError **error);

/* Warns if @text, which may be NULL, names one cell of the map and spells another. */
void gs_map_arguments_warn_of_clash (const GsMapArguments *arguments, const char *text);

/* Has the territory shared between @names, unless that is NULL. */
gboolean gs_map_arguments_take_rivals (const GsMapArguments *arguments, char **names,
                                       GError **error);

/* Refuses an --output that is one of the command's inputs. A command that @saves_map as a .gridstep
 * file may replace the .gridstep file that it read. */
gboolean gs_map_arguments_check_output (const GsMapArguments *arguments, GFile *output,
                                        gboolean saves_map, GError **error);

void gs_map_arguments_clear (GsMapArguments *arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsMapArguments, gs_map_arguments_clear)
