#include "game/tower/view/sound/sound.h"

enum { STREAK_TICKS = TICKS_PER_SECOND, HIGHEST_SHIFT = 9 };

static const float WIDEST_PAN = 0.55f, HURRIED_DECIBELS = -1.3f;
static const int STREAK_SCALE[] = {0, 3, 5, 7, 10, 12};

// The least time between two of a kind, in real ticks. Shots get more of it as the game is sped up.
static const int RESTS[NOISE_COUNT] = {
    [NOISE_ARROW] = 9, [NOISE_BLAST] = 16, [NOISE_FROST] = 20, [NOISE_BEAM] = 16,
    [NOISE_KILL] = 8,  [NOISE_LEAK] = 24,  [NOISE_BOSS] = 360, [NOISE_BOSS_DOWN] = 50,
};

// NOISE_COUNT for none. Arrows are heard as they leave, and the rest as they land.
static tower_noise noise_of(const tower_state *state, const tower_scenery *scenery,
                            const tower_event *event) {
    static const tower_noise HITS[SHOT_STYLE_COUNT] = {[SHOT_ARROW] = NOISE_COUNT,
                                                       [SHOT_SHELL] = NOISE_BLAST,
                                                       [SHOT_FROST] = NOISE_FROST,
                                                       [SHOT_BEAM] = NOISE_BEAM};
    switch (event->type) {
    case TOWER_EVENT_SHOT:
        return scenery->kinds[event->kind].shot == SHOT_ARROW ? NOISE_ARROW : NOISE_COUNT;
    case TOWER_EVENT_HIT:
        return HITS[scenery->kinds[event->kind].shot];
    case TOWER_EVENT_KILL:
        return event->breed == TOWER_BOSS ? NOISE_BOSS_DOWN : NOISE_KILL;
    case TOWER_EVENT_LEAK:
        return NOISE_LEAK;
    case TOWER_EVENT_BUILD:
    case TOWER_EVENT_MOVE:
        return NOISE_BUILD;
    case TOWER_EVENT_MERGE:
        return NOISE_MERGE;
    case TOWER_EVENT_SELL:
        return NOISE_SELL;
    case TOWER_EVENT_REFUSED:
        return NOISE_REFUSAL;
    case TOWER_EVENT_WAVE_START:
        return state->wave.opens_age ? NOISE_NEW_AGE : NOISE_WAVE;
    case TOWER_EVENT_BOSS:
        return NOISE_BOSS;
    case TOWER_EVENT_WAVE_CLEARED:
        return NOISE_CLEARED;
    case TOWER_EVENT_LOST:
        return NOISE_LOST;
    case TOWER_EVENT_AIM:
    case TOWER_EVENT_LOCK:
        return NOISE_LIFT;
    default:
        return NOISE_COUNT;
    }
}

void tower_sound_observe(tower_sound *sound, const tower_state *state, const tower_scenery *scenery,
                         const tower_event *event, int pace, audio_cues *out) {
    const tower_noise noise = noise_of(state, scenery, event);
    if (noise == NOISE_COUNT || sound->rests[noise] > 0) {
        return;
    }
    const bool frequent = noise <= NOISE_KILL;
    sound->rests[noise] = frequent ? RESTS[noise] * (pace + 2) / 3 : RESTS[noise];
    const float across = (float)event->at.x / (float)(state->course->map.width * TOWER_CELL_FINE);
    audio_note whole = {.pan = event->at.x > 0 ? WIDEST_PAN * (2 * across - 1) : 0,
                        .decibels = frequent ? HURRIED_DECIBELS * (float)(pace - 1) : 0};
    if (noise == NOISE_KILL) {
        whole.pitch = (float)STREAK_SCALE[sound->streak++ % COUNT_OF(STREAK_SCALE)];
        sound->streak_ticks = STREAK_TICKS;
    } else if (noise == NOISE_MERGE) {
        whole.pitch = (float)min_int(event->level - 2, HIGHEST_SHIFT);
    } else if (frequent) {
        whole.pitch =
            0.4f * (float)(event->enemy_id % 5) - 0.5f * (float)min_int(event->level, HIGHEST_SHIFT);
    }
    tower_noise_play(noise, whole, out);
}

tower_mood tower_sound_mood(const tower_state *state) {
    if (state->phase == TOWER_FIGHTING) {
        return state->wave.bosses > 0 ? TOWER_MUSIC_BOSS : TOWER_MUSIC_BATTLE;
    }
    return state->phase == TOWER_LOST ? TOWER_MUSIC_FADING : TOWER_MUSIC_CALM;
}

void tower_sound_tick(tower_sound *sound, const tower_state *state, tower_mood mood, audio_cues *out) {
    for (int i = 0; i < NOISE_COUNT; i++) {
        sound->rests[i] = max_int(0, sound->rests[i] - 1);
    }
    sound->streak_ticks = max_int(0, sound->streak_ticks - 1);
    sound->streak = sound->streak_ticks > 0 ? sound->streak : 0;
    tower_music_tick(&sound->music, mood, state->wave.age, out);
}
