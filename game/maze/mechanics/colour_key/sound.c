// Coloured keys: a jingle on the colour's own note, and then the clack of its locks.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch CHIME = {.gain = 0.17F,
                                  .detune_cents = 7,
                                  .width = 0.5F,
                                  .fm = {1.6F, 0.25F},
                                  .fm_ratio = 4,
                                  .decay = 0.55F,
                                  .echo = 0.15F,
                                  .reverb = 0.35F,
                                  .duck = 0.25F};

static const audio_note TAKEN[] = {{&CHIME, .pitch = 12},
                                   {&CHIME, .pitch = 19, .delay = 0.06F},
                                   {&CHIME, .pitch = 24, .delay = 0.12F},
                                   {&PATCH_SHUTTER, .decibels = -9, .delay = 0.2F},
                                   {&PATCH_WOOD, .pitch = 0, .decibels = -4, .delay = 0.25F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_COLOUR_KEY) {
        const int group = state->cells.tiles.defs[event->detail].group;
        *out = (event_sound){AUDIO_SOUND(TAKEN),
                             {.pitch = music_pentatonic(group % 5), .pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound COLOUR_KEY_MECHANIC_SOUND = {.on_event = on_event};
