// Reads the [relic] sections of pack.ini. Each names something that a rest can offer, and that the pack's
// scripts give an effect:
//
//   [relic]
//   id = magnet
//   name = Magnet
//   description = Coins next to you jump into your hand.
//   image = 🧲
#pragma once

#include "engine/assets/pack_images.h"
#include "engine/base/ini/key_table.h"
#include "game/maze/rules/theme.h"

extern const key_table RELIC_KEYS;

// Adds their ids to `relics`, and sets `looks` to a list in the memory of `images`. A level's own file may
// have none, since a relic outlasts the level.
void level_relics_read(relic_params *relics, const relic_looks **looks, const ini_file *file,
                       pack_images *images, diag_list *problems);
