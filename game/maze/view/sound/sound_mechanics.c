#include "game/maze/view/sound/sound_mechanics.h"

#include "game/maze/rules/marks.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch SHUTTER = {.wave = WAVE_NOISE,
                                    .gain = 1.2F,
                                    .width = 0.5F,
                                    .decay = 0.07F,
                                    .filter = FILTER_BAND_PASS,
                                    .cutoff_hz = 1300,
                                    .resonance = 0.6F,
                                    .reverb = 0.2F};
static const audio_patch MALLET = {
    .gain = 0.36F, .fm = {1.4F, 0.12F}, .fm_ratio = 4, .decay = 0.7F, .echo = 0.1F, .reverb = 0.3F};
static const audio_patch DRUM = {.wave = WAVE_TRIANGLE, .gain = 0.46F, .bend = {10, 0.12F}, .decay = 0.35F};
static const audio_patch SURF = {.wave = WAVE_NOISE,
                                 .gain = 0.95F,
                                 .width = 0.5F,
                                 .attack = 0.16F,
                                 .decay = 1.5F,
                                 .filter = FILTER_BAND_PASS,
                                 .cutoff_hz = 1900,
                                 .resonance = 0.55F,
                                 .sweep = {-2.6F, 1.6F},
                                 .reverb = 0.4F};
static const audio_patch DROPLET = {
    .gain = 0.2F, .bend = {-5, 0.05F}, .decay = 0.22F, .echo = 0.08F, .reverb = 0.3F};
static const audio_patch WOOD = {
    .gain = 0.36F, .fm = {1.5F, 0.03F}, .fm_ratio = 2.76F, .decay = 0.11F, .reverb = 0.15F};
static const audio_patch ROLLER = {
    .wave = WAVE_TRIANGLE, .gain = 0.2F, .bend = {4, 0.08F}, .decay = 0.14F, .cutoff_hz = 700};
static const audio_patch BRUSH = {.wave = WAVE_NOISE,
                                  .gain = 0.22F,
                                  .attack = 0.02F,
                                  .decay = 0.16F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 520,
                                  .resonance = 0.4F};
static const audio_patch GONG = {.gain = 0.34F,
                                 .detune_cents = 18,
                                 .width = 0.8F,
                                 .fm = {2.4F, 1.6F},
                                 .fm_ratio = 1.41F,
                                 .decay = 2.2F,
                                 .reverb = 0.45F,
                                 .duck = 0.5F};
static const audio_patch CHARGE = {.wave = WAVE_SAW,
                                   .gain = 0.3F,
                                   .detune_cents = 20,
                                   .bend = {-19, 0.35F},
                                   .decay = 0.5F,
                                   .cutoff_hz = 2400,
                                   .resonance = 0.4F,
                                   .reverb = 0.2F,
                                   .duck = 0.3F};
static const audio_patch ICE = {.gain = 0.17F,
                                .detune_cents = 9,
                                .width = 0.9F,
                                .fm = {0.9F, 0.6F},
                                .fm_ratio = 3.5F,
                                .decay = 1.3F,
                                .cutoff_hz = 7000,
                                .reverb = 0.55F,
                                .duck = 0.4F};
static const audio_patch TAPE = {.wave = WAVE_TRIANGLE,
                                 .gain = 0.34F,
                                 .detune_cents = 25,
                                 .bend = {-14, 0.16F},
                                 .decay = 0.16F,
                                 .cutoff_hz = 2600};
static const audio_patch MUTE = {.wave = WAVE_SQUARE, .gain = 0.22F, .decay = 0.14F, .cutoff_hz = 700};

// Pitches are in semitones from the tonic.
static const audio_note FRAME_TURNS[] = {{&SHUTTER},
                                         {&SHUTTER, .brightness = -0.6F, .delay = 0.06F},
                                         {&DRUM, .pitch = -24},
                                         {&MALLET, .pitch = 12}};
static const audio_note WAVE_ENTERS[] = {{&DRUM, .pitch = -24}, {&SURF}};
static const audio_note WAVE_PASSES[] = {{&DROPLET, .pitch = 12}};
static const audio_note CLOCK_STRIKES[] = {{&WOOD, .pitch = -5},
                                           {&WOOD, .pitch = -12, .delay = 0.08F},
                                           {&DRUM, .pitch = -24, .decibels = -5, .delay = 0.08F}};
static const audio_note BELT_SLIDES[] = {{&ROLLER, .pitch = -12}, {&BRUSH}};
static const audio_note RING_CLOSES[] = {{&GONG, .pitch = -12},
                                         {&GONG, .pitch = -5, .decibels = -5},
                                         {&DRUM, .pitch = -29, .decibels = 2},
                                         {&SHUTTER, .brightness = -1.5F}};
static const audio_note TRIGGERED[] = {{&WOOD, .pitch = -7}, {&CHARGE, .pitch = 12}};
static const audio_note HELD[] = {{&WOOD, .pitch = -7},
                                  {&ICE, .pitch = 31},
                                  {&ICE, .pitch = 26, .delay = 0.07F},
                                  {&ICE, .pitch = 19, .delay = 0.14F}};
static const audio_note THAWED[] = {{&DROPLET, .pitch = 19},
                                    {&DROPLET, .pitch = 26, .delay = 0.06F},
                                    {&DROPLET, .pitch = 31, .delay = 0.12F}};
static const audio_note WAITED[] = {{&WOOD, .pitch = 19, .decibels = -4}};
static const audio_note UNDONE[] = {{&TAPE, .pitch = 19},
                                    {&TAPE, .pitch = 12, .decibels = -4, .delay = 0.06F}};
static const audio_note REFUSED[] = {{&MUTE, .pitch = -7}, {&MUTE, .pitch = -8, .delay = 0.09F}};

static cell middle_of(const maze_state *state) {
    return (cell){state->walls.now.width / 2, state->walls.now.height / 2};
}

// A wave that goes up or down stays in the middle.
static cell front_of(const maze_state *state, int lines) {
    const direction way = maze_current_level(state)->sweep.way;
    const int x = way == DIRECTION_RIGHT ? lines : state->walls.now.width - 1 - lines;
    return direction_is_level(way) ? (cell){clamp_int(x, 0, state->walls.now.width - 1), 0}
                                   : middle_of(state);
}

// Of all that a shift does, the weightiest is heard.
static mechanic_sound choose_shift(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    const maze_motion *motion = &state->motion;
    const bool often = maze_least_shift_gap(level) < 2 * TICKS_PER_SECOND;
    audio_note whole = {.decibels = often ? -5.0F : 0};
    if (motion->ring.shrank) {
        return (mechanic_sound){AUDIO_SOUND(RING_CLOSES), whole, middle_of(state)};
    }
    if (maze_level_uses(level, MECHANIC_SWEEP)) {
        return (mechanic_sound){AUDIO_SOUND(WAVE_ENTERS), whole, front_of(state, 0)};
    }
    whole.pitch = music_pentatonic(motion->frames.index * 2 % 7); // each frame has its note
    if (level->step_clock.on) {
        return (mechanic_sound){AUDIO_SOUND(CLOCK_STRIKES), {.pitch = whole.pitch}, middle_of(state)};
    }
    return level->frames.count > 0 ? (mechanic_sound){AUDIO_SOUND(FRAME_TURNS), whole, middle_of(state)}
                                   : (mechanic_sound){0};
}

// A belt never stops, so it is low and soft, softer from afar, and never twice the same in a row.
static mechanic_sound choose_belt(const maze_state *state, int index) {
    const conveyor_desc *belt = &maze_current_level(state)->conveyors.items[index];
    const bool level = direction_is_level(belt->way);
    const int along = clamp_int(level ? state->player.x : state->player.y, belt->first, belt->last);
    const cell nearest = level ? (cell){along, belt->line} : (cell){belt->line, along};
    const float far = (float)min_int(cell_distance(nearest, state->player), 8);
    const float pitch = music_pentatonic(state->motion.conveyors.offset[index] % 4);
    return (mechanic_sound){AUDIO_SOUND(BELT_SLIDES), {.pitch = pitch, .decibels = -far}, nearest};
}

static mechanic_sound choose_slide(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    if (state->motion.sweep.left > 0) {
        const int progress = sweep_progress(level, state->motion.sweep);
        const int crossing = sweep_crossing_ticks(level);
        const float pitch = music_pentatonic(9 * (crossing - state->motion.sweep.left) / crossing);
        return (mechanic_sound){AUDIO_SOUND(WAVE_PASSES), {.pitch = pitch}, front_of(state, progress / 100)};
    }
    mechanic_sound loudest = {AUDIO_SOUND(BELT_SLIDES),
                              .from = state->player}; // or a shield's gap has closed
    for (int i = 0, found = 0; i < level->conveyors.count; i++) {
        const mechanic_sound belt = choose_belt(state, i);
        if (state->motion.conveyors.slide_in[i] == level->conveyors.items[i].ticks &&
            (found++ == 0 || belt.whole.decibels > loudest.whole.decibels)) {
            loudest = belt;
        }
    }
    return loudest;
}

static mechanic_sound choose_plate(const maze_state *state, cell at) {
    const plates_desc *plates = &maze_current_level(state)->plates;
    for (int i = 0; i < plates->count; i++) {
        if (cell_equal(plates->items[i].at, at) && plates->items[i].effect == PLATE_HOLD) {
            return (mechanic_sound){AUDIO_SOUND(HELD), .from = at};
        }
    }
    return (mechanic_sound){AUDIO_SOUND(TRIGGERED), .from = at};
}

mechanic_sound sound_mechanics_choose(const maze_state *state, const maze_event *event) {
    switch (event->kind) {
    case EVENT_SHIFT:
        return choose_shift(state);
    case EVENT_WALLS_MOVED:
        return choose_slide(state);
    case EVENT_PLATE:
        return choose_plate(state, event->at);
    case EVENT_WAIT: // tick, tock
        return (mechanic_sound){AUDIO_SOUND(WAITED), {.pitch = state->moves % 2 ? 0 : -7.0F}, event->at};
    case EVENT_UNDO:
        return (mechanic_sound){AUDIO_SOUND(UNDONE), .from = event->at};
    case EVENT_REFUSED:
        return (mechanic_sound){AUDIO_SOUND(REFUSED), .from = event->at};
    default:
        return (mechanic_sound){0};
    }
}

audio_sound sound_mechanics_thaw(void) {
    return (audio_sound)AUDIO_SOUND(THAWED);
}
