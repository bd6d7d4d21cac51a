#include "game/tower/view/sound/music.h"

enum { STEP_TICKS = 16, STEPS = 16, BAR_TICKS = STEP_TICKS * STEPS, BARS = 16, FADING_BARS = 4 };
enum { HOME = 50, OCTAVE = 12, SCALE = 7 }; // D minor

static const float STEP_SECONDS = (float)STEP_TICKS / TICKS_PER_SECOND;
static const int MINOR[SCALE] = {0, 2, 3, 5, 7, 8, 10};
static const int AGE_KEYS[] = {0, 2, -2, 3, -4, 1, -3, 4};

// A letter a step. A digit or a letter from a up is a degree of the scale, '-' holds it and '.' rests.
static const char CHORDS[] = "0052036405260344", BOSS_CHORDS[] = "0005000400050334";
static const char *const TUNE[BARS] = {
    "0--04---4-3-2-3-", "4-----7-6---4---", "5--57---5-4-2-4-", "4-------2---....",
    "0--04---4-3-2-3-", "5-----7-9---7---", "8--86---8-7-6-5-", "4-----------....",
    "7---7-8-9---7---", "9---7-5-7-------", "6---6-7-9---6---", "8---6-3-6-------",
    "7---7-8-9---b---", "a---9-7-5---7---", "8-----6-4---6---", "8-----------....",
};
static const char HARP_LINE[] = "0.1.2.3.2.4.3.2.", BASS_LINE[] = "0.00.03.0.00.32.";
static const char DRUM_LINE[] = "x..x..x.x...x.x.", BOSS_DRUM_LINE[] = "x.xx.xx.x.xxx.xx";
static const char SNARE_LINE[] = "....x......xx...", SNARE_FILL[] = "....x...x.xxxxxx";

static const audio_patch WAR_DRUM = {
    .wave = WAVE_TRIANGLE, .gain = 0.24f, .bend = {15, 0.12f}, .decay = 0.42f, .reverb = 0.25f};
static const audio_patch FIELD_SNARE = {.wave = WAVE_NOISE,
                                        .gain = 0.17f,
                                        .width = 0.6f,
                                        .decay = 0.15f,
                                        .filter = FILTER_BAND_PASS,
                                        .cutoff_hz = 2600,
                                        .resonance = 0.25f,
                                        .reverb = 0.45f};
static const audio_patch SHAKER = {.wave = WAVE_NOISE,
                                   .gain = 0.05f,
                                   .attack = 0.012f,
                                   .decay = 0.06f,
                                   .filter = FILTER_BAND_PASS,
                                   .cutoff_hz = 6500,
                                   .resonance = 0.4f};
static const audio_patch GALLOP = {.wave = WAVE_SQUARE,
                                   .gain = 0.1f,
                                   .decay = 0.2f,
                                   .sustain = 0.4f,
                                   .release = 0.05f,
                                   .cutoff_hz = 300,
                                   .resonance = 0.35f,
                                   .sweep = {1.5f, 0.15f}};
static const audio_patch STRINGS = {.wave = WAVE_SAW,
                                    .gain = 0.038f,
                                    .detune_cents = 14,
                                    .width = 0.9f,
                                    .attack = 0.5f,
                                    .sustain = 1,
                                    .release = 0.9f,
                                    .cutoff_hz = 950,
                                    .reverb = 0.55f};
static const audio_patch HARP = {.wave = WAVE_TRIANGLE,
                                 .gain = 0.085f,
                                 .fm = {0.8f, 0.12f},
                                 .fm_ratio = 3,
                                 .decay = 0.9f,
                                 .echo = 0.25f,
                                 .reverb = 0.35f};
static const audio_patch FLUTE = {.wave = WAVE_TRIANGLE,
                                  .gain = 0.08f,
                                  .vibrato = 0.18f,
                                  .attack = 0.06f,
                                  .sustain = 1,
                                  .release = 0.3f,
                                  .cutoff_hz = 2200,
                                  .echo = 0.25f,
                                  .reverb = 0.5f};
static const audio_patch HORN = {.wave = WAVE_SAW,
                                 .gain = 0.1f,
                                 .detune_cents = 9,
                                 .width = 0.5f,
                                 .vibrato = 0.1f,
                                 .attack = 0.035f,
                                 .decay = 0.6f,
                                 .sustain = 0.7f,
                                 .release = 0.18f,
                                 .cutoff_hz = 1500,
                                 .sweep = {-1.4f, 0.14f},
                                 .echo = 0.15f,
                                 .reverb = 0.4f};

typedef struct {
    const tower_music *music;
    int bar, step, root;
    audio_cues *out;
} music_step;

static float pitch_of(const music_step *now, int degree) {
    const int semitones = HOME + now->music->key + degree / SCALE * OCTAVE + MINOR[degree % SCALE];
    return (float)semitones;
}

// Counts upward through the chord's three notes, octave after octave.
static float chord_pitch(const music_step *now, int index) {
    return pitch_of(now, now->root + index / 3 * SCALE + index % 3 * 2) - (now->root > 3 ? OCTAVE : 0.0f);
}

// Here a note's length is in steps.
static void play(const music_step *now, audio_note note) {
    note.bus = BUS_MUSIC;
    note.length *= STEP_SECONDS;
    audio_cues_add(now->out, note);
}

static void play_strings(const music_step *now) {
    for (int i = 0; i < 3 && now->step == 0; i++) {
        play(now, (audio_note){&STRINGS, .pitch = chord_pitch(now, i + 1), .pan = 0.3f * (float)(i - 1),
                               .length = STEPS});
    }
}

static void play_tune(const music_step *now, const audio_patch *patch, int octaves) {
    const char *letter = &TUNE[now->bar][now->step];
    if (*letter != '.' && *letter != '-') {
        int steps = 1;
        while (letter[steps] == '-') {
            steps++;
        }
        const int degree = *letter <= '9' ? *letter - '0' : *letter - 'a' + 10;
        play(now, (audio_note){patch, .pitch = pitch_of(now, degree + octaves * SCALE),
                               .length = (float)steps - 0.35f});
    }
}

static void play_harp(const music_step *now) {
    const char letter = HARP_LINE[now->step];
    if (letter != '.') {
        play(now, (audio_note){&HARP, .pitch = chord_pitch(now, letter - '0') + OCTAVE,
                               .pan = now->step % 4 ? 0.3f : -0.3f});
    }
}

static void play_rhythm(const music_step *now, bool boss) {
    const float accent = now->step % 4 == 0 ? 0 : -5;
    if ((boss ? BOSS_DRUM_LINE : DRUM_LINE)[now->step] != '.') {
        play(now, (audio_note){&WAR_DRUM, .pitch = now->step % 8 == 0 ? 36 : 41, .decibels = accent});
    }
    if ((now->bar % 4 == 3 ? SNARE_FILL : SNARE_LINE)[now->step] != '.') {
        play(now, (audio_note){&FIELD_SNARE, .decibels = accent, .pan = 0.15f});
    }
    if (BASS_LINE[now->step] != '.') {
        play(now, (audio_note){&GALLOP, .pitch = chord_pitch(now, BASS_LINE[now->step] - '0') - OCTAVE,
                               .brightness = boss ? 0.7f : 0, .length = 0.7f});
    }
    play(now, (audio_note){&SHAKER, .decibels = now->step % 2 ? -6 : 0, .pan = -0.3f});
}

static void play_stabs(const music_step *now) {
    for (int i = 0; i < 3 && (now->step == 0 || now->step == 3 || now->step == 6); i += 2) {
        play(now, (audio_note){&HORN, .pitch = chord_pitch(now, i), .length = now->step == 6 ? 6 : 1.5f});
    }
}

static void play_step(const music_step *now) {
    const tower_music *music = now->music;
    if (music->mood == TOWER_MUSIC_FADING && music->bars_held >= FADING_BARS) {
        return;
    }
    play_strings(now);
    if (music->mood == TOWER_MUSIC_CALM) {
        play_harp(now);
        if (music->bars_held / BARS % 2 == 0) { // in a long wait, the tune plays every other time
            play_tune(now, &FLUTE, 2);
        }
    } else if (music->mood == TOWER_MUSIC_BATTLE) {
        play_rhythm(now, false);
        play_tune(now, &HORN, 1);
    } else if (music->mood == TOWER_MUSIC_BOSS) {
        play_rhythm(now, true);
        play_stabs(now);
    }
}

void tower_music_tick(tower_music *music, tower_mood mood, int age, audio_cues *out) {
    if (mood != music->mood) {
        out->fade_out[BUS_MUSIC] |= mood == TOWER_MUSIC_OFF;
        out->echo_seconds[BUS_MUSIC] = 3 * STEP_SECONDS;
        music->mood = mood;
        music->bars_held = 0;
    }
    if (mood == TOWER_MUSIC_OFF) {
        return;
    }
    const int bar = music->tick / BAR_TICKS;
    if (music->tick % BAR_TICKS == 0) {
        music->key = AGE_KEYS[age % COUNT_OF(AGE_KEYS)];
    }
    if (music->tick % STEP_TICKS == 0) {
        const int root = (mood == TOWER_MUSIC_BOSS ? BOSS_CHORDS : CHORDS)[bar] - '0';
        play_step(&(music_step){music, bar, music->tick / STEP_TICKS % STEPS, root, out});
    }
    music->tick = (music->tick + 1) % (BARS * BAR_TICKS);
    music->bars_held += music->tick % BAR_TICKS == 0;
}
