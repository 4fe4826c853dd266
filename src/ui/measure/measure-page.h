/* The Measure page: inputs, cards, the map with its tools, and the details.
 *
 * Properties, for the window's actions to stand on: "tool" (measure, paint, edges, pieces, area or
 * picture), "overlay" (a word of gs_overlay_choices), "show-labels", "label-cells" and
 * "show-details".
 */
#pragma once

#include "core/answer/place-table.h"
#include "ui/canvas/canvas.h"
#include "ui/document/answers.h"
#include "ui/inputs/preset-row.h"
#include "ui/tools/place-form.h"
#include "ui/widgets/split-view.h"

#define GS_TYPE_MEASURE_PAGE (gs_measure_page_get_type ())
G_DECLARE_FINAL_TYPE (GsMeasurePage, gs_measure_page, GS, MEASURE_PAGE, GsSplitView)

GsMeasurePage *gs_measure_page_new (GsDocument *document);

GsAnswers *gs_measure_page_get_answers (GsMeasurePage *self);
GsCanvas *gs_measure_page_get_canvas (GsMeasurePage *self);
GsPlaceForm *gs_measure_page_get_place_form (GsMeasurePage *self);
GsPlaceTable *gs_measure_page_get_table (GsMeasurePage *self);
GsPresetRow *gs_measure_page_get_preset_row (GsMeasurePage *self);
