// Reads a [map] section, and follows its road from S to E.
#pragma once

#include "engine/base/ini/ini.h"
#include "game/tower/rules/course.h"

// Returns false if it reported an error.
bool tower_map_read(const ini_file *file, tower_map *out, diag_list *problems);
