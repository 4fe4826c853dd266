#pragma once

#include "core/sight/area.h"
