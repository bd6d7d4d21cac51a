#include "game/tower/view/sound/sound.h"

enum { STREAK_TICKS = TICKS_PER_SECOND, HIGHEST_SHIFT = 9 };

static const float WIDEST_PAN = 0.55f, HURRIED_DECIBELS = -1.3f;
static const int STREAK_SCALE[] = {0, 3, 5, 7, 10, 12};

// The least time between two of a kind, in real ticks. Shots get more of it as the game is sped up.
static const int COOLDOWNS[TOWER_SFX_COUNT] = {
    [TOWER_SFX_ARROW] = 9, [TOWER_SFX_BLAST] = 16, [TOWER_SFX_FROST] = 20, [TOWER_SFX_BEAM] = 16,
    [TOWER_SFX_KILL] = 8,  [TOWER_SFX_LEAK] = 24,  [TOWER_SFX_BOSS] = 360, [TOWER_SFX_BOSS_DOWN] = 50,
};

// TOWER_SFX_COUNT for none. Arrows are heard as they leave, and the rest as they land.
static tower_sfx sfx_of(const tower_state *state, const tower_scenery *scenery, const tower_event *event) {
    static const tower_sfx HITS[SHOT_STYLE_COUNT] = {[SHOT_ARROW] = TOWER_SFX_COUNT,
                                                     [SHOT_SHELL] = TOWER_SFX_BLAST,
                                                     [SHOT_FROST] = TOWER_SFX_FROST,
                                                     [SHOT_BEAM] = TOWER_SFX_BEAM};
    switch (event->type) {
    case TOWER_EVENT_SHOT:
        return scenery->kinds[event->kind].shot == SHOT_ARROW ? TOWER_SFX_ARROW : TOWER_SFX_COUNT;
    case TOWER_EVENT_HIT:
        return HITS[scenery->kinds[event->kind].shot];
    case TOWER_EVENT_KILL:
        return event->breed == TOWER_BOSS ? TOWER_SFX_BOSS_DOWN : TOWER_SFX_KILL;
    case TOWER_EVENT_LEAK:
        return TOWER_SFX_LEAK;
    case TOWER_EVENT_BUILD:
    case TOWER_EVENT_MOVE:
        return TOWER_SFX_BUILD;
    case TOWER_EVENT_MERGE:
        return TOWER_SFX_MERGE;
    case TOWER_EVENT_SELL:
        return TOWER_SFX_SELL;
    case TOWER_EVENT_REFUSED:
        return TOWER_SFX_REFUSAL;
    case TOWER_EVENT_WAVE_START:
        return state->wave.opens_age ? TOWER_SFX_NEW_AGE : TOWER_SFX_WAVE;
    case TOWER_EVENT_BOSS:
        return TOWER_SFX_BOSS;
    case TOWER_EVENT_WAVE_CLEARED:
        return TOWER_SFX_CLEARED;
    case TOWER_EVENT_LOST:
        return TOWER_SFX_LOST;
    case TOWER_EVENT_AIM:
    case TOWER_EVENT_LOCK:
        return TOWER_SFX_LIFT;
    default:
        return TOWER_SFX_COUNT;
    }
}

void tower_sound_observe(tower_sound *sound, const tower_state *state, const tower_scenery *scenery,
                         const tower_event *event, int pace, audio_cues *out) {
    const tower_sfx sfx = sfx_of(state, scenery, event);
    if (sfx == TOWER_SFX_COUNT || sound->cooldowns[sfx] > 0) {
        return;
    }
    const bool frequent = sfx <= TOWER_SFX_KILL;
    sound->cooldowns[sfx] = frequent ? COOLDOWNS[sfx] * (pace + 2) / 3 : COOLDOWNS[sfx];
    const float across = (float)event->at.x / (float)(state->course->map.width * TOWER_CELL_FINE);
    audio_note whole = {.pan = event->at.x > 0 ? WIDEST_PAN * (2 * across - 1) : 0,
                        .decibels = frequent ? HURRIED_DECIBELS * (float)(pace - 1) : 0};
    if (sfx == TOWER_SFX_KILL) {
        whole.pitch = (float)STREAK_SCALE[sound->streak++ % COUNT_OF(STREAK_SCALE)];
        sound->streak_ticks = STREAK_TICKS;
    } else if (sfx == TOWER_SFX_MERGE) {
        whole.pitch = (float)min_int(event->level - 2, HIGHEST_SHIFT);
    } else if (frequent) {
        whole.pitch =
            0.4f * (float)(event->enemy_id % 5) - 0.5f * (float)min_int(event->level, HIGHEST_SHIFT);
    }
    tower_sfx_play(sfx, whole, out);
}

tower_mood tower_sound_mood(const tower_state *state) {
    if (state->phase == TOWER_FIGHTING) {
        return state->wave.bosses > 0 ? TOWER_MUSIC_BOSS : TOWER_MUSIC_BATTLE;
    }
    return state->phase == TOWER_LOST ? TOWER_MUSIC_FADING : TOWER_MUSIC_CALM;
}

void tower_sound_tick(tower_sound *sound, const tower_state *state, tower_mood mood, audio_cues *out) {
    for (int i = 0; i < TOWER_SFX_COUNT; i++) {
        sound->cooldowns[i] = max_int(0, sound->cooldowns[i] - 1);
    }
    sound->streak_ticks = max_int(0, sound->streak_ticks - 1);
    sound->streak = sound->streak_ticks > 0 ? sound->streak : 0;
    tower_music_tick(&sound->music, mood, state->wave.age, out);
}
