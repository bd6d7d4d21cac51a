#include "game/maze/view/sound/music.h"

#include "game/maze/rules/board/motion.h"
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_instruments.h"

#include <math.h>

// In ticks of real time.
enum {
    LONGEST_BAR = 396, // 73 beats a minute
    SHORTEST_STEP = 12,
    TITLE_STEP = 21,
    GENTLE_STEP = 27,
    LONGEST_BUILD = 8 * TICKS_PER_SECOND,
};

enum {
    ECHO_STEPS = 3,
    GENTLE_BARS = 4, // then silence, so that a game that is left alone lets the sound device rest
};

// A recording is usually mastered about 10 dB louder than the tunes, and would drown the effects.
static const float TRACK_GAIN = 0.32F, GENTLE_TRACK_GAIN = 0.14F;

// The steps of the music, laid over the rules' ticks so that a whole number fits between two shifts.
typedef struct {
    int64_t ticks, steps; // of one countdown
    int64_t left;         // ticks of the running one; after the crystal, more than `ticks`
    int64_t passed;       // countdowns
    bool shifts;
    int64_t stride; // steps from one countdown to the next; more than `steps` cuts the last bar short
} step_grid;

// Whole bars if there is time for one, or else half a bar, a beat or less.
static int64_t steps_within(int64_t real_ticks, tune_id tune) {
    int64_t steps = BAR_STEPS;
    while (steps > 1 && real_ticks < steps * SHORTEST_STEP) {
        steps /= 2;
    }
    const int64_t fewest = (real_ticks + LONGEST_BAR - 1) / LONGEST_BAR,
                  usual = real_ticks / TUNES[tune].bar_ticks;
    return steps * (usual > fewest ? usual : fewest);
}

static int64_t real_ticks_of(int ticks, int speed_percent) {
    return ((int64_t)ticks * 100 + speed_percent - 1) / speed_percent;
}

// Countdowns of different lengths keep one tempo if their `common` unit is long enough. Each begins a bar.
static step_grid grid_of_shifts(const maze_state *state, int common, music_desc desc) {
    const maze_level *level = maze_current_level(state);
    const int period = state->motion.period;
    const int unit = real_ticks_of(common, desc.speed_percent) >= SHORTEST_STEP ? common : period;
    const int64_t unit_steps = steps_within(real_ticks_of(unit, desc.speed_percent), desc.source.tune);
    // A countdown that a script has changed keeps its steps, and so the tempo follows it.
    const int64_t steps = unit_steps * max_int((period + unit / 2) / unit, 1);
    const int64_t stride = steps > BAR_STEPS / 2 ? (steps + BAR_STEPS - 1) / BAR_STEPS * BAR_STEPS : steps;
    return (step_grid){
        period, steps, state->shift_in, state->shifts, motion_needs_shift(level, &state->motion), stride};
}

static step_grid grid_of_pulse(maze_music *music, const music_rhythm *rhythm, music_desc desc) {
    const int64_t steps =
        steps_within(real_ticks_of(rhythm->pulse.period, desc.speed_percent), desc.source.tune);
    music->pulses += music->pulse_position != rhythm->pulse.position;
    music->pulse_position = rhythm->pulse.position;
    return (step_grid){rhythm->pulse.period, steps, rhythm->pulse.left, music->pulses, false, steps};
}

static step_grid grid_of(maze_music *music, const maze_state *state, music_desc desc) {
    const maze_level *level = maze_current_level(state);
    const bool timed = !maze_is_turn_based(state) && maze_level_can_change(level);
    music_rhythm rhythm = {level->shift_ticks, motion_needs_shift(level, &state->motion)};
    mechanic_sounds_set_rhythm(state, &rhythm);
    if (timed && !rhythm.follows_shifts && rhythm.pulse.period > 0) {
        return grid_of_pulse(music, &rhythm, desc);
    }
    if (timed && real_ticks_of(state->motion.period, desc.speed_percent) >= SHORTEST_STEP) {
        return grid_of_shifts(state, rhythm.unit_ticks, desc);
    }
    const int bar = max_int(TUNES[desc.source.tune].bar_ticks * desc.speed_percent / 100, BAR_STEPS);
    const int played = state->tick - state->level_began_tick;
    return (step_grid){bar, BAR_STEPS, bar - played % bar, played / bar, false, BAR_STEPS};
}

// Far from any shift the music breathes by itself, over eight bars.
static float groove_tension(int bar, int step) {
    return 0.2F + 0.35F * (float)(bar % 8 * BAR_STEPS + step) / (8 * BAR_STEPS);
}

static float tension_of(const step_grid *timing, int speed_percent, float groove) {
    const float longest = (float)LONGEST_BUILD * (float)speed_percent / 100;
    const float build = 1 - (float)timing->left / fminf((float)timing->ticks, longest);
    if (!timing->shifts) {
        return groove;
    }
    return fmaxf(build, (float)timing->ticks > longest ? groove : 0);
}

// Calm music never gets as tense, and fierce music never relaxes as far.
static float mix_tension(float tension, float intensity) {
    return tension + 0.55F * intensity * (intensity < 0 ? tension : 1 - tension);
}

static void drive(maze_music *music, const maze_state *state, music_desc desc, audio_cues *out) {
    const step_grid timing = grid_of(music, state, desc);
    // The newest step to begin before this tick is over, counted back from the shift.
    const int64_t before = (timing.left - 1) * timing.steps / timing.ticks + 1;
    const float ahead =
        (float)(timing.left * timing.steps - before * timing.ticks) / (float)timing.steps; // ticks
    const int64_t step = timing.passed * timing.stride + timing.steps - before;
    const float tick_seconds = 100.0F / (float)(desc.speed_percent * TICKS_PER_SECOND);
    const float seconds = (float)timing.ticks / (float)timing.steps * tick_seconds;
    const bool landing = timing.shifts && state->shifts > music->shifts;
    music->since_step += 1.0F / TICKS_PER_SECOND;
    // A step that is well under way, as on leaving the shop, is let go by. So is one that a switch has
    // brought hard on the heels of the last.
    const bool fresh = step != music->step && music->since_step > 0.7F * seconds;
    const bool due = (fresh || landing || !music->begun) && ahead * tick_seconds > -0.02F;
    music->step = step;
    if (!due) {
        return;
    }
    const int in_bar = (int)((step % BAR_STEPS + BAR_STEPS) % BAR_STEPS);
    music->bar += in_bar == 0 && music->begun;
    // A short countdown is not all drum roll.
    const bool rolls = timing.shifts && before <= timing.steps / 2 - 2;
    const float intensity = (float)state->script_notes.intensity / 100;
    const music_moment now = {
        .bar = music_bar_at(desc.source.tune, state->level_index, state->seed, music->bar),
        .step = in_bar,
        .seconds = seconds,
        .delay = fmaxf(ahead, 0) * tick_seconds,
        .show_chord = in_bar == 0 || !music->chord_held,
        .tension = mix_tension(tension_of(&timing, desc.speed_percent, groove_tension(music->bar, in_bar)),
                               intensity),
        .intensity = intensity,
        .steps_left = rolls ? (int)before : 0,
        .landing = landing,
    };
    music->shifts = state->shifts;
    music->since_step = 0;
    music->begun = music->chord_held = true;
    out->echo_seconds[BUS_MUSIC] = ECHO_STEPS * now.seconds;
    // The drums freeze with the walls.
    (state->motion.held > 0 ? music_play_gentle : music_play_driving)(&now, out);
}

// The calm moods keep their own time, since the rules' clock stands still.
static void stay_calm(maze_music *music, const maze_state *state, tune_id tune, audio_cues *out) {
    const bool title = music->mood == MUSIC_TITLE;
    const int step_ticks = title ? TITLE_STEP : GENTLE_STEP;
    const int64_t ticks = music->calm_ticks++;
    if (ticks % step_ticks != 0 || (!title && ticks >= GENTLE_BARS * BAR_STEPS * GENTLE_STEP)) {
        return;
    }
    const int bar = (int)(ticks / step_ticks / BAR_STEPS), step = (int)(ticks / step_ticks % BAR_STEPS);
    const music_moment now = {
        .bar = title ? music_bar_at(TUNE_NEON, 0, 0, bar)
                     : music_bar_at(tune, state->level_index, state->seed, music->bar + bar),
        .step = step,
        .seconds = (float)step_ticks / TICKS_PER_SECOND,
        .show_chord = step == 0,
    };
    out->echo_seconds[BUS_MUSIC] = ECHO_STEPS * now.seconds;
    (title ? music_play_title : music_play_gentle)(&now, out);
}

void maze_music_tick(maze_music *music, const maze_state *state, music_mood mood, music_desc desc,
                     audio_cues *out) {
    if (mood != music->mood) {
        out->fade_out[BUS_MUSIC] = true;
        music->mood = mood;
        music->calm_ticks = 0;
        music->chord_held = false;
    }
    if (desc.source.track && (mood == MUSIC_DRIVING || mood == MUSIC_GENTLE)) {
        out->track = *desc.source.track;
        out->track_gain = mood == MUSIC_DRIVING ? TRACK_GAIN : GENTLE_TRACK_GAIN;
    } else if (mood == MUSIC_DRIVING) {
        drive(music, state, desc, out);
    } else if (mood != MUSIC_OFF) {
        stay_calm(music, state, desc.source.tune, out);
    }
}

float maze_music_beat(const maze_state *state, tune_id tune, float between_ticks) {
    step_grid timing = grid_of(&(maze_music){0}, state, (music_desc){{tune}, 100});
    if (!timing.shifts && timing.stride < BEAT_STEPS) {
        // Quick pulses are counted only as they are heard, so here the clock counts them.
        timing.passed = (state->tick - state->level_began_tick + timing.left - 1) / timing.ticks;
    }
    const double steps_left =
        ((double)timing.left - (double)between_ticks) * (double)timing.steps / (double)timing.ticks;
    const double beats = ((double)(timing.passed * timing.stride + timing.steps) - steps_left) / BEAT_STEPS;
    return (float)(beats - floor(beats));
}
