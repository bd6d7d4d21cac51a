#include "game/maze/view/sound/music_instruments.h"

// The lowest pitch of each part. They lie apart, so that none muddies another.
enum { BASS_FLOOR = 33, PAD_FLOOR = 55, ARPEGGIO_FLOOR = 64, OCTAVE = 12 };
enum { BEAT_STEPS = 4, ROLL_STEPS = 4, RISER_STEPS = 12 };

static const audio_patch KICK = {.gain = 0.29F, .bend = {26, 0.09F}, .decay = 0.32F};
static const audio_patch DRUM_SKIN = {
    .wave = WAVE_TRIANGLE, .gain = 0.11F, .bend = {7, 0.06F}, .decay = 0.16F, .reverb = 0.3F};
static const audio_patch SNARE = {.wave = WAVE_NOISE,
                                  .gain = 0.28F,
                                  .width = 0.5F,
                                  .decay = 0.26F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 1900,
                                  .resonance = 0.15F,
                                  .reverb = 0.7F};
static const audio_patch HAT = {.wave = WAVE_NOISE,
                                .gain = 0.088F,
                                .width = 0.5F,
                                .decay = 0.08F,
                                .filter = FILTER_BAND_PASS,
                                .cutoff_hz = 7500,
                                .resonance = 0.6F,
                                .reverb = 0.1F};
static const audio_patch CRASH = {.wave = WAVE_NOISE,
                                  .gain = 0.071F,
                                  .width = 1,
                                  .decay = 1.5F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 4500,
                                  .resonance = 0.35F,
                                  .sweep = {0.6F, 1},
                                  .reverb = 0.4F};
static const audio_patch RISER = {.wave = WAVE_NOISE,
                                  .gain = 0.13F,
                                  .width = 1,
                                  .attack = 0.06F,
                                  .sustain = 1,
                                  .release = 0.2F,
                                  .filter = FILTER_BAND_PASS,
                                  .cutoff_hz = 4000,
                                  .resonance = 0.7F,
                                  .sweep = {-0.2F, 0.4F},
                                  .reverb = 0.3F};
static const audio_patch BASS = {.wave = WAVE_SAW,
                                 .gain = 0.18F,
                                 .decay = 0.3F,
                                 .sustain = 0.55F,
                                 .release = 0.06F,
                                 .cutoff_hz = 260,
                                 .resonance = 0.45F,
                                 .sweep = {1.8F, 0.22F}};
static const audio_patch SOFT_BASS = {
    .wave = WAVE_TRIANGLE, .gain = 0.10F, .attack = 0.04F, .decay = 3, .sustain = 0.5F, .release = 0.4F};
static const audio_patch PAD = {.wave = WAVE_SAW,
                                .gain = 0.040F,
                                .detune_cents = 16,
                                .width = 0.8F,
                                .attack = 0.25F,
                                .sustain = 1,
                                .release = 0.6F,
                                .cutoff_hz = 1100,
                                .resonance = 0.1F,
                                .reverb = 0.5F};
static const audio_patch SLOW_PAD = {.wave = WAVE_SAW,
                                     .gain = 0.042F,
                                     .detune_cents = 12,
                                     .width = 0.8F,
                                     .attack = 0.9F,
                                     .sustain = 1,
                                     .release = 1.6F,
                                     .cutoff_hz = 1000,
                                     .sweep = {-1, 4},
                                     .reverb = 0.6F};
static const audio_patch PLUCK = {.wave = WAVE_SQUARE,
                                  .gain = 0.054F,
                                  .detune_cents = 8,
                                  .width = 0.5F,
                                  .decay = 0.32F,
                                  .cutoff_hz = 900,
                                  .resonance = 0.35F,
                                  .sweep = {1.5F, 0.18F},
                                  .echo = 0.35F,
                                  .reverb = 0.2F};
static const audio_patch LEAD = {.wave = WAVE_SAW,
                                 .gain = 0.12F,
                                 .detune_cents = 10,
                                 .width = 0.5F,
                                 .bend = {-0.6F, 0.08F},
                                 .vibrato = 0.14F,
                                 .attack = 0.012F,
                                 .decay = 0.9F,
                                 .sustain = 0.65F,
                                 .release = 0.25F,
                                 .cutoff_hz = 1900,
                                 .resonance = 0.25F,
                                 .sweep = {0.7F, 0.5F},
                                 .echo = 0.3F,
                                 .reverb = 0.35F};
static const audio_patch BELL = {.gain = 0.10F,
                                 .detune_cents = 5,
                                 .width = 0.5F,
                                 .fm = {1.3F, 1.2F},
                                 .fm_ratio = 2,
                                 .attack = 0.004F,
                                 .decay = 1.8F,
                                 .echo = 0.35F,
                                 .reverb = 0.45F};

// Here a note's delay and length are in steps.
static void play(const music_moment *now, audio_note note, audio_cues *out) {
    note.bus = BUS_MUSIC;
    note.delay = now->delay + note.delay * now->seconds;
    note.length *= now->seconds;
    audio_cues_add(out, note);
}

static float rest_of_bar(const music_moment *now) {
    return (float)(BAR_STEPS - now->step);
}

static void play_chord(const music_moment *now, audio_note note, audio_cues *out) {
    for (int i = 0; i < 3 && now->show_chord; i++) {
        note.pitch = (float)music_chord_pitch(&now->bar, PAD_FLOOR, i);
        note.pan = 0.3F * (float)(i - 1);
        note.length = rest_of_bar(now);
        play(now, note, out);
    }
}

static void play_arpeggio(const music_moment *now, audio_note note, audio_cues *out) {
    const char letter = now->bar.style->arpeggio[now->step];
    if (letter != '.') {
        note.pitch += (float)music_chord_pitch(&now->bar, ARPEGGIO_FLOOR, letter - '0');
        note.pan = now->step % BEAT_STEPS < 2 ? 0.35F : -0.35F;
        play(now, note, out);
    }
}

static void play_tune(const music_moment *now, bool on_bells, float decibels, audio_cues *out) {
    const music_tone tone = now->bar.tune[now->step];
    if (tone.steps == 0) {
        return;
    }
    const float pitch = (float)music_pitch(now->bar.style, tone.degree);
    const audio_note bell = {&BELL, .pitch = pitch, .decibels = decibels};
    const audio_note lead = {&LEAD, .pitch = pitch, .decibels = decibels, .brightness = 0.6F * now->tension,
                             .length = (float)tone.steps - 0.3F};
    play(now, on_bells ? bell : lead, out);
}

static void play_bass(const music_moment *now, audio_cues *out) {
    const char letter = now->bar.style->bass[now->step];
    if (letter == '.') {
        return;
    }
    const bool under_kick = now->bar.style->kick[now->step] != '.'; // it makes room, and so it pumps
    play(now,
         (audio_note){
             &BASS, .pitch = (float)(music_root_pitch(&now->bar, BASS_FLOOR) + (letter == 'o' ? OCTAVE : 0)),
             .decibels = (under_kick ? -8.0F : -4.5F) + 7 * now->tension, .brightness = 1.2F * now->tension,
             .length = 0.75F},
         out);
}

static void play_snare(const music_moment *now, float decibels, float delay, audio_cues *out) {
    play(now, (audio_note){&SNARE, .decibels = decibels, .delay = delay}, out);
    play(now, (audio_note){&DRUM_SKIN, .pitch = 54, .decibels = decibels, .delay = delay}, out);
}

static void play_drums(const music_moment *now, audio_cues *out) {
    const bool rolling = now->steps_left > 0 && now->steps_left <= ROLL_STEPS;
    const bool on_beat = now->step % BEAT_STEPS == 0;
    if (now->landing || now->bar.style->kick[now->step] != '.' || (on_beat && now->tension > 0.6F)) {
        play(now, (audio_note){&KICK, .pitch = 32, .decibels = now->landing ? 0.0F : -3 + 4 * now->tension},
             out);
    }
    if (rolling) {
        const float decibels = 2 - 2 * (float)now->steps_left;
        play_snare(now, decibels, 0, out);
        if (now->steps_left <= 2) {
            play_snare(now, decibels - 2, 0.5F, out);
        }
    } else if (now->step % (2 * BEAT_STEPS) == BEAT_STEPS) {
        play_snare(now, -4 + 5 * now->tension, 0, out);
    }
    static const float ACCENTS[BEAT_STEPS] = {-5, -8, 0, -7};
    if (now->step % 2 == 0 || now->tension > 0.45F) {
        play(now,
             (audio_note){&HAT, .decibels = ACCENTS[now->step % BEAT_STEPS] + 3 * now->tension, .pan = 0.25F},
             out);
    }
    if (now->landing && now->step == 0) {
        play(now, (audio_note){&CRASH}, out);
    }
}

// One short breath a step rather than one long note, so that it stops and starts with the countdown.
static void play_riser(const music_moment *now, audio_cues *out) {
    if (now->steps_left > 0 && now->steps_left <= RISER_STEPS) {
        const float far = (float)now->steps_left;
        play(now, (audio_note){&RISER, .decibels = -1.2F * far, .brightness = -0.22F * far, .length = 1},
             out);
    }
}

void music_play_driving(const music_moment *now, audio_cues *out) {
    const float tension = now->tension;
    play_drums(now, out);
    play_bass(now, out);
    play_chord(now, (audio_note){&PAD, .brightness = tension}, out);
    play_arpeggio(now, (audio_note){&PLUCK, .decibels = -5 + 10 * tension, .brightness = 1.3F * tension},
                  out);
    play_tune(now, now->bar.bells, -3.5F + 4.5F * tension, out);
    play_riser(now, out);
}

static void play_soft_bass(const music_moment *now, float decibels, audio_cues *out) {
    if (now->show_chord) {
        const float root = (float)music_root_pitch(&now->bar, BASS_FLOOR + 3);
        play(now, (audio_note){&SOFT_BASS, .pitch = root, .decibels = decibels, .length = rest_of_bar(now)},
             out);
    }
}

void music_play_title(const music_moment *now, audio_cues *out) {
    play_chord(now, (audio_note){&SLOW_PAD, .decibels = 1, .brightness = 0.4F}, out);
    play_soft_bass(now, 0, out);
    play_arpeggio(now, (audio_note){&PLUCK, .decibels = -2, .brightness = -0.2F}, out);
    play_tune(now, true, 3, out);
}

void music_play_gentle(const music_moment *now, audio_cues *out) {
    play_chord(now, (audio_note){&SLOW_PAD, .decibels = -2}, out);
    if (now->step == 2 * BEAT_STEPS) {
        play_arpeggio(now, (audio_note){&BELL, .decibels = -7}, out);
    }
}
