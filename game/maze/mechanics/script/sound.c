// game.chime: a bell on one of ten notes of the tune's scale.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch BELL = {.gain = 0.26F,
                                 .detune_cents = 6,
                                 .fm = {1.4F, 0.35F},
                                 .fm_ratio = 3.5F,
                                 .decay = 0.9F,
                                 .echo = 0.16F,
                                 .reverb = 0.38F};

static const audio_note CHIME[] = {{&BELL, .pitch = 12}, {&PATCH_DROPLET, .pitch = 24}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_SCRIPT) {
        *out =
            (event_sound){AUDIO_SOUND(CHIME),
                          {.pitch = music_pentatonic(event->detail), .pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound SCRIPT_MECHANIC_SOUND = {.on_event = on_event};
