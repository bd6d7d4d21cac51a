#include "game/maze/view/sound/sound.h"

#include "game/maze/rules/board/marks.h"
#include "game/maze/view/sound/sound_effects.h"

// The gap between beeps, in ticks, shrinks with the time that is left, like a ball that bounces to rest.
enum { SHORTEST_GAP = 8, LONGEST_GAP = TICKS_PER_SECOND, GAP_SHARE = 6 };

enum { LEAST_SLIDE_GAP = 12 }; // ticks; walls that move often would otherwise be a buzz

void maze_sound_observe(maze_sound *sound, const maze_state *state, tune_id tune, const maze_events *events,
                        audio_cues *out) {
    for (int i = 0; i < events->count; i++) {
        const maze_event *event = &events->items[i];
        if (event->kind == EVENT_LEVEL_BEGAN) {
            *sound = (maze_sound){0};
        } else if (event->kind == EVENT_WARNING) {
            sound->beeped_at = 0;
        } else if (event->kind == EVENT_WALLS_MOVED) {
            if (state->tick < sound->quiet_until) {
                continue;
            }
            sound->quiet_until = state->tick + LEAST_SLIDE_GAP;
        }
        sound_effects_event(state, tune, event, out);
        // Time stands still on a turn-based level, so it warns once, of the player's own cell.
        const bool moved = event->kind == EVENT_STEP || event->kind == EVENT_WAIT;
        if (moved && maze_is_turn_based(state) && maze_closes_in(state, state->player) == MOVE_TICKS) {
            sound_effects_beep(state, tune, 0, out);
        }
    }
}

static bool is_beside_danger(const maze_state *state) {
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        if (maze_closes_in(state, cell_step(state->player, way)) > 0) {
            return true;
        }
    }
    return false;
}

// It beeps while the player's own cell is closing, and before a shift also while one step would lead onto a
// closing cell.
static void warn(maze_sound *sound, const maze_state *state, tune_id tune, audio_cues *out) {
    const int own = maze_closes_in(state, state->player);
    const int left = own > 0 ? own : maze_is_warning(state) ? state->shift_in : 0;
    if (left == 0 || maze_is_turn_based(state)) {
        sound->beeped_at = 0;
        return;
    }
    const int gap = min_int(SHORTEST_GAP + left / GAP_SHARE, LONGEST_GAP);
    const bool first = sound->beeped_at < left; // or the countdown has gone back up
    const bool due = first || (sound->beeped_at - left >= gap && left > SHORTEST_GAP / 2);
    if (due && (own > 0 || is_beside_danger(state))) {
        sound->beeped_at = left;
        sound_effects_beep(state, tune, 1 - (float)left / (float)maze_current_level(state)->warning_ticks,
                           out);
    }
}

static music_mood mood_of(maze_sound_desc desc, const maze_state *state) {
    switch (desc.scene) {
    case SOUND_IN_GAME:
        return state->phase == MAZE_PLAYING ? MUSIC_DRIVING : MUSIC_GENTLE;
    case SOUND_AT_TITLE:
        return MUSIC_TITLE;
    case SOUND_PAUSED:
        return desc.music.track ? MUSIC_OFF : MUSIC_GENTLE;
    default:
        return MUSIC_OFF;
    }
}

void maze_sound_tick(maze_sound *sound, const maze_state *state, maze_sound_desc desc, audio_cues *out) {
    const music_mood mood = mood_of(desc, state);
    maze_music_tick(&sound->music, state, mood,
                    (music_desc){desc.music, desc.speed_percent > 0 ? desc.speed_percent : 100}, out);
    if (mood == MUSIC_DRIVING) {
        warn(sound, state, desc.music.tune, out);
        if (sound->held && state->motion.held == 0) {
            sound_effects_thaw(state, desc.music.tune, out);
        }
        sound->held = state->motion.held > 0;
    }
}
