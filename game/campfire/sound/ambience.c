#include "game/campfire/sound/ambience.h"

#include "game/campfire/random.h"

#include <math.h>

enum { RANDOM_STREAM = 0x50d };

static const float EMBER_CRACKLES = 1.2F, FIRE_CRACKLES = 11, FIRE_POPS = 0.5F; // a second
// A crackle sets off 0.55 more on average, so they come in clusters that always end.
static const float BURST_RISE = 6.6F, BURST_KEEP = 0.9F;

static const audio_patch ROAR = {.wave = WAVE_NOISE,
                                 .gain = 0.6F,
                                 .width = 0.5F,
                                 .attack = 0.3F,
                                 .decay = 1.8F,
                                 .release = 0.3F,
                                 .cutoff_hz = 190,
                                 .resonance = 0.25F};
static const audio_patch HISS = {.wave = WAVE_NOISE,
                                 .gain = 0.02F,
                                 .width = 0.6F,
                                 .attack = 0.25F,
                                 .decay = 1.4F,
                                 .release = 0.3F,
                                 .filter = FILTER_BAND_PASS,
                                 .cutoff_hz = 3200};
static const audio_patch CRACKLE = {.wave = WAVE_NOISE,
                                    .gain = 1.5F,
                                    .decay = 0.012F,
                                    .filter = FILTER_BAND_PASS,
                                    .cutoff_hz = 3000,
                                    .resonance = 0.35F,
                                    .reverb = 0.03F};
static const audio_patch POP = {.wave = WAVE_NOISE,
                                .gain = 3,
                                .decay = 0.04F,
                                .filter = FILTER_BAND_PASS,
                                .cutoff_hz = 900,
                                .resonance = 0.65F,
                                .sweep = {1.2F, 0.02F},
                                .reverb = 0.1F};
static const audio_patch BREEZE = {.wave = WAVE_NOISE,
                                   .gain = 0.12F,
                                   .width = 1,
                                   .attack = 3,
                                   .decay = 11,
                                   .release = 1,
                                   .filter = FILTER_BAND_PASS,
                                   .cutoff_hz = 480,
                                   .resonance = 0.55F,
                                   .sweep = {-0.7F, 9}};
static const audio_patch CHIRP = {.gain = 0.05F,
                                  .bend = {0.5F, 0.04F},
                                  .attack = 0.006F,
                                  .sustain = 0.7F,
                                  .release = 0.014F,
                                  .reverb = 0.2F};
static const audio_patch HOOT = {.gain = 0.06F,
                                 .bend = {1.2F, 1},
                                 .vibrato = 0.3F,
                                 .fm = {0.15F},
                                 .fm_ratio = 1,
                                 .attack = 0.06F,
                                 .decay = 0.6F,
                                 .sustain = 0.6F,
                                 .release = 0.25F,
                                 .reverb = 0.7F};

// A tawny owl: a long call, a pause, a catch, and a wavering one.
static const audio_note OWL[] = {{&HOOT, .pitch = 69, .length = 0.55F},
                                 {&HOOT, .pitch = 67, .decibels = -5, .delay = 1.7F, .length = 0.09F},
                                 {&HOOT, .pitch = 68, .decibels = -3, .delay = 2.05F, .length = 0.1F},
                                 {&HOOT, .pitch = 68.5F, .delay = 2.25F, .length = 0.9F}};

static const struct {
    float pitch, decibels, pan;
    float seconds; // between chirps
    int pulses;
} CRICKETS[AMBIENCE_CRICKETS] = {
    {108.6F, 0, -0.7F, 0.53F, 3},
    {110.1F, -4, 0.65F, 0.41F, 4},
    {106.9F, -8, 0.15F, 0.77F, 5},
};

static const float PULSE_SECONDS = 0.033F, PULSE_LENGTH = 0.016F;

ambience ambience_begin(uint32_t seed) {
    ambience night = {rng_seeded(seed, RANDOM_STREAM), .gust = 0.4F};
    night.owl_in = camp_random_ticks(&night.random, 25, 70);
    for (int i = 0; i < AMBIENCE_CRICKETS; i++) {
        night.crickets[i].chirp_in = camp_random_ticks(&night.random, 0.3F, 4);
    }
    return night;
}

// A note at a random place and of a random colour, anywhere within the tick.
static audio_note scattered(rng *random, const audio_patch *patch, float decibels, float octaves, float pan) {
    audio_note note = {patch, .decibels = decibels};
    note.brightness = camp_random_between(random, -octaves, octaves);
    note.pan = camp_random_between(random, -pan, pan);
    note.delay = camp_random_between(random, 0, 1.0F / TICKS_PER_SECOND);
    return note;
}

static void burn(ambience *night, float fire, audio_cues *out) {
    rng *random = &night->random;
    const float decibels = 20 * log10f(0.2F + 0.8F * fire);
    if (--night->roar_in <= 0) {
        night->roar_in = camp_random_ticks(random, 0.15F, 0.5F);
        audio_cues_add(out,
                       scattered(random, &ROAR, decibels + camp_random_between(random, -5, 0), 0.5F, 0.15F));
        audio_cues_add(out,
                       scattered(random, &HISS, decibels + camp_random_between(random, -9, 0), 0.7F, 0.3F));
    }
    night->burst *= night->burst > 0.01F ? BURST_KEEP : 0;
    if (camp_random_happens(random, EMBER_CRACKLES + FIRE_CRACKLES * fire * fire + night->burst)) {
        const float softness = sqrtf(camp_random_between(random, 0, 1)); // most are soft
        audio_cues_add(out, scattered(random, &CRACKLE, decibels / 2 - 24 * softness, 1.2F, 0.35F));
        night->burst += BURST_RISE;
    }
    if (camp_random_happens(random, FIRE_POPS * (0.1F + fire))) {
        audio_cues_add(
            out, scattered(random, &POP, decibels / 2 + camp_random_between(random, -14, -2), 0.8F, 0.3F));
        night->burst += 4 * BURST_RISE;
    }
}

static void blow(ambience *night, audio_cues *out) {
    if (--night->breeze_in > 0) {
        return;
    }
    night->breeze_in = camp_random_ticks(&night->random, 1, 2.6F);
    night->gust = fminf(fmaxf(night->gust + camp_random_between(&night->random, -0.3F, 0.3F), 0), 1);
    audio_note note = scattered(&night->random, &BREEZE, 11 * (night->gust - 1), 0.3F, 0.6F);
    note.brightness += night->gust;
    audio_cues_add(out, note);
}

static void chirp(ambience *night, int index, audio_cues *out) {
    cricket *singer = &night->crickets[index];
    rng *random = &night->random;
    if (--singer->chirp_in > 0) {
        return;
    }
    singer->chirps_left = singer->chirps_left > 0 ? singer->chirps_left - 1 : 6 + rng_below(random, 30);
    const float seconds = CRICKETS[index].seconds;
    singer->chirp_in = singer->chirps_left > 0 ? camp_random_ticks(random, 0.85F * seconds, 1.15F * seconds)
                                               : camp_random_ticks(random, 2, 14);
    audio_note note =
        scattered(random, &CHIRP, CRICKETS[index].decibels + camp_random_between(random, -4, 0), 0, 0);
    note.pitch = CRICKETS[index].pitch + camp_random_between(random, -0.15F, 0.15F);
    note.pan = CRICKETS[index].pan;
    note.length = PULSE_LENGTH;
    for (int pulse = rng_below(random, 4) == 0; pulse < CRICKETS[index].pulses; pulse++) {
        audio_cues_add(out, note);
        note.delay += PULSE_SECONDS;
    }
}

static void hoot(ambience *night, audio_cues *out) {
    if (--night->owl_in > 0) {
        return;
    }
    night->owl_in = camp_random_ticks(&night->random, 70, 220);
    audio_note call = scattered(&night->random, &HOOT, camp_random_between(&night->random, -6, 0), 0, 0.8F);
    call.pitch = camp_random_between(&night->random, -2, 1);
    audio_cues_add_sound(out, (audio_sound)AUDIO_SOUND(OWL), call);
}

void ambience_tick(ambience *night, float fire, audio_cues *out) {
    burn(night, fire, out);
    blow(night, out);
    for (int i = 0; i < AMBIENCE_CRICKETS; i++) {
        chirp(night, i, out);
    }
    hoot(night, out);
}
