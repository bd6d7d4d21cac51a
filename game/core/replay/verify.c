#include "game/core/replay/verify.h"

#include "game/core/replay/script.h"
#include "game/maze/ruleset/ruleset.h"
#include "game/tower/ruleset/ruleset.h"

#include <string.h>

static const ruleset *const RULESETS[] = {&MAZE_RULESET, &TOWER_RULESET};

static const ruleset *find_rules(const replay *source, const char *path, diag_list *problems) {
    bool knows_game = false;
    for (int i = 0; i < COUNT_OF(RULESETS); i++) {
        const bool same_game = strcmp(RULESETS[i]->game, source->game) == 0;
        if (same_game && ruleset_has_version(RULESETS[i], source->rules_version)) {
            return RULESETS[i];
        }
        knows_game |= same_game;
    }
    DIAG_FAIL(problems, IN_FILE(path), knows_game ? "replay.unknown_rules" : "replay.unknown_game",
              source->game, NUMERAL(source->rules_version));
    return NULL;
}

static bool same_summary(run_summary a, run_summary b) {
    return a.outcome == b.outcome && a.ticks == b.ticks && a.level == b.level && a.cleared == b.cleared &&
           a.score == b.score;
}

static bool strays(const char *path, int tick, diag_list *problems) {
    return DIAG_FAIL(problems, IN_FILE(path), "replay.strays",
                     numeral_fixed(tick * 10LL / TICKS_PER_SECOND, 1).text);
}

// Where in a replay the playing begins.
typedef struct {
    script_reader script;
    wire_reader checks;
    int tick;
} replay_place;

static replay_place place_after(const replay *source, const replay *part) {
    const size_t checked = part->checks.size;
    replay_place place = {script_open(source->inputs),
                          {{source->checks.data + checked, source->checks.size - checked}},
                          part->result.ticks};
    for (script_reader done = script_open(part->inputs); done.has_next; script_take(&done)) {
        script_take(&place.script);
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
    return !place.script.has_next || place.script.next_tick >= place.tick;
}

static bool show(const verify_desc *desc, const rules_run *run, verify_moment moment, diag_list *problems) {
    return !desc->observer || desc->observer->see(desc->observer, run, moment, problems);
}

static bool take_actions(rules_run *run, script_reader *script, int tick, const verify_desc *desc,
                         diag_list *problems) {
    bool fine = true;
    while (fine && script_is_due(script, tick)) {
        fine = run->rules->act(run, script_take(script))
                   ? show(desc, run, VERIFY_ACTED, problems)
                   : DIAG_FAIL(problems, IN_FILE(desc->path), "replay.malformed");
    }
    return fine;
}

static bool take_tick(rules_run *run, int tick, const verify_desc *desc, diag_list *problems) {
    return show(desc, run, VERIFY_WILL_TICK, problems) &&
           (run->rules->tick(run) || strays(desc->path, tick, problems)) &&
           show(desc, run, VERIFY_TICKED, problems);
}

static bool play_through(rules_run *run, const replay *source, replay_place from, const verify_desc *desc,
                         diag_list *problems) {
    const char *path = desc->path;
    const ruleset *rules = run->rules;
    script_reader script = from.script;
    wire_reader checks = from.checks;
    for (int tick = from.tick;; tick++) {
        if (tick > from.tick && tick % SCRIPT_CHECK_TICKS == 0 &&
            (uint32_t)rules->hash(run) != wire_get_fixed(&checks, SCRIPT_CHECK_BYTES)) {
            return strays(path, tick, problems);
        }
        if (!take_actions(run, &script, tick, desc, problems)) {
            return false;
        }
        if (tick == source->result.ticks) {
            break;
        }
        if (!take_tick(run, tick, desc, problems)) {
            return false;
        }
    }
    if (script.has_next || script.inputs.failed || !wire_is_done(&checks)) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.malformed");
    }
    if (rules->hash(run) != source->final_hash) {
        return strays(path, source->result.ticks, problems);
    }
    return same_summary(rules->summarise(run), source->result) ||
           DIAG_FAIL(problems, IN_FILE(path), "replay.wrong_result");
}

// NULL if the checkpoint's snapshot is not the state that its replay ends in.
static rules_run *restore(const ruleset *rules, const saved_run *checkpoint, arena *memory) {
    rules_run *run = rules->restore ? rules->start(&checkpoint->run, memory) : NULL;
    const bool sound =
        run && rules->restore(run, checkpoint->snapshot) && rules->hash(run) == checkpoint->run.final_hash;
    return sound ? run : NULL;
}

const rules_run *replay_verify_as(const replay *source, const verify_desc *desc, arena *memory,
                                  diag_list *problems) {
    const saved_run *checkpoint = desc->checkpoint;
    const ruleset *rules = find_rules(source, desc->path, problems);
    if (!rules) {
        return NULL;
    }
    rules_run *run =
        checkpoint && replay_continues(source, &checkpoint->run) ? restore(rules, checkpoint, memory) : NULL;
    const replay_place from = run ? place_after(source, &checkpoint->run)
                                  : (replay_place){script_open(source->inputs), {source->checks}};
    run = run ? run : rules->start(source, memory);
    if (!run) {
        DIAG_FAIL(problems, IN_FILE(desc->path), "replay.bad_levels");
    }
    const bool agrees =
        run && show(desc, run, VERIFY_BEGAN, problems) && play_through(run, source, from, desc, problems);
    return agrees ? run : NULL;
}

const rules_run *replay_verify(const replay *source, const char *path, arena *memory, diag_list *problems) {
    return replay_verify_as(source, &(verify_desc){.path = path}, memory, problems);
}
