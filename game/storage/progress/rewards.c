#include "game/storage/progress/rewards.h"

#include "game/core/session/games.h"
#include "game/storage/progress/campaign.h"

// No two are within one level's stars of each other, so a card has one to tell of at most.
static const reward REWARDS[] = {
    {6, REWARD_TROPHY, "reward.cup"},        {12, REWARD_TRAIL, "setting_value.embers"},
    {24, REWARD_TROPHY, "reward.crystal"},   {33, REWARD_TRAIL, "setting_value.petals"},
    {45, REWARD_TROPHY, "reward.hourglass"}, {57, REWARD_TRAIL, "setting_value.frost"},
    {69, REWARD_TROPHY, "reward.heart"},     {81, REWARD_TRAIL, "setting_value.rainbow"},
    {96, REWARD_TROPHY, "reward.lantern"},   {108, REWARD_TRAIL, "setting_value.stardust"},
    {120, REWARD_TROPHY, "reward.crown"},
};

int rewards_stars(const progress_book *book) {
    const char *campaign = games_at(0)->packs->campaign_pack;
    int total = 0;
    for (int i = 0; campaign && i < progress_count(book); i++) {
        const progress_entry *entry = progress_at(book, i);
        total += path_below(entry->name, campaign) ? count_stars((unsigned)entry->stars) : 0;
    }
    return total;
}

int rewards_count(reward_kind kind, int stars) {
    int count = 0;
    for (const reward *one = REWARDS; one < REWARDS + COUNT_OF(REWARDS); one++) {
        count += one->kind == kind && one->stars <= stars;
    }
    return count;
}

const reward *rewards_next(int stars) {
    for (const reward *one = REWARDS; one < REWARDS + COUNT_OF(REWARDS); one++) {
        if (one->stars > stars) {
            return one;
        }
    }
    return NULL;
}

const reward *rewards_next_of(reward_kind kind, int stars) {
    const reward *next = rewards_next(stars);
    while (next && next->kind != kind) {
        next = rewards_next(next->stars);
    }
    return next;
}
