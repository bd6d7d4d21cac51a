#include "game/tower/level/tower_starter.h"

static const starter_line MANIFEST[] = {
    {"tower_starter.pack", "[pack]\nformat = 1\ngame = tower\nname = ", "starter.title"},
    {"starter.identity", "version = 1\nid = ", "starter.id"},
    {"starter.author", "author =\n"},
    {"tower_starter.defaults", "[rules]\ngold = 120\nlives = 20\n\n[waves]\nhealth_growth = 1.11\n"},
    {"tower_starter.theme", "[theme]\npath_edge = #22e6ff\nexit = 🏰\ndecor = 🌲, 🌳"},
};

static const starter_line BORROWING[] = {
    {"tower_starter.borrowing", "[level]\nformat = 1\nname = ", "tower_starter.lake"},
    {NULL, ""},
    {"tower_starter.cells", "[map]\n"
                            "#.........\n"
                            "S=====..#.\n"
                            ".....=*...\n"
                            ".~~..====.\n"
                            ".~~~...^=.\n"
                            "..~.....=E"},
};

static const starter_line OWN_ROSTER[] = {
    {"tower_starter.own", "[level]\nformat = 1\nname = ", "tower_starter.kitchen"},
    {NULL, ""},
    {"tower_starter.towers", "[tower]\nkind = flame\nname = ", "tower_starter.flame"},
    {NULL, "emoji = 🔥\ncolour = #ff9a3c\nshot = shell\nrange = 70\nreload_seconds = 0.5\nsplash = 20\n"},
    {NULL, "[tower]\nkind = ice\nname = ", "tower_starter.ice"},
    {NULL, "emoji = 🧊\ncolour = #8fdcff\nshot = frost\ndamage = 4\nsplash = 40\nslow = 40%\n"},
    {"tower_starter.ages", "[age]\nname = ", "tower_starter.kitchen"},
    {NULL, "\n[enemy]\nemoji = 🍅\n\n[enemy]\nemoji = 🥥\narmour = 50%\n\n[boss]\nemoji = 🍉\n"},
    {NULL, "[map]\n"
           "....====.\n"
           "....=.!=.\n"
           "S===+===.\n"
           "..*.=....\n"
           "#...====E"},
};

static const starter_file FILES[] = {
    {"01.ini", BORROWING, COUNT_OF(BORROWING)},
    {"02.ini", OWN_ROSTER, COUNT_OF(OWN_ROSTER)},
    {"pack.ini", MANIFEST, COUNT_OF(MANIFEST)},
};

const starter_pack TOWER_STARTER = {FILES, COUNT_OF(FILES)};
