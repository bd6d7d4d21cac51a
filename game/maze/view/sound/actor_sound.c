#include "game/maze/view/sound/actor_sound.h"

#include "game/maze/view/style.h"

enum { FOOTSTEP_CELLS = 6, FAINTEST_CELLS = 10 };
static const float DECIBELS_A_CELL = -1.6F;

static const audio_patch PRESS = {
    .wave = WAVE_TRIANGLE, .gain = 0.5F, .bend = {22, 0.16F}, .decay = 0.45F, .duck = 0.6F};
static const audio_patch CRUNCH = {.wave = WAVE_NOISE,
                                   .gain = 1.1F,
                                   .width = 0.8F,
                                   .decay = 0.2F,
                                   .filter = FILTER_BAND_PASS,
                                   .cutoff_hz = 1100,
                                   .resonance = 0.4F,
                                   .sweep = {2, 0.15F},
                                   .reverb = 0.25F};
static const audio_patch BELL = {.gain = 0.3F,
                                 .detune_cents = 9,
                                 .width = 0.5F,
                                 .fm = {1.8F, 0.25F},
                                 .fm_ratio = 2,
                                 .decay = 0.6F,
                                 .echo = 0.18F,
                                 .reverb = 0.3F,
                                 .duck = 0.5F};
static const audio_patch CHORD = {.wave = WAVE_SAW,
                                  .gain = 0.2F,
                                  .detune_cents = 18,
                                  .width = 0.9F,
                                  .attack = 0.004F,
                                  .decay = 1.3F,
                                  .cutoff_hz = 1500,
                                  .resonance = 0.3F,
                                  .sweep = {2, 0.8F},
                                  .echo = 0.2F,
                                  .reverb = 0.4F,
                                  .duck = 0.8F};

#define TIME_OF(rank) (SQUEEZE_SECONDS + BURST_GAP_SECONDS * (rank))
#define BURST(rank, note)                                              \
    {&CRUNCH, .brightness = 0.15F * (rank), .delay = TIME_OF(rank)}, { \
        &BELL, .pitch = (note), .delay = TIME_OF(rank)                 \
    }

// A crush plays as many of these as its count has earned.
static const audio_note CRUSH[] = {{&PRESS, .pitch = -22, .delay = TIME_OF(0)},
                                   BURST(0, 12),
                                   BURST(1, 15),
                                   BURST(2, 19),
                                   {&CHORD, .pitch = 3, .delay = TIME_OF(2)},
                                   {&CHORD, .pitch = 7, .delay = TIME_OF(2)},
                                   BURST(3, 22),
                                   {&PRESS, .pitch = -26, .delay = TIME_OF(3)},
                                   {&CHORD, .pitch = 10, .delay = TIME_OF(3)},
                                   {&CHORD, .pitch = -9, .delay = TIME_OF(3)},
                                   BURST(4, 24),
                                   {&CHORD, .pitch = 15, .delay = TIME_OF(4)},
                                   BURST(5, 27),
                                   {&CHORD, .pitch = 19, .delay = TIME_OF(5)},
                                   {&BELL, .pitch = 31, .delay = TIME_OF(7)}};

event_sound actor_sound_crush(const maze_state *state, const maze_event *event) {
    static const int NOTES[MOST_BURSTS] = {3, 5, 9, 14, 17, COUNT_OF(CRUSH)};
    return (event_sound){{CRUSH, NOTES[clamp_int(event->detail, 1, MOST_BURSTS) - 1]},
                         {.pan = sound_pan_at(state, event->at) / 2}};
}

#define CRACK(rank)                                                     \
    {                                                                   \
        &CRUNCH, .brightness = 0.12F * (rank), .decibels = -4,          \
                 .delay = BOSS_FALL_SECONDS * (rank) / BOSS_FALL_BURSTS \
    }

// A hit that the boss survives plays the first BLOW_NOTES.
enum { BLOW_NOTES = 5 };
static const audio_note BOSS_FALL[] = {{&PRESS, .pitch = -29},
                                       {&CRUNCH},
                                       {&CHORD, .pitch = -12},
                                       {&CHORD, .pitch = -5},
                                       {&BELL, .pitch = 12, .delay = 0.08F},
                                       CRACK(1),
                                       CRACK(2),
                                       CRACK(3),
                                       CRACK(4),
                                       {&PRESS, .pitch = -31, .delay = BOSS_FALL_SECONDS},
                                       {&CRUNCH, .delay = BOSS_FALL_SECONDS},
                                       {&CHORD, .pitch = 3, .delay = BOSS_FALL_SECONDS},
                                       {&CHORD, .pitch = 10, .delay = BOSS_FALL_SECONDS},
                                       {&CHORD, .pitch = 19, .delay = BOSS_FALL_SECONDS},
                                       {&BELL, .pitch = 27, .delay = BOSS_FALL_SECONDS + 0.1F}};

event_sound actor_sound_boss_hit(const maze_state *state, const maze_event *event) {
    return (event_sound){
        {BOSS_FALL, actor_health(state, event->detail) > 0 ? BLOW_NOTES : COUNT_OF(BOSS_FALL)},
        {.pan = sound_pan_at(state, event->at) / 2}};
}

void actor_sound_news(const maze_state *state, const maze_event *event, mechanic_id kind, actor_news news,
                      audio_sound sound, event_sound *out) {
    const int cells = cell_distance(event->at, state->player);
    if (event->kind == EVENT_MECHANIC && event->mechanic == kind && event->detail == (int)news &&
        (news != ACTOR_STEPPED || cells <= FOOTSTEP_CELLS)) {
        *out = (event_sound){sound,
                             {.decibels = DECIBELS_A_CELL * (float)min_int(cells, FAINTEST_CELLS),
                              .pan = sound_pan_at(state, event->at)}};
    }
}
