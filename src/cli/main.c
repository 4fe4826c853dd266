#include "config.h"

#include "cli/command.h"
#include "core/base/error.h"
#include "core/base/language.h"
#include "io/base/standard-output.h"

#include <glib/gi18n.h>

#define PROGRAM "gridstep-cli"

typedef enum
{
  EXIT_ANSWERED,
  EXIT_FILE_FAILED,
  EXIT_BAD_OPTION,
} ExitStatus;

typedef struct
{
  const char *name;
  GsCommandFunc *run;
  const char *summary;
} Command;

static const Command commands[] = {
  { "measure", gs_measure_command, N_ ("Distance, cost, turns and range band between two cells") },
  { "reach", gs_reach_command, N_ ("The cells that some turns of movement get to") },
  { "sight", gs_sight_command, N_ ("Whether one cell can see another") },
  { "area", gs_area_command, N_ ("The cells of a burst, ring, line or cone") },
  { "table", gs_table_command, N_ ("Distance, cost and turns between all places") },
  { "territory", gs_territory_command, N_ ("Who gets where first") },
  { "info", gs_info_command, N_ ("The grid, size and terrains of a map") },
  { "detect", gs_detect_command, N_ ("Find the grid that is drawn in a picture") },
  { "convert", gs_convert_command, N_ ("Write a map in another format") },
  { "render", gs_render_command, N_ ("Draw a map or grid paper as PNG, SVG or PDF") },
  { "points", gs_points_command, N_ ("The coordinates of a regular grid") },
  { "presets", gs_presets_command, N_ ("The presets, and what each one models") },
};

static const Command *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name))
      return &commands[i];
  return NULL;
}

static void
print_usage (void (*print) (const char *format, ...))
{
  print ("%s\n  " PROGRAM " %s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…]"), _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-9s %s\n", commands[i].name, _ (commands[i].summary));
  print ("\n%s\n", _ ("“gridstep-cli COMMAND --help” lists a command’s options, and “gridstep-cli "
                      "--version” gives the version."));
}

static ExitStatus
report_error (const GError *error)
{
  g_printerr (PROGRAM ": %s\n", error->message);
  if (error->domain == G_OPTION_ERROR
      || (error->domain == GS_ERROR && error->code != GS_ERROR_FORMAT))
    return EXIT_BAD_OPTION;
  return EXIT_FILE_FAILED;
}

static void
run (const Command *command, int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GArray) entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);

  g_option_context_set_summary (context, _ (command->summary));
  command->run (&(GsCommandLine){ argc, argv, context, entries, kept }, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  gs_language_init ();
  gs_watch_standard_output ();
  if (argc < 2)
    {
      print_usage (g_printerr);
      return EXIT_BAD_OPTION;
    }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[1]))
    {
      print_usage (g_print);
      return EXIT_ANSWERED;
    }
  if (g_str_equal (argv[1], "--version") || g_strcmp0 (argv[2], "--version") == 0)
    {
      g_print (PROGRAM " " GS_VERSION "\n");
      return EXIT_ANSWERED;
    }

  const Command *command = find_command (argv[1]);
  g_autofree char *name = g_utf8_make_valid (argv[1], -1);
  g_autofree char *full_name = g_strconcat (PROGRAM " ", name, NULL);

  g_set_prgname (full_name);
  if (command == NULL)
    gs_fail (&error, GS_ERROR_VALUE, _ ("“%s” is not a command: see “gridstep-cli --help”"), name);
  else
    run (command, argc - 1, argv + 1, &error);
  return error != NULL ? (int) report_error (error) : EXIT_ANSWERED;
}
