#include "game/maze/view/sound/sound_effects.h"

#include "engine/base/rng.h"
#include "game/maze/rules/board/marks.h"
#include "game/maze/view/sound/actor_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch FOOT = {
    .wave = WAVE_TRIANGLE, .gain = 0.36F, .bend = {5, 0.03F}, .decay = 0.085F, .reverb = 0.05F};
static const audio_patch SCUFF = {.wave = WAVE_NOISE,
                                  .gain = 0.38F,
                                  .decay = 0.035F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 2400,
                                  .resonance = 0.5F};
static const audio_patch THUD = {
    .wave = WAVE_TRIANGLE, .gain = 0.64F, .bend = {12, 0.07F}, .decay = 0.2F, .reverb = 0.1F};
static const audio_patch KNOCK = {.wave = WAVE_NOISE,
                                  .gain = 1.15F,
                                  .decay = 0.09F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 600,
                                  .resonance = 0.6F,
                                  .reverb = 0.1F};
static const audio_patch LATCH = {
    .gain = 0.31F, .fm = {2.5F, 0.1F}, .fm_ratio = 1.41F, .decay = 0.11F, .reverb = 0.2F};
static const audio_patch BUZZ = {.wave = WAVE_SQUARE,
                                 .gain = 0.24F,
                                 .detune_cents = 45,
                                 .attack = 0.003F,
                                 .sustain = 1,
                                 .release = 0.04F,
                                 .cutoff_hz = 1100,
                                 .resonance = 0.3F,
                                 .duck = 0.3F};
static const audio_patch COIN = {.gain = 0.36F,
                                 .fm = {1.1F, 0.25F},
                                 .fm_ratio = 2,
                                 .decay = 0.5F,
                                 .release = 0.05F,
                                 .cutoff_hz = 6000,
                                 .echo = 0.12F,
                                 .reverb = 0.2F,
                                 .duck = 0.25F};
static const audio_patch CHIME = {.gain = 0.28F,
                                  .detune_cents = 7,
                                  .width = 0.6F,
                                  .fm = {1.2F, 0.5F},
                                  .fm_ratio = 3,
                                  .decay = 1.1F,
                                  .cutoff_hz = 6000,
                                  .echo = 0.2F,
                                  .reverb = 0.35F,
                                  .duck = 0.45F};
static const audio_patch BEEP = {.wave = WAVE_SQUARE,
                                 .gain = 0.22F,
                                 .decay = 0.12F,
                                 .sustain = 0.5F,
                                 .release = 0.03F,
                                 .cutoff_hz = 2200,
                                 .reverb = 0.08F};
static const audio_patch BOOM = {.wave = WAVE_TRIANGLE, .gain = 0.46F, .bend = {14, 0.35F}, .decay = 0.7F};
static const audio_patch GRIND = {.wave = WAVE_NOISE,
                                  .gain = 1.41F,
                                  .width = 0.8F,
                                  .attack = 0.004F,
                                  .decay = 0.8F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 330,
                                  .resonance = 0.55F,
                                  .sweep = {2.6F, 0.7F},
                                  .reverb = 0.3F};
static const audio_patch RING = {.gain = 0.26F,
                                 .detune_cents = 12,
                                 .width = 0.8F,
                                 .fm = {1.6F, 0.5F},
                                 .fm_ratio = 1,
                                 .decay = 0.8F,
                                 .reverb = 0.4F};
static const audio_patch WHOOSH = {.wave = WAVE_NOISE,
                                   .gain = 0.51F,
                                   .width = 0.8F,
                                   .attack = 0.3F,
                                   .decay = 0.6F,
                                   .filter = FILTER_BAND_PASS,
                                   .cutoff_hz = 3600,
                                   .resonance = 0.7F,
                                   .sweep = {-3.3F, 1.2F},
                                   .reverb = 0.4F};
static const audio_patch SWELL = {.wave = WAVE_SAW,
                                  .gain = 0.26F,
                                  .detune_cents = 14,
                                  .width = 0.7F,
                                  .bend = {-12, 0.55F},
                                  .attack = 0.12F,
                                  .sustain = 1,
                                  .release = 0.25F,
                                  .cutoff_hz = 2800,
                                  .resonance = 0.3F,
                                  .sweep = {-2.5F, 1.2F},
                                  .reverb = 0.3F,
                                  .duck = 0.5F};
static const audio_patch SHATTER = {.wave = WAVE_NOISE,
                                    .gain = 0.77F,
                                    .width = 1,
                                    .decay = 1.1F,
                                    .cutoff_hz = 500,
                                    .resonance = 0.2F,
                                    .sweep = {3.5F, 1.3F},
                                    .reverb = 0.4F,
                                    .duck = 0.8F};
static const audio_patch SHARD = {
    .gain = 0.15F, .fm = {1.2F, 0.15F}, .fm_ratio = 1.73F, .decay = 0.3F, .reverb = 0.5F};
static const audio_patch FALL = {.wave = WAVE_SAW,
                                 .gain = 0.46F,
                                 .detune_cents = 30,
                                 .width = 0.6F,
                                 .bend = {26, 1.5F},
                                 .decay = 2,
                                 .cutoff_hz = 400,
                                 .resonance = 0.4F,
                                 .sweep = {2.6F, 1.8F},
                                 .reverb = 0.3F,
                                 .duck = 0.8F};
static const audio_patch BRASS = {.wave = WAVE_SAW,
                                  .gain = 0.31F,
                                  .detune_cents = 12,
                                  .width = 0.6F,
                                  .vibrato = 0.1F,
                                  .attack = 0.005F,
                                  .decay = 0.6F,
                                  .sustain = 0.6F,
                                  .release = 0.5F,
                                  .cutoff_hz = 2000,
                                  .resonance = 0.2F,
                                  .sweep = {1, 0.4F},
                                  .echo = 0.12F,
                                  .reverb = 0.35F,
                                  .duck = 0.7F};
static const audio_patch SOFT = {
    .wave = WAVE_TRIANGLE, .gain = 0.31F, .decay = 0.4F, .echo = 0.12F, .reverb = 0.25F};
static const audio_patch ROLLER = {
    .wave = WAVE_TRIANGLE, .gain = 0.2F, .bend = {4, 0.08F}, .decay = 0.14F, .cutoff_hz = 700};
static const audio_patch BRUSH = {.wave = WAVE_NOISE,
                                  .gain = 0.22F,
                                  .attack = 0.02F,
                                  .decay = 0.16F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 520,
                                  .resonance = 0.4F};

// Pitches are in semitones from the tonic.
static const audio_note STEP[] = {{&FOOT}, {&SCUFF}};
static const audio_note BUMP[] = {{&THUD, .pitch = -17}, {&KNOCK}};
static const audio_note DOOR_LOCKED[] = {{&LATCH, .pitch = 5},
                                         {&LATCH, .pitch = 4, .delay = 0.09F},
                                         {&THUD, .pitch = -12, .decibels = -4},
                                         {&BUZZ, .pitch = -11, .delay = 0.09F, .length = 0.16F}};
static const audio_note COIN_TAKEN[] = {{&COIN, .length = 0.06F}, {&COIN, .pitch = 12, .delay = 0.06F}};
static const audio_note KEY[] = {{&CHIME, .pitch = 12},
                                 {&CHIME, .pitch = 19, .delay = 0.06F},
                                 {&CHIME, .pitch = 22, .delay = 0.12F},
                                 {&CHIME, .pitch = 26, .delay = 0.18F},
                                 {&CHIME, .pitch = 31, .decibels = -3, .delay = 0.24F}};
// It comes with the key or a coin, so most of it waits for its turn.
static const audio_note UNLOCKED[] = {{&LATCH, .decibels = -3},
                                      {&LATCH, .pitch = 7, .delay = 0.34F},
                                      {&SOFT, .pitch = 7, .delay = 0.42F},
                                      {&SOFT, .pitch = 12, .delay = 0.52F}};
// The boom goes with the shock wave, and the knocks with the near and the far walls as they slam shut.
static const audio_note SHIFT[] = {{&BOOM, .pitch = -24},
                                   {&GRIND},
                                   {&RING, .pitch = 12},
                                   {&KNOCK, .decibels = -5, .delay = 0.18F},
                                   {&KNOCK, .decibels = -10, .delay = 0.33F}};
static const audio_note WALLS_SLIDE[] = {{&ROLLER, .pitch = -12}, {&BRUSH}};
static const audio_note THAWED[] = {{&PATCH_DROPLET, .pitch = 19},
                                    {&PATCH_DROPLET, .pitch = 26, .delay = 0.06F},
                                    {&PATCH_DROPLET, .pitch = 31, .delay = 0.12F}};
static const audio_note SHIELD_SAVE[] = {{&LATCH, .pitch = 19, .decibels = 2},
                                         {&CHIME, .pitch = 7},
                                         {&CHIME, .pitch = 19},
                                         {&SWELL, .pitch = 12, .decibels = -2, .length = 0.35F},
                                         {&CHIME, .pitch = 24, .delay = 0.14F}};
static const audio_note CRUSH[] = {{&SHATTER},
                                   {&FALL, .pitch = -24},
                                   {&KNOCK},
                                   {&SHARD, .pitch = 33, .pan = -0.3F, .delay = 0.04F},
                                   {&SHARD, .pitch = 28, .pan = 0.3F, .delay = 0.11F},
                                   {&SHARD, .pitch = 35, .decibels = -3, .pan = 0.1F, .delay = 0.2F},
                                   {&SHARD, .pitch = 30, .decibels = -6, .pan = -0.2F, .delay = 0.33F}};
static const audio_note DOOR_OPENING[] = {{&LATCH},
                                          {&THUD, .pitch = -12, .decibels = -4},
                                          {&WHOOSH},
                                          {&SWELL, .pitch = -2, .length = 0.5F},
                                          {&SWELL, .pitch = 5, .length = 0.5F}};
// Both fanfares end on the relative major.
static const audio_note LEVEL_DONE[] = {{&BRASS, .pitch = 3, .length = 0.08F},
                                        {&BRASS, .pitch = 7, .delay = 0.1F, .length = 0.08F},
                                        {&BRASS, .pitch = 10, .delay = 0.2F, .length = 0.6F},
                                        {&BRASS, .pitch = 15, .delay = 0.3F, .length = 0.5F},
                                        {&BRASS, .pitch = -9, .decibels = -3, .delay = 0.3F, .length = 0.5F},
                                        {&CHIME, .pitch = 27, .decibels = -3, .delay = 0.3F}};
static const audio_note WON[] = {
    {&BRASS, .pitch = -16, .length = 0.35F},
    {&BRASS, .pitch = 8, .length = 0.12F},
    {&BRASS, .pitch = 12, .delay = 0.14F, .length = 0.12F},
    {&BRASS, .pitch = 15, .delay = 0.28F, .length = 0.1F},
    {&BRASS, .pitch = -14, .delay = 0.42F, .length = 0.35F},
    {&BRASS, .pitch = 10, .delay = 0.42F, .length = 0.12F},
    {&BRASS, .pitch = 14, .delay = 0.56F, .length = 0.12F},
    {&BRASS, .pitch = 17, .delay = 0.7F, .length = 0.1F},
    {&BRASS, .pitch = -9, .delay = 0.84F, .length = 1.2F},
    {&BRASS, .pitch = 10, .decibels = -3, .pan = -0.3F, .delay = 0.84F, .length = 1.2F},
    {&BRASS, .pitch = 15, .decibels = -3, .pan = 0.3F, .delay = 0.84F, .length = 1.2F},
    {&BRASS, .pitch = 19, .delay = 0.84F, .length = 1.2F},
    {&CHIME, .pitch = 22, .decibels = -4, .pan = -0.5F, .delay = 1.12F},
    {&CHIME, .pitch = 27, .decibels = -4, .pan = 0.5F, .delay = 1.26F},
    {&CHIME, .pitch = 31, .decibels = -4, .delay = 1.4F}};
static const audio_note LEVEL_BEGAN[] = {{&RING}, {&RING, .pitch = 7}, {&SOFT, .pitch = 12}};
static const audio_note SHOP_OPENED[] = {{&SOFT, .pitch = 7},
                                         {&SOFT, .pitch = 12, .delay = 0.06F},
                                         {&CHIME, .pitch = 19, .decibels = -4, .delay = 0.12F}};
static const audio_note SHOP_CLOSED[] = {
    {&SOFT, .pitch = 19}, {&SOFT, .pitch = 12, .delay = 0.05F}, {&SOFT, .pitch = 7, .delay = 0.1F}};
static const audio_note BOUGHT[] = {{&LATCH, .pitch = 12},
                                    {&COIN, .pitch = 19, .decibels = -3, .delay = 0.05F, .length = 0.06F},
                                    {&CHIME, .pitch = 24, .delay = 0.12F},
                                    {&CHIME, .pitch = 12, .delay = 0.12F}};
static const audio_note SALE_REFUSED[] = {{&BUZZ, .pitch = -5, .length = 0.08F},
                                          {&BUZZ, .pitch = -9, .delay = 0.13F, .length = 0.17F}};
// A clock's tick over a heartbeat, and the gong that ends it.
static const audio_note TIME_LOW[] = {{&LATCH, .pitch = 19, .decibels = -3},
                                      {&THUD, .pitch = -19, .decibels = -5},
                                      {&THUD, .pitch = -22, .decibels = -9, .delay = 0.2F}};
static const audio_note TIME_UP[] = {{&RING, .pitch = -5}, {&RING, .pitch = 1, .decibels = -4}};

typedef struct {
    audio_sound sound;
    bool placed; // it comes from the event's cell
} effect;

// The warning is not here, since its beeps follow the countdown.
static const effect EFFECTS[] = {
    [EVENT_LEVEL_BEGAN] = {AUDIO_SOUND(LEVEL_BEGAN)},
    [EVENT_STEP] = {AUDIO_SOUND(STEP), true},
    [EVENT_BUMP] = {AUDIO_SOUND(BUMP), true},
    [EVENT_DOOR_LOCKED] = {AUDIO_SOUND(DOOR_LOCKED), true},
    [EVENT_COIN] = {AUDIO_SOUND(COIN_TAKEN), true},
    [EVENT_KEY] = {AUDIO_SOUND(KEY), true},
    [EVENT_UNLOCKED] = {AUDIO_SOUND(UNLOCKED), true},
    [EVENT_SHIFT] = {AUDIO_SOUND(SHIFT)},
    [EVENT_SHIELD_SAVE] = {AUDIO_SOUND(SHIELD_SAVE), true},
    [EVENT_CRUSH] = {AUDIO_SOUND(CRUSH), true},
    [EVENT_DOOR_OPENING] = {AUDIO_SOUND(DOOR_OPENING), true},
    [EVENT_LEVEL_DONE] = {AUDIO_SOUND(LEVEL_DONE)},
    [EVENT_WON] = {AUDIO_SOUND(WON)},
    [EVENT_SHOP_OPENED] = {AUDIO_SOUND(SHOP_OPENED)},
    [EVENT_SHOP_CLOSED] = {AUDIO_SOUND(SHOP_CLOSED)},
    [EVENT_BOUGHT] = {AUDIO_SOUND(BOUGHT)},
    [EVENT_SALE_REFUSED] = {AUDIO_SOUND(SALE_REFUSED)},
    [EVENT_WALLS_MOVED] = {AUDIO_SOUND(WALLS_SLIDE)},
    [EVENT_TIME_LOW] = {AUDIO_SOUND(TIME_LOW)},
    [EVENT_TIME_UP] = {AUDIO_SOUND(TIME_UP)},
};

// Left foot low and right foot high, and no two steps quite alike.
static void vary_step(const maze_state *state, audio_note *whole) {
    rng random = rng_seeded(state->seed, (uint64_t)state->moves);
    whole->pitch += music_pentatonic(2 + state->moves % 2 * 2 + rng_below(&random, 2));
    whole->decibels = -(float)rng_below(&random, 30) / 10;
    whole->brightness = (float)(rng_below(&random, 100) - 50) / 100;
}

// Each coin is a note higher; before the run turns shrill, it goes round its top octave.
static float coin_rise(const maze_state *state) {
    enum { LOW_NOTES = 3, TOP_NOTES = 5 };
    const int before = max_int(state->coins_taken - 1, 0);
    return music_pentatonic(5 + (before < LOW_NOTES ? before : LOW_NOTES + (before - LOW_NOTES) % TOP_NOTES));
}

static event_sound usual_sound(const maze_state *state, const maze_event *event) {
    static const maze_event_kind LIKE_REST[] = {[REST_OPENED] = EVENT_SHOP_OPENED,
                                                [REST_TOOK] = EVENT_KEY,
                                                [REST_REDREW] = EVENT_BOUGHT,
                                                [REST_REFUSED] = EVENT_SALE_REFUSED};
    if (event->kind == EVENT_REST) {
        return (event_sound){EFFECTS[LIKE_REST[event->detail]].sound};
    }
    if (event->kind == EVENT_ACTORS_CRUSHED) {
        return actor_sound_crush(state, event);
    }
    if (event->kind == EVENT_BOSS_HIT) {
        return actor_sound_boss_hit(state, event);
    }
    if ((int)event->kind >= COUNT_OF(EFFECTS)) {
        return (event_sound){0};
    }
    const effect *chosen = &EFFECTS[event->kind];
    audio_note whole = {.pan = chosen->placed ? sound_pan_at(state, event->at) : 0};
    if (event->kind == EVENT_STEP) {
        vary_step(state, &whole);
    } else if (event->kind == EVENT_COIN) {
        whole.pitch = coin_rise(state);
    } else if (event->kind == EVENT_TIME_LOW) { // each is higher and louder than the last
        whole.pitch = music_pentatonic((MAZE_LOW_SECONDS - event->detail) / 2);
        whole.decibels = -0.6F * (float)(event->detail - 1);
    } else if (event->kind == EVENT_SHIFT) {
        whole.decibels = sound_shift_decibels(state);
    } else if (event->kind == EVENT_WALLS_MOVED) {
        whole.pan = sound_pan_at(state, state->player);
    }
    return (event_sound){chosen->sound, whole};
}

static void play_in_key(const maze_state *state, tune_id tune, event_sound chosen, audio_cues *out) {
    const int first = out->count;
    audio_cues_add_sound(out, chosen.sound, chosen.whole);
    for (audio_note *note = out->notes + first; note < out->notes + out->count; note++) {
        note->pitch = music_effect_pitch(tune, state->level_index, note->pitch);
    }
}

void sound_effects_event(const maze_state *state, tune_id tune, const maze_event *event, audio_cues *out) {
    event_sound chosen = usual_sound(state, event);
    mechanic_sounds_on_event(state, event, &chosen);
    play_in_key(state, tune, chosen, out);
}

void sound_effects_thaw(const maze_state *state, tune_id tune, audio_cues *out) {
    play_in_key(state, tune, (event_sound){AUDIO_SOUND(THAWED)}, out);
}

void sound_effects_beep(const maze_state *state, tune_id tune, float urgency, audio_cues *out) {
    const bool threatened = maze_closes_in(state, state->player) > 0;
    audio_cues_add(
        out, (audio_note){&BEEP, .pitch = music_effect_pitch(tune, state->level_index, threatened ? 31 : 24),
                          .decibels = (threatened ? -1.0F : -4.0F) + 3 * urgency,
                          .brightness = (threatened ? 0.5F : 0) + 0.5F * urgency, .length = 0.04F});
}
