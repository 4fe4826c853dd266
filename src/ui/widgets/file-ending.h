#pragma once

#include "ui/widgets/file-chooser.h"
