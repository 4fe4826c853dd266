#pragma once

#include "ui/measure/measure-page.h"

/* Adds the window's actions that act on @page. Those with a key that also means something in an
 * entry are enabled only while the page shows. */
void gs_measure_actions_install (GActionMap *actions, GsMeasurePage *page);
