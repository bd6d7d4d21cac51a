#include "game/maze/view/sound/music_composition.h"

#include "engine/base/rng.h"

enum { VERSE_BARS = 8, BAR_EIGHTHS = 8, SCALE_DEGREES = 7, OCTAVE = 12 };

// Chords and notes are numbered as musicians do, from 1; 'a' to 'g' are 1 to 7 an octave up.
// A letter of the tune lasts an eighth: '-' holds and '.' rests.
typedef struct {
    const char *chords;
    const char *tune[VERSE_BARS];
} verse;

static const verse VERSES[] = {
    {"16371645",
     {"5--ab-c-", "c--a--6-", "5--7c-e-", "d--b--..", "5--ab-c-", "e--c--a-", "d--ca-6-", "7-5-b--."}},
    {"13741367",
     {"a.a7a-c-", "7--5--..", "7.757-b-", "a--4--..", "a.a7a-c-", "e--c--7-", "a--c-a6-", "7-b-d-b-"}},
    {"67116735",
     {"a-c-e--c", "d--b--7-", "c-ba--5-", "a---..57", "a-c-e--c", "d--e-db-", "c--7--c-", "b-----.."}},
    {"46174675",
     {"..46a-6-", "c---a-6-", "5--3-5a-", "b---7-..", "..46a-d-", "c---e-c-", "d--b-7b-", "b--75-.."}},
};

// Each of these keys holds A and E, the notes of the menus.
static const music_style STYLES[] = {
    {57, "x.......x.x.....", "x.xxx.xxx.xxx.xo", "0.1.2.3.4.3.2.1."},
    {59, "x.....x.x.......", "x.xox.xox.xox.xo", "0120120120123432"},
    {62, "x...x...x...x...", "x.o.x.o.x.o.x.oo", "0213243102132435"},
    {54, "x..x....x.x.....", "xxxoxxoxxxxoxxox", "3.23.21.3.23.45."},
    {64, "x...x...x...x..x", "x..x..x.x..x..o.", "4321432143210123"},
    {57, "x...x...x...x...", "x.xxo.xxx.xxo.xo", "0314253103142531"},
    {62, "x.....x...x.....", "x.x.xo.xx.x.xo.o", "0.23.24.0.23.54."},
};

typedef enum { PLAIN, ORNAMENTED, ON_BELLS, ANSWERS_ONLY, VARIATION_COUNT } variation;

const music_style *music_style_of(int level) {
    return &STYLES[level % COUNT_OF(STYLES)];
}

int music_pitch(const music_style *style, int degree) {
    static const int MINOR[SCALE_DEGREES] = {0, 2, 3, 5, 7, 8, 10};
    return style->tonic + MINOR[degree % SCALE_DEGREES] + degree / SCALE_DEGREES * OCTAVE;
}

static int fold(int pitch, int lowest) {
    return lowest + ((pitch - lowest) % OCTAVE + OCTAVE) % OCTAVE;
}

int music_root_pitch(const music_bar *bar, int lowest) {
    return fold(music_pitch(bar->style, bar->chord), lowest);
}

int music_chord_pitch(const music_bar *bar, int lowest, int index) {
    int pitch = lowest - 1;
    for (int i = 0; i <= index; i++) {
        const int above = pitch + 1;
        pitch = above + OCTAVE;
        for (int third = 0; third < 3; third++) {
            pitch = min_int(pitch, fold(music_pitch(bar->style, bar->chord + 2 * third), above));
        }
    }
    return pitch;
}

static void read_tune(const char *letters, music_tone tune[BAR_STEPS]) {
    for (int i = 0; i < BAR_EIGHTHS; i++) {
        if (letters[i] == '-' || letters[i] == '.') {
            continue;
        }
        int end = i + 1;
        while (letters[end] == '-') {
            end++;
        }
        const int degree = letters[i] >= 'a' ? letters[i] - 'a' + SCALE_DEGREES : letters[i] - '1';
        tune[2 * i] = (music_tone){degree, 2 * (end - i)};
    }
}

// Some long notes end with a leap to the chord's next note above or below, which cannot clash.
static void ornament(music_bar *bar, rng *random) {
    for (int step = BAR_STEPS - 1; step >= 0; step--) {
        music_tone *tone = &bar->tune[step];
        if (tone->steps < 4 || rng_below(random, 3) == 0) {
            continue;
        }
        const int way = tone->degree > 3 && rng_below(random, 2) ? -1 : 1;
        int degree = tone->degree, above_root = 0;
        do {
            degree += way;
            above_root = (degree + SCALE_DEGREES - bar->chord) % SCALE_DEGREES;
        } while (above_root != 0 && above_root != 2 && above_root != 4);
        const int steps = 1 + rng_below(random, 2);
        tone->steps -= steps;
        bar->tune[step + tone->steps] = (music_tone){degree, steps};
    }
}

music_bar music_bar_at(int level, uint32_t seed, int bar) {
    const int verses = bar / VERSE_BARS, line = bar % VERSE_BARS;
    const int round = verses / COUNT_OF(VERSES);
    const verse *sung = &VERSES[(seed + (uint32_t)level + (uint32_t)verses) % (uint32_t)COUNT_OF(VERSES)];
    // Neighbouring verses differ, and a verse comes back in another way each round.
    const variation way = (variation)((verses + round) % VARIATION_COUNT);
    music_bar result = {music_style_of(level), sung->chords[line] - '1', way == ON_BELLS};
    if (way != ANSWERS_ONLY || line % 4 >= 2) {
        read_tune(sung->tune[line], result.tune);
    }
    if (way != PLAIN) {
        rng random = rng_seeded(seed + (uint64_t)level, (uint64_t)bar);
        ornament(&result, &random);
    }
    return result;
}

float music_pentatonic(int index) {
    static const int NOTES[] = {0, 3, 5, 7, 10};
    const int octave = index / COUNT_OF(NOTES);
    return (float)(NOTES[index % COUNT_OF(NOTES)] + 12 * octave);
}
