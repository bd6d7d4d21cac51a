// Which tower runs count. A run that continues the checkpoint is played only from there.
#pragma once

#include "tools/server/judge/hearing.h"
#include "tools/server/judge/tower_shelf.h"

bool tower_judge(const tower_shelf *shelf, hearing *heard);
