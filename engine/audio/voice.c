#include "engine/audio/voice.h"

static const float SHORTEST_ATTACK = 0.0017F, SHORTEST_FALL = 0.012F; // seconds
static const float INAUDIBLE = 1e-4F;
static const float TURN = 4294967296.0F; // of a phase
static const float VIBRATO_HZ = 5.5F, VIBRATO_ONSET = 0.5F;

static float keep_for(float seconds) {
    return powf(0.01F, 1 / (fmaxf(seconds, SHORTEST_FALL) * BLOCKS_PER_SECOND));
}

static voice_fall fall_of(audio_sweep sweep) {
    return (voice_fall){sweep.amount, sweep.seconds > 0 ? keep_for(sweep.seconds) : 1};
}

// Whatever decays is cut off long before it turns denormal and slow.
static float fall_next(voice_fall *fall) {
    const float value = fall->value;
    fall->value = fabsf(value) < INAUDIBLE ? 0 : value * fall->keep;
    return value;
}

void voice_start(voice *player, const audio_note *note, uint32_t seed) {
    const audio_patch *patch = note->patch;
    const float angle = (audio_clamp(note->pan, -1, 1) + 1) * (float)M_PI_4;
    const int attack = block_count(fmaxf(patch->attack, SHORTEST_ATTACK));
    *player = (voice){
        .note = *note,
        .gain = patch->gain * powf(10, note->decibels / 20),
        .pan = {cosf(angle), sinf(angle)},
        .attack_blocks = attack,
        .held_blocks = note->length > 0 ? block_count(note->length) : attack + block_count(patch->decay),
        .decay_keep = keep_for(patch->decay),
        .release_keep = keep_for(patch->release),
        .fade = 1,
        .bend = fall_of(patch->bend),
        .fm = fall_of(patch->fm),
        .sweep = fall_of(patch->sweep),
        .detune = exp2f(patch->detune_cents / 2400),
    };
    if (patch->wave == WAVE_NOISE) {
        player->phase[LEFT] = seed | 1U; // never 0, where the generator would stay
        player->phase[RIGHT] = (seed * 2654435761U) | 1U;
    } else if (patch->detune_cents != 0) {
        player->phase[RIGHT] = seed >> 3; // nearly in step, so that no note begins by cancelling itself
    }
}

void voice_fade_out(voice *player, float seconds) {
    player->fade_step = fmaxf(player->fade_step, 1 / (float)max_int(block_count(seconds), 1));
}

float voice_loudness(const voice *player) {
    return player->gain * player->fade * (player->age < player->attack_blocks ? 1 : player->level);
}

static float next_level(const voice *player) {
    if (player->age >= max_int(player->held_blocks, 1)) {
        return player->level * player->release_keep;
    }
    if (player->age < player->attack_blocks) {
        return (float)(player->age + 1) / (float)player->attack_blocks;
    }
    const float sustain = player->note.patch->sustain;
    return sustain + (player->level - sustain) * player->decay_keep;
}

static uint32_t phase_step(float hz) {
    return (uint32_t)(audio_clamp(hz / AUDIO_RATE, 0, 0.45F) * TURN);
}

static float next_hz(voice *player, const wave_tables *waves) {
    const float seconds = (float)player->age / BLOCKS_PER_SECOND;
    const float wobble = wave_at(&waves->sine, (uint32_t)player->age * BLOCK_FRAMES * phase_step(VIBRATO_HZ));
    const float vibrato = player->note.patch->vibrato * audio_clamp(seconds / VIBRATO_ONSET, 0, 1) * wobble;
    return 440 * exp2f((player->note.pitch + fall_next(&player->bend) + vibrato - 69) / 12);
}

static void make_noise(voice *player, audio_block *out) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < SIDES; side++) {
            uint32_t bits = player->phase[side];
            bits ^= bits << 13;
            bits ^= bits >> 17;
            bits ^= bits << 5;
            player->phase[side] = bits;
            out->frames[i][side] = (float)(int32_t)(bits >> 1) * (4 / TURN) - 1;
        }
    }
}

static void make_tone(voice *player, const wave_tables *waves, audio_block *out) {
    const audio_patch *patch = player->note.patch;
    const float hz = next_hz(player, waves);
    const float depth = fall_next(&player->fm) * (TURN / (2 * (float)M_PI));
    uint32_t push[BLOCK_FRAMES] = {0};
    const uint32_t fm_step = phase_step(hz * patch->fm_ratio);
    for (int i = 0; i < BLOCK_FRAMES && depth != 0; i++) {
        push[i] = (uint32_t)(int64_t)(depth * wave_at(&waves->sine, player->fm_phase));
        player->fm_phase += fm_step;
    }
    const wave_cycle *cycle = waves_pick(waves, patch->wave, hz);
    const uint32_t steps[SIDES] = {phase_step(hz / player->detune), phase_step(hz * player->detune)};
    for (int side = 0; side < SIDES; side++) {
        uint32_t phase = player->phase[side];
        for (int i = 0; i < BLOCK_FRAMES; i++, phase += steps[side]) {
            out->frames[i][side] = wave_at(cycle, phase + push[i]);
        }
        player->phase[side] = phase;
    }
}

// A trapezoidal state-variable filter, which stays stable however fast its cutoff moves.
static void filter(voice *player, audio_block *block) {
    const audio_patch *patch = player->note.patch;
    const float hz = patch->cutoff_hz * exp2f(player->note.brightness + fall_next(&player->sweep));
    const float g = tanf((float)M_PI * audio_clamp(hz, 20, 18000) / AUDIO_RATE);
    const float damping = 1.5F - 1.4F * audio_clamp(patch->resonance, 0, 1);
    const float a1 = 1 / (1 + g * (g + damping)), a2 = g * a1, a3 = g * a2;
    const float shares[][3] = {[FILTER_LOW_PASS] = {0, 0, 1},
                               [FILTER_BAND_PASS] = {0, damping, 0},
                               [FILTER_HIGH_PASS] = {1, -damping, -1}};
    const float *share = shares[patch->filter];
    float bands[SIDES] = {player->band[LEFT], player->band[RIGHT]};
    float lows[SIDES] = {player->low[LEFT], player->low[RIGHT]};
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < SIDES; side++) {
            const float in = block->frames[i][side];
            const float band = a1 * bands[side] + a2 * (in - lows[side]);
            const float low = lows[side] + a2 * bands[side] + a3 * (in - lows[side]);
            bands[side] = 2 * band - bands[side];
            lows[side] = 2 * low - lows[side];
            block->frames[i][side] = share[0] * in + share[1] * band + share[2] * low;
        }
    }
    for (int side = 0; side < SIDES; side++) {
        player->band[side] = bands[side];
        player->low[side] = lows[side];
    }
}

static void add_to_bus(const voice *player, const audio_block *block, float from, float to,
                       bus_input *restrict out) {
    const audio_patch *patch = player->note.patch;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = block_glide(from, to, i) * player->gain / 2;
        const float middle = (block->frames[i][LEFT] + block->frames[i][RIGHT]) * gain;
        const float apart = (block->frames[i][LEFT] - block->frames[i][RIGHT]) * gain * patch->width;
        out->dry.frames[i][LEFT] += (middle + apart) * player->pan[LEFT];
        out->dry.frames[i][RIGHT] += (middle - apart) * player->pan[RIGHT];
        out->echo[i] += middle * patch->echo;
        out->reverb[i] += middle * patch->reverb;
    }
}

void voice_render(voice *player, const wave_tables *waves, bus_input *out) {
    audio_block block;
    if (player->note.patch->wave == WAVE_NOISE) {
        make_noise(player, &block);
    } else {
        make_tone(player, waves, &block);
    }
    if (player->note.patch->cutoff_hz > 0) {
        filter(player, &block);
    }
    const float from = player->level * player->fade;
    player->level = next_level(player);
    player->fade -= player->fade_step;
    player->age++;
    const bool over = voice_loudness(player) < INAUDIBLE;
    add_to_bus(player, &block, from, over ? 0 : player->level * player->fade, out);
    if (over) {
        *player = (voice){0};
    }
}
