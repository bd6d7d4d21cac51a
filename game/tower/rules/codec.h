// Courses and states as the bytes and hashes that replays and saves keep. None of it may ever change.
#pragma once

#include "engine/base/wire.h"
#include "game/tower/rules/scenery.h"
#include "game/tower/rules/tower.h"

// Each writer appends. Each reader trusts nothing, and after a failure leaves `out` meaningless.

void tower_course_write(buffer *out, const tower_course *course);
bool tower_course_read(byte_span bytes, tower_course *out); // false unless level files could have given it

// Text that is read points into `bytes`.
void tower_scenery_write(buffer *out, const tower_course *course, const tower_scenery *scenery);
bool tower_scenery_read(byte_span bytes, const tower_course *course, tower_scenery *out);

// The whole state but its course, at any moment. Reading proves that the rules can go on from it safely,
// not that play led to it: only a replay proves that.
void tower_snapshot_write(buffer *out, const tower_state *state);
bool tower_snapshot_read(byte_span bytes, const tower_course *course, tower_state *out);

uint64_t tower_course_hash(const tower_course *course); // the same for courses that play the same
uint64_t tower_state_hash(const tower_state *state);
