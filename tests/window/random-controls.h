/* Works whatever controls a window shows, as a user without a plan would. */
#pragma once

#include <adwaita.h>

/* A click, a drag, a key or a turn of the wheel on the drawing that @window shows, if any. */
void use_random_canvas (GtkWindow *window);

/* Presses, types into or chooses from one of the controls that @window shows. */
void use_random_control (GtkWindow *window);

/* One of the window's actions, as from a menu or a shortcut. */
void use_random_action (GtkApplicationWindow *window);
