#include "game/maze/view/sound/tune.h"

static const music_scale MAJOR = {{0, 2, 4, 5, 7, 9, 11}, 9};
static const music_scale DORIAN = {{0, 2, 3, 5, 7, 9, 10}, 7};
static const music_scale PHRYGIAN = {{0, 1, 3, 5, 7, 8, 10}, 5};
static const music_scale LYDIAN = {{0, 2, 4, 6, 7, 9, 11}, 4};
static const music_scale MIXOLYDIAN = {{0, 2, 4, 5, 7, 9, 10}, 2};
static const music_scale MINOR = {{0, 2, 3, 5, 7, 8, 10}, 0};
static const music_scale HARMONIC_MINOR = {{0, 2, 3, 5, 7, 8, 11}, 5};
static const music_scale HICAZ = {{0, 1, 4, 5, 7, 8, 10}, 10};

// The key of every style holds A and E, the notes of the menus.

// Synthwave.
static const music_style NEON_STYLES[] = {
    {57, "x.......x.x.....", "x.xxx.xxx.xxx.xo", "0.1.2.3.4.3.2.1."},
    {59, "x.....x.x.......", "x.xox.xox.xox.xo", "0120120120123432"},
    {62, "x...x...x...x...", "x.o.x.o.x.o.x.oo", "0213243102132435"},
    {54, "x..x....x.x.....", "xxxoxxoxxxxoxxox", "3.23.21.3.23.45."},
    {64, "x...x...x...x..x", "x..x..x.x..x..o.", "4321432143210123"},
    {57, "x...x...x...x...", "x.xxo.xxx.xxo.xo", "0314253103142531"},
    {62, "x.....x...x.....", "x.x.xo.xx.x.xo.o", "0.23.24.0.23.54."},
};
static const music_verse NEON_VERSES[] = {
    {"16371645",
     {"5--ab-c-", "c--a--6-", "5--7c-e-", "d--b--..", "5--ab-c-", "e--c--a-", "d--ca-6-", "7-5-b--."}},
    {"13741367",
     {"a.a7a-c-", "7--5--..", "7.757-b-", "a--4--..", "a.a7a-c-", "e--c--7-", "a--c-a6-", "7-b-d-b-"}},
    {"67116735",
     {"a-c-e--c", "d--b--7-", "c-ba--5-", "a---..57", "a-c-e--c", "d--e-db-", "c--7--c-", "b-----.."}},
    {"46174675",
     {"..46a-6-", "c---a-6-", "5--3-5a-", "b---7-..", "..46a-d-", "c---e-c-", "d--b-7b-", "b--75-.."}},
};

// A pastoral in the major, for flute and harp.
static const music_style GARDEN_STYLES[] = {
    {60, "x.......x.......", "x-----..f-----..", "0.1.2.3.4.3.2.1."},
    {62, "x.......x.....x.", "x---..x.f---..o.", "0.2.1.3.2.4.3.5."},
    {57, "x.....x.x.......", "x-----x.f---x-..", "012.3...123.4..."},
};
static const music_verse GARDEN_VERSES[] = {
    {"15641451",
     {"3-5-a--7", "b--a7-5-", "6-a-c--b", "a---6-..", "3-5-a-bc", "d--ca-6-", "5-7-b-cb", "a-----.."}},
    {"45362455",
     {"6-a-d-ca", "b--75-..", "5-7-c-b7", "a--c6-..", "4-6-b-a6", "a-d-f--e", "e--db-7-", "b---..54"}},
};

// Slow and hollow: the chords lean on the semitone above the tonic.
static const music_style VAULTS_STYLES[] = {
    {59, "x..x............", "x-------------..", "0.....2.....1..."},
    {57, "x..x......x.....", "x---------f---..", "2.....0...3....."},
    {64, "x..x....x..x....", "x-------x-----..", "0...3.....2...1."},
};
static const music_verse VAULTS_VERSES[] = {
    {"12174321",
     {"5---6-5-", "4-----2-", "3---5-a-", "7-----..", "a---b-a-", "7---5-3-", "4-6-4-2-", "1-----.."}},
    {"67116422",
     {"a---c-a-", "b---7-4-", "5-----65", "3---....", "c---d-c-", "a---6-4-", "6--4b--a", "b---6-.."}},
};

// A lazy calypso, in steps of three, three and two.
static const music_style COVE_STYLES[] = {
    {62, "x.....x.x.......", "x--...f-x--.o-f.", "..1..2....1..2.3"},
    {57, "x..x....x..x....", "x-.x--f.x-.x--o.", "..2...1.2..3..1."},
    {60, "x.....x.....x...", "x---..o-..f-x-..", ".1.2..3..1.2..0."},
};
static const music_verse COVE_VERSES[] = {
    {"17411745",
     {"5--a--c-a-5-....", "7--b--d-b-7-....", "a--6--4-6-a-d-c-", "c-----a-....3-4-", "5--a--c-e-c-a-..",
      "d--b--7-b-d-e-d-", "d--a--6-a--b--a-", "7-----5-....2-4-"}},
    {"41714271",
     {"..6-a-d---d-c-a-", "c--a--5-........", "..4-7-b---b-a-7-", "a--5--3-........", "..6-a-d---f-e-d-",
      "d--b--6-..b-c-d-", "d--b--7-4--7--b-", "a-------........"}},
};

// Quick electric funk, in short notes.
static const music_style SPARKS_STYLES[] = {
    {62, "x...x...x...x...", "x.oxx.ox.xo.xfox", "..3..3.4..3..5.4"},
    {57, "x...x...x...x.x.", "xxo.xo.xxo.xf.oo", "3.3..4..3.3..5.."},
    {59, "x...x..xx...x...", ".xox.xo..xox.fof", ".3.4.3.5.3.4.543"},
};
static const music_verse SPARKS_VERSES[] = {
    {"11441347",
     {"a.a.7a.5..7.a.c.", "a.a.7a.5..4.3.1.", "6.6.56.4..6.a.d.", "d-c.a.6.a---....", "a.a.7a.5..7.a.c.",
      "e.e.ce.7..c.e.g.", "f-e.d.a.d-c.a.6.", "7.b.d.b.7-5.7-.."}},
    {"34113455",
     {"c--7--5.c.c.b.c.", "d--a--6.d.d.c.d.", "e-c.a.5.e-c.a.5.", "a.7.a...a.7.5...", "c--7--5.c.c.d.e.",
      "f--d--a.f.f.e.d.", "e.e.b.7.e.e.b.7.", "5.7.b.e.g-e-b-7-"}},
};

// A baroque music box, in strict time.
static const music_style CLOCKWORK_STYLES[] = {
    {57, "x.......x.......", "x...f...o...f...", "0.2.1.2.0.2.1.2."},
    {62, "x.......x.......", "x...o...f...o.f.", "0212021202120212"},
    {64, "x...x...x...x...", "x.o.f.o.x.o.f.o.", "3.1.2.0.3.1.2.0."},
};
static const music_verse CLOCKWORK_VERSES[] = {
    {"15146455",
     {"a5abc.a.", "b5bcd.b.", "cacde.c.", "fedcd.a.", "c6cdc.a.", "d6dcb.a.", "7.b.e.dc", "b.7.5..."}},
    {"41514151",
     {"d.f.dcd.", "c.e.cbc.", "b.e.ba7.", "a.c.5...", "6adfedcd", "5acedcbc", "b.5.7abd", "c.a.a..."}},
};

// A heavy march in the Hicaz makam, for horns, davul and anvil.
static const music_style FORGE_STYLES[] = {
    {52, "x..x..x.x.......", "x--x--x-x---f-x-", "00.0..0.00.1..0."},
    {57, "x.x...x.x..x....", "x-x---x-x--x--f-", "0.00..1.0.00..2."},
    {56, "x..x..x.x.x...x.", "x--x--o-x-x---f-", "0..00.1.0..02.1."},
};
static const music_verse FORGE_VERSES[] = {
    {"11214721",
     {"1--23-5-", "5-654-3-", "4--32-4-", "3-21--..", "4--56-a-", "7--6b-7-", "6-5-4-2-", "1--1.11."}},
    {"44714271",
     {"a--ab-a-", "a-76--4-", "7--7a-7-", "5-65--3-", "a--bc-d-", "d-cb--6-", "b-a7-64-", "5-321---"}},
};

// High and still. The melody keeps to five notes, and mostly falls like snow.
static const music_style FROST_STYLES[] = {
    {59, "x...............", "o-----------....", "5..4..3..2..1..."},
    {54, "x.........x.....", "o-------f-----..", "5.3.4...2.3.1..."},
    {61, "x.......x.......", "o-----..o-----..", "4..2..5..3..1.2."},
};
static const music_verse FROST_VERSES[] = {
    {"16163641",
     {"e-c-b-a-", "c---6-..", "e-c-b-5-", "6-a-c-..", "e-f-e-c-", "f-e-c-a-", "a-6-a-b-", "a---...."}},
    {"64156451",
     {"..6ac-f-", "f-e-a-..", "..5ac-e-", "e-c-b-..", "..6ac-f-", "a-c-f-e-", "b-c-b-5-", "a-----.."}},
};

// Long notes that rise through the raised fourth, over a turning sequencer.
static const music_style STARS_STYLES[] = {
    {58, "x.........x.....", "x---------x-----", "0241352402413524"},
    {62, "x......x..x.....", "x------x--o-----", "0123450123450135"},
    {60, "x.....x.....x...", "x-----f-----o---", "0314250314253142"},
};
static const music_verse STARS_VERSES[] = {
    {"12126522",
     {"5-----a-", "b---d---", "e-----c-", "d-----..", "c-----a-", "b---7-5-", "6---b-d-", "f-----.."}},
    {"32116325",
     {"7---c-e-", "d-----b-", "c---d-e-", "e-----..", "f---e-c-", "g---e-c-", "d---b-6-", "7-----.."}},
};

#define PARTS_OF(NAME)                                                                            \
    .band = &BANDS[TUNE_##NAME], .styles = NAME##_STYLES, .style_count = COUNT_OF(NAME##_STYLES), \
    .verses = NAME##_VERSES, .verse_count = COUNT_OF(NAME##_VERSES)

const music_tune TUNES[TUNE_COUNT] = {
    [TUNE_NEON] = {&MINOR, 264, PARTS_OF(NEON), .snare = "....0.......0...", .hat = "5807580758075807"},
    [TUNE_GARDEN] = {&MAJOR, 288, .swing = 0.14F, PARTS_OF(GARDEN), .snare = "............0...",
                     .hat = "..2...2.7.2...27",
                     .scenery = "..........45.4..............................545.......3........."},
    [TUNE_VAULTS] = {&PHRYGIAN, 384, PARTS_OF(VAULTS), .snare = "........0.......", .hat = "....7.......7..7",
                     .scenery = ".....4........2............5......3............."},
    [TUNE_COVE] = {&MIXOLYDIAN, 312, .swing = 0.3F, PARTS_OF(COVE), .snare = "...2..0....2..0.",
                   .hat = "3.573.573.573.57", .scenery = ".............024................"},
    [TUNE_SPARKS] = {&DORIAN, 204, PARTS_OF(SPARKS), .snare = "....0..7.7..0..7", .hat = "6606660666066603",
                     .scenery = "...........5.......4..........55"},
    [TUNE_CLOCKWORK] = {&HARMONIC_MINOR, 236, PARTS_OF(CLOCKWORK), .snare = "......7.......77",
                        .hat = ".7.7.7.7.7.7.7.7", .scenery = "3.0.3.0.3.0.3.0."},
    [TUNE_FORGE] = {&HICAZ, 276, PARTS_OF(FORGE), .snare = "....2.......0.77", .hat = "..7...7...7...7.",
                    .scenery = "....0.......0.......0.......0.1."},
    [TUNE_FROST] = {&MINOR, 348, PARTS_OF(FROST), .snare = "............7...", .hat = "2.5.2.572.5.2.57",
                    .scenery = "..........................5432.."},
    [TUNE_STARS] = {&LYDIAN, 324, PARTS_OF(STARS), .snare = "........2.......", .hat = "..7...4...7...4.",
                    .scenery = "........................5...................................3..."},
};
