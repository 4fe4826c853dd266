/* The window's actions that multiply pieces: duplicate-piece, copy-pieces and add-pieces. */
#pragma once

#include "ui/measure/measure-page.h"

void gs_piece_actions_install (GActionMap *actions, GsMeasurePage *page);
