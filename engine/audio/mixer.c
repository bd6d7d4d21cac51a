#include "engine/audio/mixer.h"

#include "engine/audio/limiter.h"
#include "engine/audio/room.h"
#include "engine/audio/track_player.h"
#include "engine/audio/voice.h"
#include "engine/base/rng.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WAITING = 2 * AUDIO_TICK_NOTES };

// In seconds. A stolen voice is free soon enough for the new note to begin within its tick.
static const float STEAL_FADE = 0.004F, BUS_FADE = 0.2F;
static const float VOLUME_GLIDE = 0.04F, DUCK_GLIDE = 0.02F;

typedef struct {
    audio_note note;
    int blocks; // until it begins
} waiting_note;

typedef struct {
    audio_room room;
    float gain, wanted_gain;
    float duck;
} mixer_bus;

struct mixer {
    wave_tables waves;
    voice voices[MIXER_VOICES];
    audio_note next_notes[MIXER_VOICES]; // each takes over its voice when that has faded out
    waiting_note waiting[MOST_WAITING];
    int waiting_count;
    mixer_bus buses[BUS_COUNT];
    track_player *track;
    audio_limiter limiter;
    rng random;
    bool silent;
    audio_frame ready[BLOCK_FRAMES];
    int ready_count; // at the end of `ready`
};

mixer *mixer_open(audio_volumes volumes) {
    mixer *mix = calloc(1, sizeof *mix);
    if (!mix || !(mix->track = track_player_open())) {
        free(mix);
        return NULL;
    }
    waves_build(&mix->waves);
    mix->silent = true;
    mixer_set_volumes(mix, volumes);
    return mix;
}

void mixer_close(mixer *mix) {
    if (mix) {
        track_player_close(mix->track);
        free(mix);
    }
}

void mixer_set_volumes(mixer *mix, audio_volumes volumes) {
    for (int i = 0; i < BUS_COUNT; i++) {
        mixer_bus *bus = &mix->buses[i];
        bus->wanted_gain = audio_bus_gain(volumes, (audio_bus)i);
        bus->gain = mix->silent ? bus->wanted_gain : bus->gain;
    }
}

bool mixer_is_silent(const mixer *mix) {
    return mix->silent;
}

static void fade_out_bus(mixer *mix, audio_bus bus) {
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (!voice_is_free(&mix->voices[i]) && mix->voices[i].note.bus == bus) {
            voice_fade_out(&mix->voices[i], BUS_FADE);
        }
    }
    int kept = 0;
    for (int i = 0; i < mix->waiting_count; i++) {
        if (mix->waiting[i].note.bus != bus) {
            mix->waiting[kept++] = mix->waiting[i];
        }
    }
    mix->waiting_count = kept;
}

void mixer_load_track(mixer *mix, const audio_track *track) {
    if (track->bytes.size > 0) {
        track_player_load(mix->track, track);
    }
}

void mixer_play(mixer *mix, const audio_cues *cues) {
    mixer_load_track(mix, &cues->track);
    track_player_set_level(mix->track, cues->track.id,
                           mix->buses[BUS_MUSIC].wanted_gain > 0 ? cues->track_gain : 0);
    mix->silent &= track_player_is_silent(mix->track);
    for (int bus = 0; bus < BUS_COUNT; bus++) {
        if (cues->fade_out[bus]) {
            fade_out_bus(mix, (audio_bus)bus);
        }
        if (cues->echo_seconds[bus] > 0) {
            room_set_echo(&mix->buses[bus].room, cues->echo_seconds[bus]);
        }
    }
    for (int i = 0; i < cues->count && mix->waiting_count < MOST_WAITING; i++) {
        const audio_note *note = &cues->notes[i];
        if (mix->buses[note->bus].wanted_gain > 0) {
            mix->waiting[mix->waiting_count++] = (waiting_note){*note, block_count(note->delay)};
            mix->silent = false;
        }
    }
}

// A free voice, or else the quietest that is not promised to another note; -1 if all are.
static int pick_voice(const mixer *mix) {
    int best = -1;
    float quietest = INFINITY;
    for (int i = 0; i < MIXER_VOICES; i++) {
        const float loudness = voice_loudness(&mix->voices[i]);
        if (!mix->next_notes[i].patch && loudness < quietest) {
            best = i;
            quietest = loudness;
        }
    }
    return best;
}

static void begin_due_notes(mixer *mix) {
    int kept = 0;
    for (int i = 0; i < mix->waiting_count; i++) {
        if (mix->waiting[i].blocks-- > 0) {
            mix->waiting[kept++] = mix->waiting[i];
            continue;
        }
        const int index = pick_voice(mix);
        if (index >= 0) {
            mix->next_notes[index] = mix->waiting[i].note;
            voice_fade_out(&mix->voices[index], STEAL_FADE);
        }
    }
    mix->waiting_count = kept;
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (mix->next_notes[i].patch && voice_is_free(&mix->voices[i])) {
            voice_start(&mix->voices[i], &mix->next_notes[i], rng_next(&mix->random));
            mix->next_notes[i].patch = NULL;
        }
    }
}

static float glide(float value, float wanted, float seconds) {
    const float most = 1 / (seconds * BLOCKS_PER_SECOND);
    return audio_clamp(wanted, value - most, value + most);
}

// The music makes less room for effects that have been turned down.
static float wanted_duck(const mixer *mix) {
    float duck = 0;
    for (int i = 0; i < MIXER_VOICES; i++) {
        const voice *player = &mix->voices[i];
        if (!voice_is_free(player) && player->note.patch->duck > 0) {
            duck = fmaxf(duck, player->note.patch->duck * sqrtf(player->level));
        }
    }
    const float effects = mix->buses[BUS_EFFECTS].gain, music = mix->buses[BUS_MUSIC].gain;
    return fminf(duck, 1) * (effects < music ? effects / music : 1);
}

// Returns whether the bus had anything to play.
static bool add_bus(mixer *mix, audio_bus which, audio_block *sum) {
    mixer_bus *bus = &mix->buses[which];
    const float from = bus->gain * (1 - bus->duck);
    bus->gain = glide(bus->gain, bus->wanted_gain, VOLUME_GLIDE);
    bus->duck = which == BUS_MUSIC ? glide(bus->duck, wanted_duck(mix), DUCK_GLIDE) : 0;
    const float to = bus->gain * (1 - bus->duck);

    bus_input input = {0};
    bool sounding = !room_is_silent(&bus->room);
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (!voice_is_free(&mix->voices[i]) && mix->voices[i].note.bus == which) {
            voice_render(&mix->voices[i], &mix->waves, &input);
            sounding = true;
        }
    }
    if (which == BUS_MUSIC && !track_player_is_silent(mix->track)) {
        track_player_render(mix->track, &input.dry);
        sounding = true;
    }
    if (!sounding) {
        return false;
    }
    room_render(&bus->room, &input);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < SIDES; side++) {
            sum->frames[i][side] += input.dry.frames[i][side] * block_glide(from, to, i);
        }
    }
    return true;
}

static void render_block(mixer *mix) {
    if (mix->silent) {
        memset(mix->ready, 0, sizeof mix->ready);
        return;
    }
    begin_due_notes(mix);
    audio_block sum = {0};
    bool busy = mix->waiting_count > 0;
    for (int i = 0; i < BUS_COUNT; i++) {
        busy |= add_bus(mix, (audio_bus)i, &sum);
        busy |= mix->buses[i].gain != mix->buses[i].wanted_gain;
    }
    limiter_pass(&mix->limiter, &sum, MIXER_CEILING, mix->ready);
    mix->silent = !busy;
}

void mixer_render(mixer *mix, audio_frame *out, int count) {
    while (count > 0) {
        if (mix->ready_count == 0) {
            render_block(mix);
            mix->ready_count = BLOCK_FRAMES;
        }
        const int taken = min_int(count, mix->ready_count);
        memcpy(out, mix->ready + BLOCK_FRAMES - mix->ready_count, (size_t)taken * sizeof *out);
        mix->ready_count -= taken;
        out += taken;
        count -= taken;
    }
}
