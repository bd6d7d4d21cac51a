#include "game/maze/session/story.h"

#include "engine/base/hash.h"
#include "engine/ui/style.h"
#include "game/maze/view/hud/story_card.h"

#include <string.h>

// Empty for none.
static const char *text_of(story_part part, const maze_scenery *scenery) {
    const char *text = part == STORY_INTRO ? scenery->intro : part == STORY_OUTRO ? scenery->outro : NULL;
    return text ? text : "";
}

static bool was_told(const maze_story *story, uint64_t hash) {
    bool told = false;
    for (unsigned i = 0; i < story->told_count && i < STORIES_REMEMBERED; i++) {
        told |= story->told[i] == hash;
    }
    return told;
}

void maze_story_tell(maze_story *story, story_part part, const maze_pack *pack, const maze_state *state) {
    const maze_scenery *scenery = &pack->scenery[state->level_index];
    const char *text = text_of(part, scenery);
    const uint64_t hash = hash_text(hash_number(HASH_START, part), text);
    const bool comes_later = part == STORY_OUTRO && state->level_index + 1 < pack->count &&
                             strcmp(text, text_of(part, scenery + 1)) == 0;
    if (story->has_reader && story_page_count(text) > 0 && !comes_later && !was_told(story, hash)) {
        story->told[story->told_count++ % STORIES_REMEMBERED] = hash;
        story->open = part;
        story->page = 0;
    }
}

void maze_story_lose_reader(maze_story *story) {
    story->has_reader = false;
    story->open = STORY_NONE;
}

// A reload may have taken its text away.
bool maze_story_is_open(const maze_story *story, const maze_pack *pack, const maze_state *state) {
    return story->open != STORY_NONE &&
           story_page_at(text_of(story->open, &pack->scenery[state->level_index]), 0).size > 0;
}

bool maze_story_is_by_fire(const maze_story *story, const maze_pack *pack, const maze_state *state) {
    const int first = pack->scenery[state->level_index].campfire_page;
    return story->open == STORY_OUTRO && first > 0 && story->page + 1 >= first &&
           maze_story_is_open(story, pack, state);
}

void maze_story_show(const maze_story *story, const maze_pack *pack, const maze_state *state,
                     ui_card_view *card_view, const phrasebook *phrases) {
    const maze_scenery *scenery = &pack->scenery[state->level_index];
    const bool is_outro = story->open == STORY_OUTRO;
    const bool is_by_fire = maze_story_is_by_fire(story, pack, state);
    const phrase number =
        PHRASE(phrases, is_outro ? "card.level_done" : "hud.level", NUMERAL(state->level_index + 1));
    story_card_show(card_view, phrases,
                    &(story_card_desc){!is_outro && scenery->world ? scenery->world : number.text,
                                       scenery->name, text_of(story->open, scenery), story->page, is_outro,
                                       is_outro && !is_by_fire ? UI_GREEN : UI_GOLD, is_by_fire});
}

void maze_story_choose(maze_story *story, const maze_pack *pack, const maze_state *state, ui_choice choice) {
    const bool turns = choice.kind == UI_PICKED && choice.id != STORY_SKIP;
    story->page = max_int(story->page + (choice.id == STORY_BACK ? -1 : 1), 0);
    if (!turns || story->page >= story_page_count(text_of(story->open, &pack->scenery[state->level_index]))) {
        story->open = STORY_NONE;
    }
}
