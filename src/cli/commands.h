/* The list of commands. */
#pragma once

/* Runs the one that argv[1] names, and returns the exit status. */
int gs_commands_run (int argc, char **argv);

/* The translated line that says what a command does. */
const char *gs_commands_get_summary (const char *name);
