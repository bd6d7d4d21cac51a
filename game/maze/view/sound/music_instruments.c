#include "game/maze/view/sound/music_instruments.h"

#include <string.h>

// The lowest pitch of each part. They lie apart, so that none muddies another.
enum { BASS_FLOOR = 33, PAD_FLOOR = 55, ARPEGGIO_FLOOR = 64 };
enum { ROLL_STEPS = 4, RISER_STEPS = 12 };

// What every tune shares.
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
static const audio_patch SOFT_BASS = {
    .wave = WAVE_TRIANGLE, .gain = 0.10F, .attack = 0.04F, .decay = 3, .sustain = 0.5F, .release = 0.4F};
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

// Plays `note` on one of the band's instruments. Here its delay and length are in steps.
static void play(const music_moment *now, audio_note instrument, audio_note note, audio_cues *out) {
    const float swing = now->step % 2 == 1 ? now->bar.tune->swing : 0;
    note.bus = BUS_MUSIC;
    note.delay = now->delay + (note.delay + swing) * now->seconds;
    instrument.length = note.length * now->seconds;
    audio_cues_add_sound(out, (audio_sound){&instrument, instrument.patch != NULL}, note);
}

static const music_band *band_of(const music_moment *now) {
    return now->bar.tune->band;
}

static float rest_of_bar(const music_moment *now) {
    return (float)(BAR_STEPS - now->step);
}

static void play_chord(const music_moment *now, audio_note instrument, audio_note note, audio_cues *out) {
    for (int i = 0; i < 3 && now->show_chord; i++) {
        note.pitch = (float)music_chord_pitch(&now->bar, PAD_FLOOR, i);
        note.pan = 0.3F * (float)(i - 1);
        note.length = rest_of_bar(now);
        play(now, instrument, note, out);
    }
}

static void play_chord_note(const music_moment *now, char letter, audio_note instrument, audio_note note,
                            audio_cues *out) {
    if (letter != '.') {
        note.pitch = (float)music_chord_pitch(&now->bar, ARPEGGIO_FLOOR, letter - '0');
        note.pan = now->step % BEAT_STEPS < 2 ? 0.35F : -0.35F;
        play(now, instrument, note, out);
    }
}

static void play_arpeggio(const music_moment *now, audio_note note, audio_cues *out) {
    play_chord_note(now, now->bar.style->arpeggio[now->step], band_of(now)->arpeggio, note, out);
}

static void play_scenery(const music_moment *now, audio_cues *out) {
    const char *pattern = now->bar.tune->scenery;
    if (pattern) {
        const int bar = now->bar.number % ((int)strlen(pattern) / BAR_STEPS);
        play_chord_note(now, pattern[bar * BAR_STEPS + now->step], band_of(now)->scenery, (audio_note){0},
                        out);
    }
}

// An instrument that is struck rings on; any other ends with its note.
static void play_melody(const music_moment *now, audio_note instrument, float decibels, audio_cues *out) {
    const music_tone tone = now->bar.melody[now->step];
    if (tone.steps > 0) {
        play(now, instrument,
             (audio_note){.pitch = (float)music_pitch(&now->bar, tone.degree),
                          .decibels = decibels,
                          .brightness = 0.6F * now->tension,
                          .length = instrument.patch->sustain > 0 ? (float)tone.steps - 0.3F : 0},
             out);
    }
}

static void play_bass(const music_moment *now, audio_cues *out) {
    const char *letter = &now->bar.style->bass[now->step];
    if (*letter == '.' || *letter == '-') {
        return;
    }
    const int above_root = *letter == 'o' ? OCTAVE : *letter == 'f' ? 7 : 0;
    const size_t held = strspn(letter + 1, "-");
    // A short note makes room for the kick, and so it pumps.
    const bool under_kick = held == 0 && now->bar.style->kick[now->step] != '.';
    play(now, band_of(now)->bass,
         (audio_note){.pitch = (float)(music_root_pitch(&now->bar, BASS_FLOOR) + above_root),
                      .decibels = (under_kick ? -8.0F : -4.5F) + 7 * now->tension,
                      .brightness = 1.2F * now->tension,
                      .length = 0.75F + (float)held},
         out);
}

static void play_snare(const music_moment *now, float decibels, float delay, audio_cues *out) {
    for (int i = 0; i < COUNT_OF(band_of(now)->snare); i++) {
        play(now, band_of(now)->snare[i], (audio_note){.decibels = decibels, .delay = delay}, out);
    }
}

// Whether a drum's pattern has a stroke on this step, and how loud.
static bool has_stroke(const music_moment *now, const char *pattern, float *decibels) {
    const char letter = pattern[now->step];
    *decibels = (float)('0' - letter);
    return letter != '.' && (letter < '7' || now->tension > 0.45F);
}

static void play_drums(const music_moment *now, audio_cues *out) {
    const bool rolling = now->steps_left > 0 && now->steps_left <= ROLL_STEPS;
    const bool on_beat = now->step % BEAT_STEPS == 0;
    if (now->landing || now->bar.style->kick[now->step] != '.' || (on_beat && now->tension > 0.6F)) {
        play(now, band_of(now)->kick, (audio_note){.decibels = now->landing ? 0.0F : -3 + 4 * now->tension},
             out);
    }
    float decibels = 0;
    if (rolling) {
        decibels = 2 - 2 * (float)now->steps_left;
        play_snare(now, decibels, 0, out);
        if (now->steps_left <= 2) {
            play_snare(now, decibels - 2, 0.5F, out);
        }
    } else if (has_stroke(now, now->bar.tune->snare, &decibels)) {
        play_snare(now, decibels - 4 + 5 * now->tension, 0, out);
    }
    if (has_stroke(now, now->bar.tune->hat, &decibels)) {
        play(now, band_of(now)->hat, (audio_note){.decibels = decibels + 3 * now->tension, .pan = 0.25F},
             out);
    }
    if (now->landing && now->step == 0) {
        play(now, (audio_note){&CRASH}, (audio_note){0}, out);
    }
}

// One short breath a step rather than one long note, so that it stops and starts with the countdown.
static void play_riser(const music_moment *now, audio_cues *out) {
    if (now->steps_left > 0 && now->steps_left <= RISER_STEPS) {
        const float far = (float)now->steps_left;
        play(now, (audio_note){&RISER},
             (audio_note){.decibels = -1.2F * far, .brightness = -0.22F * far, .length = 1}, out);
    }
}

// First a hi-hat on every step, then a kick on every beat, and last the other lead in unison.
static void play_climax(const music_moment *now, audio_cues *out) {
    const music_band *band = band_of(now);
    if (now->intensity > 0.3F && now->bar.tune->hat[now->step] == '.') {
        play(now, band->hat, (audio_note){.decibels = -8 + 6 * now->intensity, .pan = -0.25F}, out);
    }
    const bool has_kick = now->landing || now->bar.style->kick[now->step] != '.' || now->tension > 0.6F;
    if (now->intensity > 0.55F && now->step % BEAT_STEPS == 0 && !has_kick) {
        play(now, band->kick, (audio_note){0}, out);
    }
    if (now->intensity > 0.8F) {
        play_melody(now, now->bar.second_lead ? band->lead : band->second_lead, -2, out);
    }
}

void music_play_driving(const music_moment *now, audio_cues *out) {
    const music_band *band = band_of(now);
    const float tension = now->tension;
    play_drums(now, out);
    play_climax(now, out);
    play_bass(now, out);
    play_chord(now, band->pad, (audio_note){.brightness = tension}, out);
    play_arpeggio(now, (audio_note){.decibels = -5 + 10 * tension, .brightness = 1.3F * tension}, out);
    if (now->intensity > -0.5F) {
        play_melody(now, now->bar.second_lead ? band->second_lead : band->lead, -3.5F + 4.5F * tension, out);
    }
    play_riser(now, out);
    play_scenery(now, out);
}

void music_play_title(const music_moment *now, audio_cues *out) {
    play_chord(now, (audio_note){&SLOW_PAD}, (audio_note){.decibels = 1, .brightness = 0.4F}, out);
    if (now->show_chord) {
        const float root = (float)music_root_pitch(&now->bar, BASS_FLOOR + 3);
        play(now, (audio_note){&SOFT_BASS}, (audio_note){.pitch = root, .length = rest_of_bar(now)}, out);
    }
    play_arpeggio(now, (audio_note){.decibels = -2, .brightness = -0.2F}, out);
    play_melody(now, band_of(now)->second_lead, 3, out);
}

void music_play_gentle(const music_moment *now, audio_cues *out) {
    play_chord(now, (audio_note){&SLOW_PAD}, (audio_note){.decibels = -2}, out);
    if (now->step == 2 * BEAT_STEPS) {
        play_chord_note(now, now->bar.style->arpeggio[now->step], band_of(now)->second_lead,
                        (audio_note){.decibels = -7}, out);
    }
}
