#pragma once

#include "core/map/adopt.h"
