#pragma once

#include "engine/base/ini/ini.h"

// Reads `text` as the file a.ini, in which the lines of [map] are rows.
ini_file parse_ini(const char *text, arena *memory, diag_list *problems);
