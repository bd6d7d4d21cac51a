#include "game/campfire/sound/effects.h"

#include "game/campfire/campfire.h"
#include "game/campfire/random.h"

static const audio_patch THUD = {
    .wave = WAVE_TRIANGLE, .gain = 0.3F, .bend = {9, 0.06F}, .decay = 0.16F, .reverb = 0.05F};
static const audio_patch GRIT = {.wave = WAVE_NOISE,
                                 .gain = 0.3F,
                                 .attack = 0.008F,
                                 .decay = 0.13F,
                                 .filter = FILTER_BAND_PASS,
                                 .cutoff_hz = 1300,
                                 .resonance = 0.1F};
static const audio_patch KNOCK = {.wave = WAVE_NOISE,
                                  .gain = 1.8F,
                                  .decay = 0.08F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 520,
                                  .resonance = 0.85F,
                                  .reverb = 0.08F};
static const audio_patch CLINK = {
    .gain = 0.08F, .fm = {1.8F, 0.15F}, .fm_ratio = 1.47F, .decay = 0.11F, .reverb = 0.1F};
static const audio_patch RING = {.gain = 0.06F,
                                 .detune_cents = 9,
                                 .fm = {1.1F, 1.2F},
                                 .fm_ratio = 1.37F,
                                 .attack = 0.01F,
                                 .decay = 1.1F,
                                 .reverb = 0.25F};
static const audio_patch SCRAPE = {.wave = WAVE_NOISE,
                                   .gain = 0.34F,
                                   .attack = 0.2F,
                                   .decay = 0.14F,
                                   .filter = FILTER_BAND_PASS,
                                   .cutoff_hz = 5200,
                                   .resonance = 0.85F,
                                   .sweep = {-1.1F, 0.6F},
                                   .reverb = 0.1F};
static const audio_patch SWISH = {.wave = WAVE_NOISE,
                                  .gain = 0.95F,
                                  .width = 0.4F,
                                  .attack = 0.07F,
                                  .decay = 0.24F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 480,
                                  .resonance = 0.7F,
                                  .sweep = {2.4F, 0.55F},
                                  .reverb = 0.06F};
static const audio_patch WHOOSH = {.wave = WAVE_NOISE,
                                   .gain = 0.8F,
                                   .width = 0.7F,
                                   .attack = 0.22F,
                                   .decay = 2.2F,
                                   .release = 0.4F,
                                   .cutoff_hz = 300,
                                   .resonance = 0.3F,
                                   .sweep = {2, 2.4F}};
static const audio_patch SIZZLE = {.wave = WAVE_NOISE,
                                   .gain = 0.1F,
                                   .width = 0.5F,
                                   .attack = 0.09F,
                                   .decay = 2.2F,
                                   .release = 0.3F,
                                   .filter = FILTER_BAND_PASS,
                                   .cutoff_hz = 6500,
                                   .resonance = 0.3F};
static const audio_patch SNORE = {.wave = WAVE_SAW,
                                  .gain = 0.09F,
                                  .detune_cents = 30,
                                  .bend = {-3, 2},
                                  .attack = 0.6F,
                                  .decay = 0.9F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 340,
                                  .resonance = 0.6F};
static const audio_patch BREATH = {.wave = WAVE_NOISE,
                                   .gain = 0.07F,
                                   .attack = 0.3F,
                                   .decay = 1.6F,
                                   .release = 0.3F,
                                   .filter = FILTER_BAND_PASS,
                                   .cutoff_hz = 1000,
                                   .resonance = 0.5F,
                                   .sweep = {0.6F, 2}};

static const audio_note FOOTSTEP[] = {{&THUD, .pitch = 40, .decibels = -7},
                                      {&GRIT, .decibels = -2},
                                      {&CLINK, .pitch = 98, .decibels = -12, .delay = 0.04F}};
static const audio_note DRAWN[] = {
    {&CLINK, .pitch = 91, .decibels = -4}, {&SCRAPE, .delay = 0.02F}, {&RING, .pitch = 100, .delay = 0.2F}};
static const audio_note SWUNG[] = {{&SWISH}};
static const audio_note PLANTED[] = {
    {&THUD, .pitch = 43}, {&GRIT, .decibels = 3, .brightness = 0.7F}, {&RING, .pitch = 88, .decibels = -5}};
static const audio_note SHEATHED[] = {{&SCRAPE, .decibels = -4, .brightness = -0.6F},
                                      {&CLINK, .pitch = 86, .decibels = 3, .delay = 0.22F}};
static const audio_note PICKED[] = {{&KNOCK, .decibels = -7, .brightness = 0.5F},
                                    {&KNOCK, .decibels = -11, .delay = 0.09F}};
static const audio_note LANDED[] = {{&THUD, .pitch = 41, .decibels = 2},
                                    {&KNOCK},
                                    {&KNOCK, .decibels = -6, .brightness = 0.4F, .delay = 0.13F},
                                    {&WHOOSH, .delay = 0.04F}};
static const audio_note THROWN[] = {{&SWISH, .decibels = -7, .brightness = -1}};
static const audio_note RUSTLED[] = {{&BREATH, .decibels = 2, .brightness = 0.8F, .length = 0.35F},
                                     {&CLINK, .pitch = 95, .decibels = -10, .delay = 0.12F},
                                     {&CLINK, .pitch = 91, .decibels = -12, .delay = 0.31F}};
static const audio_note SPAT[] = {{&KNOCK, .decibels = -6, .brightness = 1.3F},
                                  {&GRIT, .decibels = -8, .brightness = 2, .delay = 0.02F}};
static const audio_note SIZZLED[] = {{&SIZZLE}};
static const audio_note BITTEN[] = {{&GRIT, .decibels = -3, .brightness = 0.9F},
                                    {&GRIT, .decibels = -9, .brightness = -0.6F, .delay = 0.5F},
                                    {&GRIT, .decibels = -11, .brightness = -0.8F, .delay = 0.9F}};
static const audio_note SNORED[] = {{&SNORE, .pitch = 29}, {&BREATH, .delay = 1.2F}};

static const struct {
    campfire_event event;
    audio_sound sound;
} SOUNDS[] = {
    {CAMPFIRE_EVENT_STEP, AUDIO_SOUND(FOOTSTEP)},
    {CAMPFIRE_EVENT_RUSTLE, AUDIO_SOUND(RUSTLED)},
    {CAMPFIRE_EVENT_LOG_TAKEN, AUDIO_SOUND(PICKED)},
    {CAMPFIRE_EVENT_LOG_THROWN, AUDIO_SOUND(THROWN)},
    {CAMPFIRE_EVENT_LOG_LANDED, AUDIO_SOUND(LANDED)},
    {CAMPFIRE_EVENT_SWORD_DRAWN, AUDIO_SOUND(DRAWN)},
    {CAMPFIRE_EVENT_SWORD_SWUNG, AUDIO_SOUND(SWUNG)},
    {CAMPFIRE_EVENT_SWORD_SHEATHED, AUDIO_SOUND(SHEATHED)},
    {CAMPFIRE_EVENT_SWORD_PLANTED, AUDIO_SOUND(PLANTED)},
    {CAMPFIRE_EVENT_SNORE, AUDIO_SOUND(SNORED)},
    {CAMPFIRE_EVENT_SIZZLE, AUDIO_SOUND(SIZZLED)},
    {CAMPFIRE_EVENT_BITE, AUDIO_SOUND(BITTEN)},
    {CAMPFIRE_EVENT_POP, AUDIO_SOUND(SPAT)},
};

void camp_effects_play(unsigned events, rng *random, audio_cues *out) {
    for (int i = 0; i < COUNT_OF(SOUNDS); i++) {
        if (events & SOUNDS[i].event) {
            audio_note whole = {.pitch = camp_random_between(random, -0.8F, 0.8F)};
            whole.decibels = camp_random_between(random, 2, 4);
            whole.brightness = camp_random_between(random, -0.2F, 0.2F);
            audio_cues_add_sound(out, SOUNDS[i].sound, whole);
        }
    }
}
