#include "game/maze/view/hud/counter_face.h"

#include "engine/ui/style.h"
#include "game/maze/rules/report.h"

static const rgba HOT_MULTIPLIER = RGBA_HEX(0xff5fb0, 1);

// Unlike any other number on screen, the seconds have a point in every language: "Duvarlar 6.0s".
static phrase timer_text(const phrasebook *phrases, countdown_unit unit, int left) {
    if (unit == COUNTDOWN_MOVES) {
        return PHRASE(phrases, left == 1 ? "hud.timer_move" : "hud.timer_moves", NUMERAL(left));
    }
    return unit == COUNTDOWN_STILL ? PHRASE(phrases, "hud.still", "")
                                   : PHRASE(phrases, "hud.timer", tenths_of_seconds(left).text);
}

// In ticks, with every delay that the shop has.
static int longest_countdown(const maze_level *level) {
    int ticks = level->shift_ticks;
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        ticks += MAZE_ITEMS[item].effect == EFFECT_DELAY_WALLS ? level->amounts[item] : 0;
    }
    return ticks;
}

static counter_face describe_walls(const phrasebook *phrases, const view_context *ctx) {
    const maze_level *level = maze_current_level(ctx->state);
    const maze_countdown countdown = maze_countdown_of(ctx->state);
    // From the level alone, since a mechanic's countdown may change its length, or end.
    const countdown_unit usual = maze_is_turn_based(ctx->state) ? COUNTDOWN_MOVES : COUNTDOWN_TICKS;
    return (counter_face){
        timer_text(phrases, countdown.unit, countdown.left),
        timer_text(phrases, usual, longest_countdown(level) / maze_level_time_unit(level)),
        {.colour = maze_is_warning(ctx->state) ? HUD_WARNING_TEXT : rgba_mix(UI_TEXT, UI_CYAN, 0.3f),
         .gauge = countdown.full > 0
                      ? fmaxf(((float)countdown.left - ctx->between) / (float)countdown.full, 0.001f)
                      : 0}};
}

// Minutes and seconds, rounded up so that 0 is the end; tenths once time is low.
static phrase time_text(const phrasebook *phrases, const maze_state *state, int ticks, bool in_tenths) {
    const int seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (maze_is_turn_based(state)) {
        return PHRASE(phrases, seconds == 1 ? "hud.move_left" : "hud.moves_left", NUMERAL(seconds));
    }
    return PHRASE(phrases, "hud.time_left",
                  (in_tenths ? tenths_of_seconds(ticks) : numeral_minutes(seconds)).text);
}

static counter_face describe_time(const phrasebook *phrases, const view_context *ctx) {
    const maze_state *state = ctx->state;
    const int limit = maze_current_level(state)->time_limit_ticks;
    const bool low = maze_is_low_on_time(state);
    const float share = (float)state->time_left / (float)limit;
    return (counter_face){time_text(phrases, state, state->time_left, low),
                          time_text(phrases, state, limit, false),
                          {.colour = low ? UI_RED : rgba_mix(UI_GOLD, UI_TEXT, saturate(5 * share - 2)),
                           .solid = low,
                           .gauge = low ? 0 : share}};
}

// Its bar runs out as the medal or the par does. A par that is missed stays, in a quiet colour.
static counter_face describe_clock(const phrasebook *phrases, run_clock clock) {
    const bool is_late = clock.allowed > 0 && clock.taken > clock.allowed;
    const char *key = clock.medal          ? (clock.allowed > 0 ? "hud.fraction" : "diag.as_is")
                      : clock.allowed == 0 ? "hud.clock"
                      : clock.in_moves     ? "hud.par_moves"
                                           : "hud.par";
    const numeral taken =
        clock.in_moves ? numeral_of(clock.taken) : numeral_minutes(clock.taken / TICKS_PER_SECOND);
    const numeral allowed =
        clock.in_moves ? numeral_of(clock.allowed) : numeral_minutes(clock.allowed / TICKS_PER_SECOND);
    const bool has_bar = clock.allowed > 0 && !is_late;
    return (counter_face){
        PHRASE(phrases, key, taken.text, allowed.text, is_late ? "☆" : "★"),
        PHRASE(phrases, clock.medal ? "hud.fraction" : key, clock.in_moves ? "00" : "0:00", allowed.text,
               "★"),
        {.colour = clock.medal ? rgba_mix(ui_medal_colour(clock.medal), WHITE, 0.35f)
                   : is_late   ? UI_TEXT_QUIET
                   : has_bar   ? SCORE_COLOUR
                               : UI_TEXT,
         .gauge = has_bar ? fmaxf(1 - (float)clock.taken / (float)clock.allowed, 0.001f) : 0,
         .medal = clock.medal}};
}

// It is as wide as the final score from the start of a count, so that its neighbours move once.
static counter_face describe_score(const phrasebook *phrases, const maze_state *state, int shown) {
    const int widest = max_int(state->score, max_int(maze_current_level(state)->score.medals[0], 100));
    return (counter_face){PHRASE(phrases, "hud.score", numeral_grouped(phrases, shown).text),
                          PHRASE(phrases, "hud.score", numeral_grouped(phrases, widest).text),
                          {.colour = rgba_mix(SCORE_COLOUR, WHITE, shown != state->score ? 0.6f : 0)}};
}

static counter_face describe_multiplier(const phrasebook *phrases, int multiplier) {
    const rgba hot = rgba_mix(UI_GOLD, HOT_MULTIPLIER, saturate((float)(multiplier - 2) / 3));
    return (counter_face){
        PHRASE(phrases, "score.multiplier", NUMERAL(multiplier)),
        .capsule = {.colour = multiplier > 1 ? hot : UI_TEXT_QUIET, .solid = multiplier > 1}};
}

// The next medal's score, over a bar of the way to it; or the best medal, once that is earned.
static counter_face describe_medal(const phrasebook *phrases, const score_params *params, int score) {
    const int earned = score_medals_earned(params, score);
    const bool has_next = earned < SCORE_MEDALS && params->medals[earned] > 0;
    const int last = earned > 0 ? params->medals[earned - 1] : 0;
    const medal shown = (medal)(earned + has_next);
    const phrase goal =
        PHRASE(phrases, "score.goal", numeral_grouped(phrases, params->medals[shown - 1]).text);
    const float share = has_next ? (float)(score - last) / (float)(params->medals[earned] - last) : 0;
    return (counter_face){has_next ? goal : phrase_of(ui_medal_name(phrases, shown)),
                          goal,
                          {.colour = ui_medal_colour(shown), .gauge = share, .medal = shown}};
}

static counter_face describe_task(const ui_context *ui, const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    const bool through = state->phase == MAZE_LEVEL_DONE || state->phase == MAZE_WON; // nowhere left to go
    const phrase to_door = PHRASE(ui->phrases, level->keyless ? "task.reach_door" : "task.go_to_door", NULL);
    const phrase for_coins =
        PHRASE(ui->phrases, level->keyless ? "task.coins_for_door" : "task.door_needs_coins",
               NUMERAL(level->coins_required));
    const bool coins_win =
        level->coins_required > 0 && ui_capsule_wider(ui, to_door.text, for_coins.text) == for_coins.text;
    const phrase task = through ? maze_task_done(state, ui->phrases) : maze_task(state, ui->phrases);
    const phrase usual = coins_win ? for_coins : to_door;
    const char *goal = script_message_text(&state->script_notes.goal, ui->phrases); // may be of any length
    const bool goal_wins = ui_capsule_wider(ui, usual.text, goal) == goal;
    return (counter_face){task, goal_wins ? phrase_of(goal) : usual, {.colour = UI_GREEN}};
}

counter_face counter_face_of(const ui_context *ui, const view_context *ctx, hud_counter counter, int score) {
    const phrasebook *phrases = ui->phrases;
    const maze_state *state = ctx->state;
    const utf8_char sign = counter_sign(&ctx->theme, counter);
    switch (counter) {
    case COUNTER_LEVEL:
        return (counter_face){PHRASE(phrases, "hud.level", NUMERAL(state->level_index + 1)),
                              .capsule.colour = UI_TEXT};
    case COUNTER_WALLS:
        return describe_walls(phrases, ctx);
    case COUNTER_TIME:
        return describe_time(phrases, ctx);
    case COUNTER_CLOCK:
        return describe_clock(phrases, ctx->clock);
    case COUNTER_SCORE:
        return describe_score(phrases, state, score);
    case COUNTER_MULTIPLIER:
        return describe_multiplier(phrases, state->motion.score.multiplier);
    case COUNTER_MEDAL:
        return describe_medal(phrases, &maze_current_level(state)->score, score);
    case COUNTER_COINS:
        return (counter_face){PHRASE(phrases, "hud.coins", NUMERAL(state->wallet), sign.text),
                              PHRASE(phrases, "hud.coins", "00", sign.text),
                              {.colour = UI_TEXT}};
    case COUNTER_KEY:
        return (counter_face){PHRASE(phrases, "hud.key", NUMERAL(state->has_key), sign.text),
                              .capsule.colour = state->has_key ? HUD_KEY_TEXT : UI_TEXT};
    case COUNTER_TASK:
        return describe_task(ui, state);
    case COUNTER_SHOP:
        return (counter_face){
            PHRASE(phrases, "hud.shop", NULL),
            .capsule = {.colour = UI_GOLD, .solid = true, .target = "shop", .action = ACTION_SPECIAL}};
    case COUNTER_RETRY:
        return (counter_face){
            .capsule = {.colour = UI_TEXT_SOFT, .target = "quick-retry", .action = ACTION_RETRY}};
    default:
        return (counter_face){.capsule = {.colour = UI_TEXT_SOFT, .target = "pause", .action = ACTION_MENU}};
    }
}
