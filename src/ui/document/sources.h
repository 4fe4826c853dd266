#pragma once

#include "ui/document/document.h"
