// Hunters: a low pulse for each step, a growl as one hatches, and a rising alarm as one locks on.
#include "game/maze/view/sound/actor_sound.h"

static const audio_patch PULSE = {.wave = WAVE_SAW,
                                  .gain = 0.26F,
                                  .decay = 0.11F,
                                  .cutoff_hz = 420,
                                  .resonance = 0.5F,
                                  .sweep = {1.2F, 0.08F}};
static const audio_patch GROWL = {.wave = WAVE_SAW,
                                  .gain = 0.34F,
                                  .detune_cents = 40,
                                  .bend = {-12, 0.4F},
                                  .attack = 0.08F,
                                  .decay = 0.4F,
                                  .cutoff_hz = 900,
                                  .resonance = 0.6F,
                                  .reverb = 0.3F};
static const audio_patch ALARM = {.wave = WAVE_SAW,
                                  .gain = 0.42F,
                                  .detune_cents = 25,
                                  .bend = {-7, 0.07F},
                                  .decay = 0.2F,
                                  .cutoff_hz = 3000,
                                  .resonance = 0.5F,
                                  .reverb = 0.15F,
                                  .duck = 0.25F};

static const audio_note STEP[] = {{&PULSE, .pitch = -12}};
static const audio_note HATCH[] = {{&GROWL, .pitch = -5}};
static const audio_note LOCK_ON[] = {{&ALARM, .pitch = 12, .length = 0.05F},
                                     {&ALARM, .pitch = 19, .delay = 0.07F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    actor_sound_news(state, event, MECHANIC_HUNTER, ACTOR_STEPPED, (audio_sound)AUDIO_SOUND(STEP), out);
    actor_sound_news(state, event, MECHANIC_HUNTER, ACTOR_SPAWNED, (audio_sound)AUDIO_SOUND(HATCH), out);
    actor_sound_news(state, event, MECHANIC_HUNTER, ACTOR_LOCKED_ON, (audio_sound)AUDIO_SOUND(LOCK_ON), out);
}

const mechanic_sound HUNTER_MECHANIC_SOUND = {.on_event = on_event};
