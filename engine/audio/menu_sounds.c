#include "engine/audio/menu_sounds.h"

static const audio_patch BLIP = {
    .gain = 0.30F, .fm = {0.9F, 0.08F}, .fm_ratio = 2, .decay = 0.16F, .reverb = 0.12F};

// Only A and E, which go with the music in most keys.
static const audio_note MOVE[] = {{&BLIP, .pitch = 81, .decibels = -4, .length = 0.03F}};
static const audio_note CONFIRM[] = {{&BLIP, .pitch = 76},
                                     {&BLIP, .pitch = 81, .decibels = 1, .delay = 0.06F}};
static const audio_note BACK[] = {{&BLIP, .pitch = 76}, {&BLIP, .pitch = 69, .delay = 0.06F}};

void menu_sound_play(menu_sound sound, audio_cues *out) {
    static const audio_sound SOUNDS[] = {
        [MENU_SOUND_MOVE] = AUDIO_SOUND(MOVE),
        [MENU_SOUND_CONFIRM] = AUDIO_SOUND(CONFIRM),
        [MENU_SOUND_BACK] = AUDIO_SOUND(BACK),
    };
    audio_cues_add_sound(out, SOUNDS[sound], (audio_note){0});
}
