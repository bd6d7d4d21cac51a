// Ways to have the verifier check a replay.
#pragma once

#include "game/core/replay/verify.h"
#include "tests/support/test.h"

#define KEPT_REPLAYS SOURCE_DIR "/tests/game/core/replay/files"

// The key of the phrase with which it is refused, or "ok".
phrase verdict_on_bytes(byte_span bytes);
phrase verdict_on(const replay *run); // encodes it first, with a checksum that matches

#define assert_verdict(run, expected) assert_string_equal(verdict_on(run).text, (expected))

// Reads and decodes one of the committed replays. The result points into `bytes`.
replay read_kept(const char *name, buffer *bytes);
