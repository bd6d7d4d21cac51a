// What the knight has set up: the ring of stones, the woodpile, his bedroll, and his pack and shield.
#include "game/campfire/clearing.h"
#include "game/campfire/firewood.h"
#include "game/campfire/palette.h"
#include "game/campfire/random.h"

// In a thing's own space: x to its left, y up, z ahead.
typedef struct {
    vec3s centre, size;
    const rgba *colour;
    float shine;
} block;

static const block PACK[] = {
    {{{0, 0.24f, 0}}, {{0.46f, 0.48f, 0.32f}}, &CAMP_LEATHER},
    {{{0, 0.42f, 0.02f}}, {{0.48f, 0.18f, 0.34f}}, &CAMP_BARK},
    {{{0, 0.14f, 0.19f}}, {{0.28f, 0.2f, 0.08f}}, &CAMP_BARK},
    {{{0, 0.33f, 0.2f}}, {{0.07f, 0.08f, 0.02f}}, &CAMP_GOLD, 1},
    {{{0, 0.58f, -0.02f}}, {{0.6f, 0.15f, 0.17f}}, &CAMP_CREAM},
    {{{0.16f, 0.58f, -0.02f}}, {{0.04f, 0.17f, 0.19f}}, &CAMP_BARK},
    {{{-0.16f, 0.58f, -0.02f}}, {{0.04f, 0.17f, 0.19f}}, &CAMP_BARK},
    {{{-0.4f, 0.06f, 0.25f}}, {{0.1f, 0.12f, 0.1f}}, &CAMP_IRON, 1},
};

static const block SHIELD[] = {
    {{{0, 0.54f, 0}}, {{0.54f, 0.4f, 0.04f}}, &CAMP_IRON, 0.8f},
    {{{0, 0.26f, 0}}, {{0.44f, 0.16f, 0.04f}}, &CAMP_IRON, 0.8f},
    {{{0, 0.13f, 0}}, {{0.3f, 0.1f, 0.04f}}, &CAMP_IRON, 0.8f},
    {{{0, 0.04f, 0}}, {{0.14f, 0.08f, 0.04f}}, &CAMP_IRON, 0.8f},
    {{{0, 0.54f, 0.01f}}, {{0.46f, 0.32f, 0.04f}}, &CAMP_HERALDRY},
    {{{0, 0.3f, 0.01f}}, {{0.36f, 0.16f, 0.04f}}, &CAMP_HERALDRY},
    {{{0, 0.17f, 0.01f}}, {{0.22f, 0.1f, 0.04f}}, &CAMP_HERALDRY},
    {{{0, 0.43f, 0.02f}}, {{0.08f, 0.44f, 0.04f}}, &CAMP_GOLD, 1},
    {{{0, 0.51f, 0.02f}}, {{0.32f, 0.08f, 0.04f}}, &CAMP_GOLD, 1},
};

static mat4s space_of(camp_spot spot) {
    return solid_place(camp_at(spot, 0), GLMS_VEC3_ONE, spot.heading);
}

static void add_blocks(solid_list *list, mat4s space, const block *blocks, int count) {
    for (int i = 0; i < count; i++) {
        const block *one = &blocks[i];
        solid_add(list, &(solid){glms_mat4_mul(space, solid_place(one->centre, one->size, 0)),
                                 .colour = *one->colour, .shine = one->shine, .grain = 0.25f});
    }
}

static void lay_stones(solid_list *list, rng *random) {
    enum { STONES = 12 };
    for (int i = 0; i < STONES; i++) {
        const float heading = TAU * (float)i / STONES;
        const vec3s size = {{camp_random_between(random, 0.22f, 0.28f),
                             camp_random_between(random, 0.11f, 0.19f),
                             camp_random_between(random, 0.15f, 0.19f)}};
        vec3s centre = glms_vec3_scale(camp_facing(heading), CAMP_FIRE_RADIUS - 0.12f);
        centre.y = size.y / 2 - 0.01f;
        solid_add(list,
                  &(solid){solid_place(centre, size, heading + camp_random_between(random, -0.25f, 0.25f)),
                           .colour = rgba_shade(CAMP_STONE, camp_random_between(random, 0.65f, 0.9f)),
                           .grain = 0.5f});
    }
}

static void lay_log(solid_list *list, mat4s space, vec3s centre, float length, float thickness) {
    const vec3s half = {{length / 2, 0, 0}};
    const mat4s log =
        glms_mat4_mul(space, solid_span(glms_vec3_sub(centre, half), glms_vec3_add(centre, half), thickness));
    firewood_add(list, log, (firewood_look){0});
}

static void stack_wood(solid_list *list, rng *random) {
    enum { LAYERS = 3, BOTTOM_LOGS = 4 };
    const float rise = (CAMP_WOODPILE_HEIGHT - 0.05f - CAMP_LOG_THICKNESS) / (LAYERS - 1);
    for (int layer = 0; layer < LAYERS; layer++) {
        const int logs = BOTTOM_LOGS - layer;
        for (int i = 0; i < logs; i++) {
            const vec3s centre = {{camp_random_between(random, -0.05f, 0.05f),
                                   CAMP_LOG_THICKNESS / 2 + rise * (float)layer,
                                   ((float)i - (float)(logs - 1) / 2) * CAMP_LOG_THICKNESS * 1.06f}};
            lay_log(list, space_of(CAMP_WOODPILE), centre, CAMP_LOG_LENGTH, CAMP_LOG_THICKNESS);
        }
    }
}

// A stump with his axe in it, beside the woodpile.
static void set_stump(solid_list *list) {
    static const block AXE[] = {
        {{{0, 0.03f, 0}}, {{0.035f, 0.18f, 0.13f}}, &CAMP_IRON, 1},
        {{{0, 0.08f, 0.26f}}, {{0.04f, 0.04f, 0.56f}}, &CAMP_CUT_WOOD},
    };
    const mat4s space = space_of(CAMP_STUMP);
    lay_log(list, glms_rotate_z(space, TAU / 4), (vec3s){{0.16f, 0, 0}}, 0.34f, 0.42f);
    const mat4s struck = glms_rotate_y(glms_translate_y(space, 0.36f), 1.9f);
    add_blocks(list, glms_rotate_x(struck, -0.55f), AXE, COUNT_OF(AXE));
}

static void spread_bedroll(solid_list *list) {
    const float width = CAMP_BEDROLL_WIDTH;
    const float height = CAMP_BEDROLL_HEIGHT;
    const float end = CAMP_BEDROLL_LENGTH / 2;
    const block blocks[] = {
        {{{0, height / 4, 0}}, {{width + 0.08f, height / 2, 2 * end + 0.08f}}, &CAMP_LEATHER},
        {{{0, height / 2, 0}}, {{width, height, 2 * end}}, &CAMP_BLANKET},
        {{{0, height / 2, end - 0.2f}}, {{width + 0.01f, height + 0.01f, 0.08f}}, &CAMP_CREAM},
        {{{0, height / 2, end - 0.36f}}, {{width + 0.01f, height + 0.01f, 0.04f}}, &CAMP_CREAM},
        {{{0, height, 0.2f - end}}, {{0.7f * width, 0.09f, 0.32f}}, &CAMP_CREAM},
    };
    add_blocks(list, space_of(CAMP_BEDROLL), blocks, COUNT_OF(blocks));
}

void props_lay_out(solid_list *list) {
    rng random = rng_seeded(3, 0);
    lay_stones(list, &random);
    stack_wood(list, &random);
    set_stump(list);
    spread_bedroll(list);
    const mat4s pack = space_of(CAMP_PACK);
    add_blocks(list, glms_translate_x(pack, -0.18f), PACK, COUNT_OF(PACK));
    const mat4s leaning = glms_rotate_x(glms_translate(pack, (vec3s){{0.24f, 0, 0.38f}}), -0.36f);
    add_blocks(list, leaning, SHIELD, COUNT_OF(SHIELD));
}
