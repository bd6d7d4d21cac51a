#include "game/tower/view/sound/sound_effects.h"

static const audio_patch STRING = {.wave = WAVE_TRIANGLE, .gain = 0.13f, .bend = {9, 0.05f}, .decay = 0.11f};
static const audio_patch AIR = {.wave = WAVE_NOISE,
                                .gain = 0.16f,
                                .attack = 0.01f,
                                .decay = 0.12f,
                                .filter = FILTER_BAND_PASS,
                                .cutoff_hz = 2200,
                                .resonance = 0.6f,
                                .sweep = {1.2f, 0.12f}};
static const audio_patch THUMP = {.gain = 0.34f, .bend = {19, 0.14f}, .decay = 0.3f, .reverb = 0.1f};
static const audio_patch RUBBLE = {.wave = WAVE_NOISE,
                                   .gain = 0.5f,
                                   .width = 0.7f,
                                   .decay = 0.45f,
                                   .cutoff_hz = 420,
                                   .sweep = {2.4f, 0.3f},
                                   .reverb = 0.25f};
static const audio_patch ICE = {
    .gain = 0.06f, .fm = {1.8f, 0.2f}, .fm_ratio = 3.5f, .decay = 0.3f, .cutoff_hz = 7000, .reverb = 0.4f};
static const audio_patch LASER = {.wave = WAVE_SAW,
                                  .gain = 0.12f,
                                  .bend = {30, 0.2f},
                                  .decay = 0.24f,
                                  .cutoff_hz = 2600,
                                  .resonance = 0.4f,
                                  .echo = 0.12f};
static const audio_patch POP = {.gain = 0.17f, .bend = {-14, 0.07f}, .decay = 0.1f, .reverb = 0.1f};
static const audio_patch GOLD = {
    .gain = 0.2f, .fm = {0.9f, 0.15f}, .fm_ratio = 4, .decay = 0.32f, .cutoff_hz = 7000, .reverb = 0.2f};
static const audio_patch SHINE = {.gain = 0.22f,
                                  .detune_cents = 8,
                                  .width = 0.7f,
                                  .fm = {1, 0.4f},
                                  .fm_ratio = 2,
                                  .decay = 0.9f,
                                  .echo = 0.2f,
                                  .reverb = 0.4f,
                                  .duck = 0.35f};
static const audio_patch BRASS = {.wave = WAVE_SAW,
                                  .gain = 0.2f,
                                  .detune_cents = 12,
                                  .width = 0.6f,
                                  .bend = {-1, 0.12f},
                                  .attack = 0.03f,
                                  .sustain = 1,
                                  .release = 0.35f,
                                  .cutoff_hz = 1700,
                                  .sweep = {-1.6f, 0.25f},
                                  .reverb = 0.4f,
                                  .duck = 0.55f};
static const audio_patch ALARM = {.wave = WAVE_SQUARE,
                                  .gain = 0.19f,
                                  .detune_cents = 30,
                                  .bend = {4, 0.25f},
                                  .decay = 0.3f,
                                  .cutoff_hz = 1200,
                                  .duck = 0.35f};
static const audio_patch GONG = {.gain = 0.36f,
                                 .detune_cents = 25,
                                 .width = 1,
                                 .fm = {3.2f, 2},
                                 .fm_ratio = 1.41f,
                                 .decay = 2.6f,
                                 .reverb = 0.5f,
                                 .duck = 0.7f};

static const audio_note ARROW[] = {{&STRING, .pitch = 62}, {&AIR}};
static const audio_note BLAST[] = {{&THUMP, .pitch = 33, .decibels = -3}, {&RUBBLE, .decibels = -4}};
static const audio_note FROST[] = {{&ICE, .pitch = 93}, {&ICE, .pitch = 98, .delay = 0.04f}};
static const audio_note BEAM[] = {{&LASER, .pitch = 57}, {&AIR, .brightness = 1}};
static const audio_note KILL[] = {{&POP, .pitch = 74}, {&GOLD, .pitch = 86, .decibels = -9, .delay = 0.04f}};
static const audio_note LEAK[] = {
    {&THUMP, .pitch = 31}, {&ALARM, .pitch = 56}, {&ALARM, .pitch = 50, .delay = 0.13f}};
static const audio_note BOSS[] = {{&GONG, .pitch = 38},
                                  {&RUBBLE},
                                  {&BRASS, .pitch = 38, .delay = 0.1f, .length = 0.9f},
                                  {&BRASS, .pitch = 44, .delay = 0.45f, .length = 0.6f}};
static const audio_note BOSS_DOWN[] = {{&THUMP, .pitch = 28},
                                       {&RUBBLE, .decibels = 2},
                                       {&SHINE, .pitch = 74, .delay = 0.1f},
                                       {&SHINE, .pitch = 81, .delay = 0.18f},
                                       {&GOLD, .pitch = 86, .delay = 0.26f}};
static const audio_note LIFT[] = {{&POP, .pitch = 69}};
static const audio_note BUILD[] = {{&THUMP, .pitch = 43},
                                   {&STRING, .pitch = 69, .decibels = 4, .delay = 0.05f},
                                   {&AIR, .brightness = -1.5f}};
static const audio_note MERGE[] = {{&THUMP, .pitch = 38},
                                   {&SHINE, .pitch = 62},
                                   {&SHINE, .pitch = 69, .delay = 0.06f},
                                   {&SHINE, .pitch = 74, .delay = 0.12f},
                                   {&SHINE, .pitch = 78, .delay = 0.18f}};
static const audio_note SELL[] = {
    {&GOLD, .pitch = 86}, {&GOLD, .pitch = 81, .delay = 0.06f}, {&GOLD, .pitch = 89, .delay = 0.12f}};
static const audio_note REFUSAL[] = {{&ALARM, .pitch = 43, .decibels = -3}};
static const audio_note WAVE[] = {{&BRASS, .pitch = 57, .length = 0.12f},
                                  {&BRASS, .pitch = 62, .delay = 0.17f, .length = 0.4f},
                                  {&THUMP, .pitch = 36, .delay = 0.17f}};
static const audio_note CLEARED[] = {{&SHINE, .pitch = 69},
                                     {&SHINE, .pitch = 74, .delay = 0.09f},
                                     {&SHINE, .pitch = 81, .delay = 0.18f},
                                     {&GOLD, .pitch = 86, .delay = 0.27f}};
static const audio_note NEW_AGE[] = {{&BRASS, .pitch = 57, .length = 0.1f},
                                     {&BRASS, .pitch = 62, .delay = 0.15f, .length = 0.1f},
                                     {&BRASS, .pitch = 66, .delay = 0.3f, .length = 0.7f},
                                     {&BRASS, .pitch = 69, .delay = 0.3f, .length = 0.7f},
                                     {&SHINE, .pitch = 86, .delay = 0.3f}};
static const audio_note LOST[] = {{&GONG, .pitch = 33},
                                  {&RUBBLE, .decibels = 3},
                                  {&BRASS, .pitch = 57, .delay = 0.3f, .length = 0.25f},
                                  {&BRASS, .pitch = 53, .delay = 0.65f, .length = 0.25f},
                                  {&BRASS, .pitch = 50, .delay = 1, .length = 0.9f}};

static const audio_sound SOUNDS[TOWER_SFX_COUNT] = {
    [TOWER_SFX_ARROW] = AUDIO_SOUND(ARROW),     [TOWER_SFX_BLAST] = AUDIO_SOUND(BLAST),
    [TOWER_SFX_FROST] = AUDIO_SOUND(FROST),     [TOWER_SFX_BEAM] = AUDIO_SOUND(BEAM),
    [TOWER_SFX_KILL] = AUDIO_SOUND(KILL),       [TOWER_SFX_LEAK] = AUDIO_SOUND(LEAK),
    [TOWER_SFX_BOSS] = AUDIO_SOUND(BOSS),       [TOWER_SFX_BOSS_DOWN] = AUDIO_SOUND(BOSS_DOWN),
    [TOWER_SFX_LIFT] = AUDIO_SOUND(LIFT),       [TOWER_SFX_BUILD] = AUDIO_SOUND(BUILD),
    [TOWER_SFX_MERGE] = AUDIO_SOUND(MERGE),     [TOWER_SFX_SELL] = AUDIO_SOUND(SELL),
    [TOWER_SFX_REFUSAL] = AUDIO_SOUND(REFUSAL), [TOWER_SFX_WAVE] = AUDIO_SOUND(WAVE),
    [TOWER_SFX_CLEARED] = AUDIO_SOUND(CLEARED), [TOWER_SFX_NEW_AGE] = AUDIO_SOUND(NEW_AGE),
    [TOWER_SFX_LOST] = AUDIO_SOUND(LOST),
};

void tower_sfx_play(tower_sfx sfx, audio_note whole, audio_cues *out) {
    audio_cues_add_sound(out, SOUNDS[sfx], whole);
}
