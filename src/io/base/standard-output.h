/* Notices when what a program printed was lost, as on a full disk. */
#pragma once

/* From now on the program ends with a message and status 1 if a write to standard output failed.
 * This covers --help, which GLib prints and exits from. */
void gs_watch_standard_output (void);
