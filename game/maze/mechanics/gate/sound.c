// Gates: the beams of a closed one crackle when touched. Its switch makes the sound of its moving.
#include "game/maze/view/sound/mechanic_sound.h"

static const audio_patch ZAP = {.wave = WAVE_SAW,
                                .gain = 0.15F,
                                .detune_cents = 45,
                                .bend = {19, 0.06F},
                                .fm = {3, 0.1F},
                                .fm_ratio = 7.3F,
                                .decay = 0.18F,
                                .cutoff_hz = 2400,
                                .reverb = 0.15F};

static const audio_note TOUCHED[] = {{&ZAP, .pitch = -12}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_BUMP && maze_tile_def_at(state, MECHANIC_GATE, event->at)) {
        *out = (event_sound){AUDIO_SOUND(TOUCHED), {.pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound GATE_MECHANIC_SOUND = {.on_event = on_event};
