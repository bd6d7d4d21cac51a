#include "engine/audio/cues.h"

#include <math.h>

void audio_cues_add(audio_cues *cues, audio_note note) {
    if (cues->count < AUDIO_TICK_NOTES) {
        cues->notes[cues->count++] = note;
    }
}

void audio_cues_add_sound(audio_cues *cues, audio_sound sound, audio_note whole) {
    for (int i = 0; i < sound.count; i++) {
        audio_note note = sound.notes[i];
        note.bus = whole.bus;
        note.pitch += whole.pitch;
        note.decibels += whole.decibels;
        note.brightness += whole.brightness;
        note.pan += whole.pan;
        note.delay += whole.delay;
        audio_cues_add(cues, note);
    }
}

static float gain_of(int percent) {
    return powf((float)clamp_int(percent, 0, 100) / 100, 1.66F); // 10 dB for each halving
}

float audio_bus_gain(audio_volumes volumes, audio_bus bus) {
    return gain_of(volumes.master) * gain_of(bus == BUS_MUSIC ? volumes.music : volumes.effects);
}
