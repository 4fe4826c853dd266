/* Keeps the report and the overlay of a document up to date, without stalling the window.
 *
 * What it gives always belongs to the document's present map; while a search runs it gives NULL.
 * Widgets that show answers follow its signal "changed", which comes after every change to the
 * document, to the view options or to the answers.
 */
#pragma once

#include "core/report.h"
#include "core/scene.h"
#include "core/sight/area.h"
#include "ui/document/document.h"

typedef enum
{
  GS_OVERLAY_NONE,
  GS_OVERLAY_BANDS,
  GS_OVERLAY_REACH,
  GS_OVERLAY_SIGHT,
  GS_OVERLAY_AREA,
} GsOverlay;

typedef struct
{
  GsOverlay overlay;
  gboolean show_labels;
  gint64 reach_turns; /* 0 while its input is bad */
  gboolean has_area;  /* FALSE while an input of the area is bad */
  GsArea area;
  GsBox cells_in_view;
} GsViewOptions;

#define GS_TYPE_ANSWERS (gs_answers_get_type ())
G_DECLARE_FINAL_TYPE (GsAnswers, gs_answers, GS, ANSWERS, GObject)

GsAnswers *gs_answers_new (GsDocument *document);
GsDocument *gs_answers_get_document (GsAnswers *self);

GsViewOptions gs_answers_get_options (GsAnswers *self);
void gs_answers_set_options (GsAnswers *self, const GsViewOptions *options);

/* These are good until the next "changed". */
const GsReport *gs_answers_get_report (GsAnswers *self);
GsScene gs_answers_get_scene (GsAnswers *self);

/* Why the overlay cannot be shown, or NULL. */
const char *gs_answers_get_overlay_problem (GsAnswers *self);
