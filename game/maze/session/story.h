// When a level's intro and outro are told. They are no part of the rules: while a card is open the session
// takes no tick and no action, so nothing of it reaches a replay.
//
// Only a run that a person plays has a reader, and no other is ever held up. A text is told once, until the
// player goes back to the title. So a retry begins at once, and an intro in pack.ini opens the whole pack. An
// outro waits for the last of the levels that share it.
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/rules/maze.h"

typedef enum { STORY_NONE, STORY_INTRO, STORY_OUTRO } story_part;

enum { STORIES_REMEMBERED = 256 };

// Zeroed, it has no reader and has told nothing.
typedef struct {
    bool has_reader;
    story_part open;
    int page;
    unsigned told_count;
    uint64_t told[STORIES_REMEMBERED]; // the hashes of the latest texts
} maze_story;

// Opens that part of the state's level, if there is a reader and something new to tell.
void maze_story_tell(maze_story *story, story_part part, const maze_pack *pack, const maze_state *state);

void maze_story_lose_reader(maze_story *story);

bool maze_story_is_open(const maze_story *story, const maze_pack *pack, const maze_state *state);

bool maze_story_is_by_fire(const maze_story *story, const maze_pack *pack, const maze_state *state);

// These two are for an open story.
void maze_story_show(const maze_story *story, const maze_pack *pack, const maze_state *state,
                     ui_card_view *card_view, const phrasebook *phrases);
void maze_story_choose(maze_story *story, const maze_pack *pack, const maze_state *state, ui_choice choice);
