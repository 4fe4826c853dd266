/* The one table of overlays, from which come their answers, their rows, their members in files, and
 * what prints and exports offer.
 */
#pragma once

#include "core/answer/scene.h"
#include "core/map/handout.h"

typedef struct
{
  /* Its own settings, whose owner is a GsScenario, and the key of a rule of the map that is shown
   * beside them. Either may be NULL. */
  const GsSetting *settings;
  const char *rule;

  /* Works it out, puts it in @scene, and widens @box to hold it. Returns what the scene borrows
   * from, or NULL with an error. NULL for an overlay that needs no work of its own. */
  gpointer (*find) (GsScene *scene, GsBox *box, GCancellable *cancellable, GError **error);
  GDestroyNotify free;

  /* Whether drawing it would point at something that is @hidden. */
  gboolean (*betrays) (const GsScenario *scenario, GsHidden hidden);

  gboolean ignores_target; /* and the waypoints, so dragging them leaves it as it is */
  gboolean fills_box;      /* it has no end of its own, and is found for the box that it is given */
  gboolean lingers;        /* on screen until the next is found, or it would blink under a brush */
  gboolean is_exported;    /* as a list of cells */
} GsOverlayKind;

/* By GsOverlay. */
extern const GsOverlayKind gs_overlay_table[];

/* As the window and files word them, and as pictures do, with the rest of GsShown. */
extern const GsChoice gs_overlay_choices[];
extern const GsChoice gs_shown_choices[];

/* Which overlay shows, and what the table of places does. The owner of each is a GsScenario. */
extern const GsSetting gs_overlay_settings[];
extern const GsSetting gs_place_table_settings[];

/* Those of the overlays and markers in @shown that would point at something that is @hidden. */
GsShown gs_scenario_find_betrayers (const GsScenario *self, GsShown shown, GsHidden hidden);
