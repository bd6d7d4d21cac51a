// For sections whose lines are the rows of a picture.
#pragma once

#include "engine/base/ini.h"

// The width in characters that most rows have, so that the odd row is blamed even when it is the first.
int ini_usual_row_width(const ini_section *section);
