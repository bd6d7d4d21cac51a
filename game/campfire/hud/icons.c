#include "game/campfire/hud/icons.h"

// A capital is the colour's shade; T is the pale heart of wood.
static const pixel_colour_key INKS[] = {
    {'w', 0xfff6e0}, {'y', 0xffd35c}, {'o', 0xf28c2e}, {'r', 0xd8452e},
    {'R', 0x8f2a2a}, {'t', 0xc9955a}, {'T', 0xf0cf94}, {'b', 0x94592f},
    {'B', 0x63391f}, {'s', 0xc3cddd}, {'S', 0x7d89a3}, {'k', 0x1a1c2c},
    {'g', 0x55a86a}, {'G', 0x2f6e4f}, {'c', 0x8fc7ff}, {0},
};

// clang-format off
const pixel_art ICON_SIT = {INKS, {
    "......r.......",
    "......rr......",
    ".....rrr..r...",
    "....rror..r...",
    "...rroorrrr...",
    "...rooyoorr...",
    "..rrooyyoorr..",
    "..rooyyyyoor..",
    "..rooywwyoor..",
    "...roywwyor...",
    ".tb.oywwyo.bt.",
    ".bbbbBBbbbbbb.",
    "...BBbbbbBB...",
    ".tbbbb..bbbbt.",
}};

const pixel_art ICON_WOOD = {INKS, {
    "...........y..",
    "...........y..",
    ".........yyyyy",
    "...........y..",
    "....ttbbbb.y..",
    "...tTTtbBbb...",
    "...tTTtbbBB...",
    "....ttBBBB....",
    ".tt....ttbbbb.",
    "tTTtbbtTTtbBbb",
    "tTTtbBtTTtbbBB",
    ".ttBBBBttBBBB.",
}};

const pixel_art ICON_SWORD = {INKS, {
    "...........www",
    "..........wsss",
    ".........wssS.",
    "........wssS..",
    ".......wssS...",
    "......wssS....",
    "..y..wssS.....",
    "..yywssS......",
    "...yysS.......",
    "....yy........",
    "...bByy.......",
    "..bB..yy......",
    "yyB...........",
    "yy............",
}};

const pixel_art ICON_GAZE = {INKS, {
    "..www.........",
    ".ww.......c...",
    "ww.......ccc..",
    "ww........c...",
    "ww............",
    ".ww..w....g...",
    "..www....ggG..",
    ".........ggG..",
    "....g...gggGG.",
    "...ggG...ggG..",
    "...ggG..gggGG.",
    "..gggGGggggGGG",
    ".ggggGGG..B...",
    "....B.....B...",
}};

const pixel_art ICON_SLEEP = {INKS, {
    "........wwwwww",
    "............w.",
    "...........w..",
    "..........w...",
    "..cccc...w....",
    "....c...wwwwww",
    "...c..........",
    "..cccc........",
    "..............",
    ".sss..rrrrrr..",
    "sSsssrrrrrrrr.",
    "sssssrRrrRrrrr",
    "tttttRRRRRRRRR",
}};

const pixel_art ICON_ROAST = {INKS, {
    "......bbbb....",
    "....bboooob...",
    "...booTToobb..",
    "...boToooobb..",
    "..booooooobb..",
    "..boooooobbB..",
    "..bboooobbBB..",
    "..bbbbbbbBB...",
    "..wbbbbBBB....",
    ".wwwBBBB......",
    "wwww..........",
    ".ww...........",
}};

const pixel_art ICON_CLOSE = {INKS, {
    "...rr....",
    "..sssss..",
    ".swssssS.",
    ".sssssSS.",
    ".kkkkkkk.",
    ".ssskSSS.",
    ".ssskSSS.",
    "..sssSS..",
    ".SSSSSSS.",
}};

const pixel_art ICON_ISO = {INKS, {
    "....g....",
    "..ggggg..",
    "ggggogggg",
    "bbgggggBB",
    "bbbbgBBBB",
    "bbbbbBBBB",
    "..bbbBB..",
    "....b....",
}};

const pixel_art ICON_GROUND = {INKS, {
    ".w.......",
    "......g.w",
    "...w..g..",
    ".....ggG.",
    ".g...ggG.",
    ".gG.gggGG",
    "ggG...B..",
    ".B....B..",
    "bbbbbbbbb",
}};

const pixel_art ICON_ORBIT = {INKS, {
    "..cccc.c.",
    ".c....cc.",
    "c....ccc.",
    "c...o....",
    "c..oyo..c",
    "c...o...c",
    "c.......c",
    ".c.....c.",
    "..ccccc..",
}};

const pixel_art ICON_SOUND = {INKS, {
    "....s..c.",
    "...ss...c",
    "ssssS.c.c",
    "ssssS.c.c",
    "SSSSS.c.c",
    "...SS...c",
    "....S..c.",
}};

const pixel_art ICON_MUTED = {INKS, {
    "...S.....",
    "..SS.....",
    "SSSS.r..r",
    "SSSS..rr.",
    "SSSS..rr.",
    "..SS.r..r",
    "...S.....",
}};

const pixel_art ICON_BREAK = {INKS, {
    "..S..S...",
    ".S..S....",
    ".........",
    "wwwwwww..",
    "tTTTTTttt",
    "tTTTTTt.t",
    "tTTTTTttt",
    "tTTTTTt..",
    ".ttttt...",
}};

const pixel_art ICON_MESSAGE = {INKS, {
    ".wwwwwww.",
    "wwwwwwwww",
    "wkkkkkkkw",
    "wwwwwwwww",
    "wkkkkwwww",
    ".wwwwwww.",
    "..ww.....",
    "..w......",
}};

const pixel_art ICON_MENU = {INKS, {
    "sssssssss",
    "SSSSSSSSS",
    ".........",
    "sssssssss",
    "SSSSSSSSS",
    ".........",
    "sssssssss",
    "SSSSSSSSS",
}};

const pixel_art ICON_LOG = {INKS, {
    ".ttbbbbb.",
    "tTTtbBbbb",
    "tTTtbbbBB",
    "tTTtbBBBB",
    ".ttBBBBB.",
}};

const pixel_art ICON_FLAME = {INKS, {
    "...r...",
    "...rr..",
    "..rrr.r",
    ".rrorrr",
    "rrooorr",
    "rooyoor",
    "royyyor",
    "roywyor",
    ".rowor.",
}};
// clang-format on
