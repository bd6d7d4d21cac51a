#include "game/core/replay/verify.h"

#include "game/core/replay/input_log.h"

#include <string.h>

static bool can_play(const ruleset *rules, const replay *source, const char *path, diag_list *problems) {
    const bool knows_game = rules && strcmp(rules->game, source->game) == 0;
    return (knows_game && ruleset_has_version(rules, source->rules_version)) ||
           DIAG_FAIL(problems, IN_FILE(path), knows_game ? "replay.unknown_rules" : "replay.unknown_game",
                     source->game, NUMERAL(source->rules_version));
}

static bool same_summary(run_summary a, run_summary b) {
    return a.outcome == b.outcome && a.ticks == b.ticks && a.level == b.level && a.cleared == b.cleared &&
           a.score == b.score;
}

static bool report_desync(const char *path, int tick, diag_list *problems) {
    return DIAG_FAIL(problems, IN_FILE(path), "replay.strays",
                     numeral_fixed(tick * 10LL / TICKS_PER_SECOND, 1).text);
}

// Where in a replay the playing begins.
typedef struct {
    input_reader reader;
    wire_reader checks;
    int tick;
} replay_place;

static replay_place place_after(const replay *source, const replay *part) {
    const size_t checked = part->checks.size;
    replay_place place = {input_reader_open(source->inputs),
                          {{source->checks.data + checked, source->checks.size - checked}},
                          part->result.ticks};
    for (input_reader done = input_reader_open(part->inputs); done.has_next; input_reader_take(&done)) {
        input_reader_take(&place.reader);
    }
    return place;
}

static bool begins_with(byte_span whole, byte_span part) {
    return part.size <= whole.size && (part.size == 0 || memcmp(whole.data, part.data, part.size) == 0);
}

bool replay_continues(const replay *later, const replay *earlier) {
    if (strcmp(later->game, earlier->game) != 0 || later->rules_version != earlier->rules_version ||
        later->seed != earlier->seed || later->result.ticks < earlier->result.ticks ||
        later->course.size != earlier->course.size || !begins_with(later->course, earlier->course) ||
        !begins_with(later->inputs, earlier->inputs) || !begins_with(later->checks, earlier->checks)) {
        return false;
    }
    const replay_place place = place_after(later, earlier);
    return !place.reader.has_next || place.reader.next_tick >= place.tick;
}

static bool notify(const verify_desc *desc, const rules_run *run, verify_moment moment, diag_list *problems) {
    return !desc->observer || desc->observer->see(desc->observer, run, moment, problems);
}

static bool take_actions(rules_run *run, input_reader *reader, int tick, const verify_desc *desc,
                         diag_list *problems) {
    bool fine = true;
    while (fine && input_reader_is_due(reader, tick)) {
        fine = run->rules->act(run, input_reader_take(reader))
                   ? notify(desc, run, VERIFY_ACTED, problems)
                   : DIAG_FAIL(problems, IN_FILE(desc->path), "replay.malformed");
    }
    return fine;
}

static bool take_tick(rules_run *run, int tick, const verify_desc *desc, diag_list *problems) {
    return notify(desc, run, VERIFY_WILL_TICK, problems) &&
           (run->rules->tick(run) || report_desync(desc->path, tick, problems)) &&
           notify(desc, run, VERIFY_TICKED, problems);
}

static bool play_through(rules_run *run, const replay *source, replay_place from, const verify_desc *desc,
                         diag_list *problems) {
    const char *path = desc->path;
    const ruleset *rules = run->rules;
    input_reader reader = from.reader;
    wire_reader checks = from.checks;
    for (int tick = from.tick;; tick++) {
        if (tick > from.tick && tick % INPUT_LOG_CHECK_TICKS == 0 &&
            (uint32_t)rules->hash(run) != wire_get_fixed(&checks, INPUT_LOG_CHECK_BYTES)) {
            return report_desync(path, tick, problems);
        }
        if (!take_actions(run, &reader, tick, desc, problems)) {
            return false;
        }
        if (tick == source->result.ticks) {
            break;
        }
        if (!take_tick(run, tick, desc, problems)) {
            return false;
        }
    }
    if (reader.has_next || reader.inputs.failed || !wire_is_done(&checks)) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.malformed");
    }
    if (rules->hash(run) != source->final_hash) {
        return report_desync(path, source->result.ticks, problems);
    }
    return same_summary(rules->summarise(run), source->result) ||
           DIAG_FAIL(problems, IN_FILE(path), "replay.wrong_result");
}

// NULL if the checkpoint's snapshot is not the state that its replay ends in.
static rules_run *restore(const ruleset *rules, const saved_run *checkpoint, arena *memory) {
    rules_run *run = rules->restore ? rules->start(&checkpoint->run, memory) : NULL;
    const bool matches =
        run && rules->restore(run, checkpoint->snapshot) && rules->hash(run) == checkpoint->run.final_hash;
    return matches ? run : NULL;
}

const rules_run *replay_verify_as(const ruleset *rules, const replay *source, const verify_desc *desc,
                                  arena *memory, diag_list *problems) {
    const saved_run *checkpoint = desc->checkpoint;
    if (!can_play(rules, source, desc->path, problems)) {
        return NULL;
    }
    rules_run *run =
        checkpoint && replay_continues(source, &checkpoint->run) ? restore(rules, checkpoint, memory) : NULL;
    const replay_place from = run ? place_after(source, &checkpoint->run)
                                  : (replay_place){input_reader_open(source->inputs), {source->checks}};
    run = run ? run : rules->start(source, memory);
    if (!run) {
        DIAG_FAIL(problems, IN_FILE(desc->path), "replay.bad_levels");
    }
    const bool agrees =
        run && notify(desc, run, VERIFY_BEGAN, problems) && play_through(run, source, from, desc, problems);
    return agrees ? run : NULL;
}

const rules_run *replay_verify(const ruleset *rules, const replay *source, const char *path, arena *memory,
                               diag_list *problems) {
    return replay_verify_as(rules, source, &(verify_desc){.path = path}, memory, problems);
}
