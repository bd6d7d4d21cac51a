// Custom tiles: a drop when one is stepped on, and a knock when one is in the way. Each mark has its own
// note.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_note STEPPED_ON[] = {{&PATCH_DROPLET, .pitch = 12, .decibels = -2}};
static const audio_note KNOCKED[] = {{&PATCH_WOOD, .pitch = -12}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    const int record = maze_record_at(state, MECHANIC_CUSTOM_TILE, event->at);
    if (record != NO_TILE && (event->kind == EVENT_STEP || event->kind == EVENT_BUMP)) {
        *out = (event_sound){event->kind == EVENT_STEP ? (audio_sound)AUDIO_SOUND(STEPPED_ON)
                                                       : (audio_sound)AUDIO_SOUND(KNOCKED),
                             {.pitch = music_pentatonic(record % 8), .pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound CUSTOM_TILE_MECHANIC_SOUND = {.on_event = on_event};
