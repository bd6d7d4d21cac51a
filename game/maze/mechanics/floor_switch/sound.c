// Switches: a click, and a motor that winds up as it flips the gates, or down as it flips them back.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch WIND_UP = {.wave = WAVE_SAW,
                                    .gain = 0.15F,
                                    .detune_cents = 14,
                                    .width = 0.6F,
                                    .bend = {-12, 0.25F},
                                    .attack = 0.02F,
                                    .decay = 0.35F,
                                    .cutoff_hz = 1500,
                                    .resonance = 0.5F,
                                    .sweep = {-2, 0.25F},
                                    .reverb = 0.25F};
static const audio_patch WIND_DOWN = {.wave = WAVE_SAW,
                                      .gain = 0.15F,
                                      .detune_cents = 14,
                                      .width = 0.6F,
                                      .bend = {12, 0.25F},
                                      .attack = 0.02F,
                                      .decay = 0.35F,
                                      .cutoff_hz = 500,
                                      .resonance = 0.5F,
                                      .sweep = {2, 0.25F},
                                      .reverb = 0.25F};

static const audio_note FLIPPED[] = {{&PATCH_WOOD, .pitch = 12}, {&WIND_UP, .delay = 0.03F}};
static const audio_note FLIPPED_BACK[] = {{&PATCH_WOOD, .pitch = 7},
                                          {&WIND_DOWN, .pitch = -12, .delay = 0.03F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_FLOOR_SWITCH) {
        const tile_def *pressed = &state->cells.tiles.defs[event->detail];
        const bool flipped = state->motion.floor_switch.flipped & tile_group_bit(pressed);
        *out = (event_sound){
            flipped ? (audio_sound)AUDIO_SOUND(FLIPPED) : (audio_sound)AUDIO_SOUND(FLIPPED_BACK),
            {.pitch = music_pentatonic(pressed->group % 5), .pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound FLOOR_SWITCH_MECHANIC_SOUND = {.on_event = on_event};
