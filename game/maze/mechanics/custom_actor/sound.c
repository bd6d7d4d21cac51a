// Custom actors: a soft knock for each step and a drop as one appears, which suit whatever it stands for.
#include "game/maze/view/sound/actor_sound.h"

static const audio_note STEP[] = {{&PATCH_WOOD, .pitch = 7, .decibels = -8}};
static const audio_note APPEAR[] = {{&PATCH_DROPLET, .pitch = 19}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    actor_sound_news(state, event, MECHANIC_CUSTOM_ACTOR, ACTOR_STEPPED, (audio_sound)AUDIO_SOUND(STEP), out);
    actor_sound_news(state, event, MECHANIC_CUSTOM_ACTOR, ACTOR_SPAWNED, (audio_sound)AUDIO_SOUND(APPEAR),
                     out);
}

const mechanic_sound CUSTOM_ACTOR_MECHANIC_SOUND = {.on_event = on_event};
