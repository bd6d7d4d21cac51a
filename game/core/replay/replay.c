#include "game/core/replay/replay.h"

#include "engine/base/hash.h"
#include "engine/base/wire.h"

#include <limits.h>
#include <string.h>

static const char MAGIC[] = "LABIRENT";

enum {
    MAGIC_BYTES = sizeof MAGIC - 1,
    WORD_BYTES = 4,
    HASH_BYTES = 8,
    LENGTH_AT = MAGIC_BYTES + WORD_BYTES,
    HEADER_BYTES = LENGTH_AT + WORD_BYTES,
    LEAST_BYTES = HEADER_BYTES + HASH_BYTES,
};

enum { FLAG_PRACTICE = 1, FLAG_MACHINE_MADE = 2 };

// A player's run of a released pack needs only the first, which every game and server reads.
enum { FIRST_FORMAT = 1, MACHINE_FLAG_FORMAT = 2, GENERATION_FORMAT = 3 };

static const uint64_t LAST_DATE = 253402300799; // the end of the year 9999

static uint64_t checksum_of(const uint8_t *bytes, size_t size) {
    return hash_bytes(HASH_START, (byte_span){bytes, size - HASH_BYTES});
}

static void overwrite(uint8_t *place, uint64_t number, int bytes) {
    for (int i = 0; i < bytes; i++) {
        place[i] = (uint8_t)(number >> 8 * i);
    }
}

void replay_seal(uint8_t *bytes, size_t size) {
    if (size >= LEAST_BYTES) {
        overwrite(bytes + LENGTH_AT, size, WORD_BYTES);
        overwrite(bytes + size - HASH_BYTES, checksum_of(bytes, size), HASH_BYTES);
    }
}

static uint64_t format_of(const replay *run) {
    if (replay_rules(run).generation != run->rules_version) {
        return GENERATION_FORMAT;
    }
    return run->machine_made ? MACHINE_FLAG_FORMAT : FIRST_FORMAT;
}

void replay_encode(const replay *run, buffer *out) {
    buffer_clear(out);
    buffer_append_text(out, MAGIC);
    wire_put_fixed(out, format_of(run), WORD_BYTES);
    wire_put_fixed(out, 0, WORD_BYTES);
    wire_put_text(out, run->game);
    wire_put_text(out, run->title);
    const int flags = (run->practice ? FLAG_PRACTICE : 0) | (run->machine_made ? FLAG_MACHINE_MADE : 0);
    const int64_t numbers[] = {
        run->rules_version,  run->seed,         run->made_at,      run->speed_percent,  flags,
        run->result.outcome, run->result.ticks, run->result.level, run->result.cleared, run->result.score};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        wire_put_number(out, (uint64_t)numbers[i]);
    }
    wire_put_fixed(out, run->final_hash, HASH_BYTES);
    wire_put_span(out, run->course);
    wire_put_span(out, run->scenery);
    wire_put_span(out, run->inputs);
    wire_put_span(out, run->checks);
    if (format_of(run) == GENERATION_FORMAT) {
        wire_put_number(out, (uint64_t)run->generation);
    }
    wire_put_fixed(out, 0, HASH_BYTES);
    replay_seal(out->data, out->size);
}

static bool read_body(byte_span body, uint64_t format, replay *out) {
    wire_reader in = {body};
    out->game = wire_get_text(&in);
    out->title = wire_get_text(&in);
    out->rules_version = wire_get_int(&in, INT_MAX);
    out->seed = (uint32_t)wire_get_number(&in, UINT32_MAX);
    out->made_at = (int64_t)wire_get_number(&in, LAST_DATE);
    out->speed_percent = wire_get_int(&in, 100);
    const int flags = wire_get_int(&in, FLAG_PRACTICE | FLAG_MACHINE_MADE);
    out->practice = flags & FLAG_PRACTICE;
    out->machine_made = flags & FLAG_MACHINE_MADE;
    out->result.outcome = (run_outcome)wire_get_int(&in, RUN_LOST);
    out->result.ticks = wire_get_int(&in, INT_MAX);
    out->result.level = wire_get_int(&in, INT_MAX - 1);
    out->result.cleared = wire_get_int(&in, INT_MAX);
    out->result.score = wire_get_int(&in, INT_MAX);
    out->final_hash = wire_get_fixed(&in, HASH_BYTES);
    out->course = wire_get_span(&in);
    out->scenery = wire_get_span(&in);
    out->inputs = wire_get_span(&in);
    out->checks = wire_get_span(&in);
    out->generation = format == GENERATION_FORMAT ? wire_get_int(&in, INT_MAX) : 0;
    return wire_is_done(&in) && format == format_of(out);
}

bool replay_decode(byte_span bytes, const char *path, replay *out, diag_list *problems) {
    *out = (replay){.game = "", .title = ""};
    if (bytes.size == 0) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.empty");
    }
    if (memcmp(bytes.data, MAGIC, bytes.size < MAGIC_BYTES ? bytes.size : MAGIC_BYTES) != 0) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.foreign");
    }
    if (bytes.size < LEAST_BYTES) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.cut");
    }
    wire_reader header = {{bytes.data + MAGIC_BYTES, HEADER_BYTES - MAGIC_BYTES}};
    const uint64_t format = wire_get_fixed(&header, WORD_BYTES);
    const uint64_t length = wire_get_fixed(&header, WORD_BYTES);
    if (format > REPLAY_FORMAT) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.newer_format", NUMERAL((int64_t)format),
                         NUMERAL(REPLAY_FORMAT));
    }
    if (bytes.size < length) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.cut");
    }
    wire_reader trailer = {{bytes.data + bytes.size - HASH_BYTES, HASH_BYTES}};
    if (bytes.size > length || wire_get_fixed(&trailer, HASH_BYTES) != checksum_of(bytes.data, bytes.size)) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.altered");
    }
    const byte_span body = {bytes.data + HEADER_BYTES, bytes.size - LEAST_BYTES};
    return read_body(body, format, out) || DIAG_FAIL(problems, IN_FILE(path), "replay.malformed");
}

uint64_t replay_course_id(const replay *run) {
    return hash_bytes(hash_number(hash_text(HASH_START, run->game), (uint64_t)run->rules_version),
                      run->course);
}

const char *run_outcome_name(run_outcome outcome) {
    static const char *const NAMES[] = {
        [RUN_UNFINISHED] = "unfinished", [RUN_WON] = "won", [RUN_LOST] = "lost"};
    return NAMES[outcome];
}
