#include "game/maze/view/sound/music_composition.h"

#include "engine/base/rng.h"

#include <math.h>
#include <string.h>

typedef enum { PLAIN, ORNAMENTED, ON_SECOND_LEAD, ANSWERS_ONLY, VARIATION_COUNT } variation;

static const music_style *style_of(const music_tune *tune, int level) {
    return &tune->styles[level % tune->style_count];
}

int music_pitch(const music_bar *bar, int degree) {
    return bar->style->tonic + bar->tune->scale->semitones[degree % SCALE_DEGREES] +
           degree / SCALE_DEGREES * OCTAVE;
}

static int fold(int pitch, int lowest) {
    return lowest + ((pitch - lowest) % OCTAVE + OCTAVE) % OCTAVE;
}

int music_root_pitch(const music_bar *bar, int lowest) {
    return fold(music_pitch(bar, bar->chord), lowest);
}

int music_chord_pitch(const music_bar *bar, int lowest, int index) {
    int pitch = lowest - 1;
    for (int i = 0; i <= index; i++) {
        const int above = pitch + 1;
        pitch = above + OCTAVE;
        for (int third = 0; third < 3; third++) {
            pitch = min_int(pitch, fold(music_pitch(bar, bar->chord + 2 * third), above));
        }
    }
    return pitch;
}

static void read_melody(const char *letters, music_tone melody[BAR_STEPS]) {
    const int steps = BAR_STEPS / (int)strlen(letters); // of a letter
    for (int i = 0; letters[i]; i++) {
        if (letters[i] == '-' || letters[i] == '.') {
            continue;
        }
        int end = i + 1;
        while (letters[end] == '-') {
            end++;
        }
        const int degree = letters[i] >= 'a' ? letters[i] - 'a' + SCALE_DEGREES : letters[i] - '1';
        melody[steps * i] = (music_tone){degree, steps * (end - i)};
    }
}

// Some long notes end with a leap to the chord's next note above or below, which cannot clash.
static void ornament(music_bar *bar, rng *random) {
    enum { HIGHEST_RISE = 11 }; // a degree; from above it the leap would be shrill
    for (int step = BAR_STEPS - 1; step >= 0; step--) {
        music_tone *tone = &bar->melody[step];
        if (tone->steps < 4 || rng_below(random, 3) == 0) {
            continue;
        }
        const int way = (tone->degree > 3 && rng_below(random, 2)) || tone->degree > HIGHEST_RISE ? -1 : 1;
        int degree = tone->degree, above_root = 0;
        do {
            degree += way;
            above_root = (degree + SCALE_DEGREES - bar->chord) % SCALE_DEGREES;
        } while (above_root != 0 && above_root != 2 && above_root != 4);
        const int steps = 1 + rng_below(random, 2);
        tone->steps -= steps;
        bar->melody[step + tone->steps] = (music_tone){degree, steps};
    }
}

music_bar music_bar_at(tune_id tune, int level, uint32_t seed, int number) {
    const music_tune *piece = &TUNES[tune];
    const int verses = number / VERSE_BARS, line = number % VERSE_BARS;
    const int round = verses / piece->verse_count;
    const music_verse *verse =
        &piece->verses[(seed + (uint32_t)level + (uint32_t)verses) % (uint32_t)piece->verse_count];
    // Neighbouring verses differ, and a verse comes back in another way each round.
    const variation way = (variation)((verses + round) % VARIATION_COUNT);
    music_bar result = {piece, style_of(piece, level), number, verse->chords[line] - '1',
                        way == ON_SECOND_LEAD};
    if (way != ANSWERS_ONLY || line % 4 >= 2) {
        read_melody(verse->melody[line], result.melody);
    }
    if (way != PLAIN) {
        rng random = rng_seeded(seed + (uint64_t)level, (uint64_t)number);
        ornament(&result, &random);
    }
    return result;
}

static bool is_in_scale(const music_scale *scale, int semitones) {
    for (int degree = 0; degree < SCALE_DEGREES; degree++) {
        if (scale->semitones[degree] == fold(semitones, 0)) {
            return true;
        }
    }
    return false;
}

float music_effect_pitch(tune_id tune, int level, float semitones) {
    enum { LOWEST_TONIC = 54 };
    const music_scale *scale = TUNES[tune].scale, *minor = TUNES[TUNE_NEON].scale;
    const int note = (int)lroundf(semitones);
    const bool raised = is_in_scale(minor, note) && !is_in_scale(scale, note + scale->effects_key);
    return semitones +
           (float)(fold(style_of(&TUNES[tune], level)->tonic + scale->effects_key, LOWEST_TONIC) + raised);
}

float music_pentatonic(int index) {
    static const int NOTES[] = {0, 3, 5, 7, 10};
    const int octave = index / COUNT_OF(NOTES);
    return (float)(NOTES[index % COUNT_OF(NOTES)] + 12 * octave);
}
