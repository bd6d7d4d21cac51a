// Step clock: a wooden tick and tock, and a tape that winds back for undo.
#include "game/maze/view/sound/mechanic_sound.h"

static const audio_patch TAPE = {.wave = WAVE_TRIANGLE,
                                 .gain = 0.34F,
                                 .detune_cents = 25,
                                 .bend = {-14, 0.16F},
                                 .decay = 0.16F,
                                 .cutoff_hz = 2600};
static const audio_patch MUTE = {.wave = WAVE_SQUARE, .gain = 0.22F, .decay = 0.14F, .cutoff_hz = 700};

static const audio_note CLOCK_STRIKES[] = {{&PATCH_WOOD, .pitch = -5},
                                           {&PATCH_WOOD, .pitch = -12, .delay = 0.08F},
                                           {&PATCH_DRUM, .pitch = -24, .decibels = -5, .delay = 0.08F}};
static const audio_note WAITED[] = {{&PATCH_WOOD, .pitch = 19, .decibels = -4}};
static const audio_note UNDONE[] = {{&TAPE, .pitch = 19},
                                    {&TAPE, .pitch = 12, .decibels = -4, .delay = 0.06F}};
static const audio_note REFUSED[] = {{&MUTE, .pitch = -7}, {&MUTE, .pitch = -8, .delay = 0.09F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    const float pan = sound_pan_at(state, event->at);
    switch (event->kind) {
    case EVENT_SHIFT: // on the note that another mechanic may have chosen
        *out = (event_sound){AUDIO_SOUND(CLOCK_STRIKES),
                             {.pitch = out->whole.pitch, .pan = sound_pan_at_middle(state)}};
        break;
    case EVENT_WAIT:
        *out = (event_sound){AUDIO_SOUND(WAITED), {.pitch = state->moves % 2 ? 0 : -7.0F, .pan = pan}};
        break;
    case EVENT_UNDO:
        *out = (event_sound){AUDIO_SOUND(UNDONE), {.pan = pan}};
        break;
    case EVENT_REFUSED:
        *out = (event_sound){AUDIO_SOUND(REFUSED), {.pan = pan}};
        break;
    default:
        break;
    }
}

const mechanic_sound STEP_CLOCK_MECHANIC_SOUND = {.priority = 1, .on_event = on_event};
