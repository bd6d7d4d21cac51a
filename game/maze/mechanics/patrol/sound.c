// Patrols: the rasp of a saw for each step.
#include "game/maze/view/sound/actor_sound.h"

static const audio_patch RASP = {.wave = WAVE_SQUARE,
                                 .gain = 0.22F,
                                 .fm = {2.5F, 0.2F},
                                 .fm_ratio = 5.4F,
                                 .attack = 0.01F,
                                 .decay = 0.14F,
                                 .filter = FILTER_BAND_PASS,
                                 .cutoff_hz = 1900,
                                 .resonance = 0.5F};

static const audio_note STEP[] = {{&RASP, .pitch = -5}};
static const audio_note APPEAR[] = {{&RASP, .pitch = -5}, {&RASP, .pitch = 7, .delay = 0.08F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    actor_sound_news(state, event, MECHANIC_PATROL, ACTOR_STEPPED, (audio_sound)AUDIO_SOUND(STEP), out);
    actor_sound_news(state, event, MECHANIC_PATROL, ACTOR_SPAWNED, (audio_sound)AUDIO_SOUND(APPEAR), out);
}

const mechanic_sound PATROL_MECHANIC_SOUND = {.on_event = on_event};
