#pragma once

/* Takes up the user's locale and finds the translations. Each main calls it first. */
void gs_language_init (void);
