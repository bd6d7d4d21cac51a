// The sounds that all kinds of actor share, and a helper for the `on_event` hook of a kind.
#pragma once

#include "game/maze/rules/actors/kind.h"
#include "game/maze/view/sound/mechanic_sound.h"

// Of EVENT_ACTORS_CRUSHED: a burst for each victim, each a note higher, and a chord after three or more.
event_sound actor_sound_crush(const maze_state *state, const maze_event *event);

// Of EVENT_BOSS_HIT: a heavy blow, and after the last one the boss's fall.
event_sound actor_sound_boss_hit(const maze_state *state, const maze_event *event);

// Gives `sound` to an event that is this news of this kind. It fades with the distance from the player, and
// footsteps are heard only nearby.
void actor_sound_news(const maze_state *state, const maze_event *event, mechanic_id kind, actor_news news,
                      audio_sound sound, event_sound *out);
