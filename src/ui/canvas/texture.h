#pragma once

#include "ui/canvas/screen-theme.h"
