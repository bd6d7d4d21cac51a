// Plates: a click, and then a rising charge for a trigger or falling ice for a hold.
#include "game/maze/view/sound/mechanic_sound.h"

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

static const audio_note TRIGGERED[] = {{&PATCH_WOOD, .pitch = -7}, {&CHARGE, .pitch = 12}};
static const audio_note HELD[] = {{&PATCH_WOOD, .pitch = -7},
                                  {&ICE, .pitch = 31},
                                  {&ICE, .pitch = 26, .delay = 0.07F},
                                  {&ICE, .pitch = 19, .delay = 0.14F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    const maze_level *level = maze_current_level(state);
    for (int i = 0;
         i < level->plates.count && event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_PLATES;
         i++) {
        const plate_desc *plate = &level->plates.items[i];
        if (cell_equal(plate->at, event->at)) {
            out->sound = plate->effect == PLATE_HOLD ? (audio_sound)AUDIO_SOUND(HELD)
                                                     : (audio_sound)AUDIO_SOUND(TRIGGERED);
            out->whole.pan = sound_pan_at(state, plate->at);
        }
    }
}

const mechanic_sound PLATES_MECHANIC_SOUND = {.on_event = on_event};
