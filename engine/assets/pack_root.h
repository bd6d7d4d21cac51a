// Finds the pack inside a zip or a folder that holds more, such as the download of a repository.
#pragma once

#include "engine/assets/pack_source.h"

// If one folder below the top has a pack.ini and all the levels, keeps only its files, named from there.
void pack_source_narrow(pack_source *source);
