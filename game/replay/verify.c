#include "game/replay/verify.h"

#include "game/replay/maze_ruleset.h"
#include "game/replay/script.h"

#include <string.h>

static const ruleset *const RULESETS[] = {&MAZE_RULESET};

static const ruleset *find_rules(const replay *source, const char *path, diag_list *problems) {
    bool knows_game = false;
    for (int i = 0; i < COUNT_OF(RULESETS); i++) {
        const bool same_game = strcmp(RULESETS[i]->game, source->game) == 0;
        if (same_game && RULESETS[i]->version == source->rules_version) {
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

static bool play_through(rules_run *run, const replay *source, const char *path, diag_list *problems) {
    const ruleset *rules = run->rules;
    script_reader script = script_open(source->inputs);
    wire_reader checks = {source->checks};
    for (int tick = 0;; tick++) {
        if (tick > 0 && tick % SCRIPT_CHECK_TICKS == 0 &&
            (uint32_t)rules->hash(run) != wire_get_fixed(&checks, SCRIPT_CHECK_BYTES)) {
            return strays(path, tick, problems);
        }
        while (script_is_due(&script, tick)) {
            if (!rules->act(run, script_take(&script))) {
                return DIAG_FAIL(problems, IN_FILE(path), "replay.malformed");
            }
        }
        if (tick == source->result.ticks) {
            break;
        }
        if (!rules->tick(run)) {
            return strays(path, tick, problems);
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

const rules_run *replay_verify(const replay *source, const char *path, arena *memory, diag_list *problems) {
    const ruleset *rules = find_rules(source, path, problems);
    rules_run *run = rules ? rules->start(source, memory) : NULL;
    if (rules && !run) {
        DIAG_FAIL(problems, IN_FILE(path), "replay.bad_levels");
    }
    return run && play_through(run, source, path, problems) ? run : NULL;
}
