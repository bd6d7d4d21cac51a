#include "game/campfire/trophies.h"

#include "game/campfire/layout.h"
#include "game/campfire/palette.h"

static const float SHELF_HEIGHT = 0.92f, PITCH = 0.4f;
static const float GLEAM = 0.4f; // the shelf is far from the fire, so what is on it shines a little

static const rgba BRONZE = RGBA_HEX(0xd08848, 1), AMETHYST = RGBA_HEX(0xa868ff, 1),
                  RUBY = RGBA_HEX(0xff3868, 1);

// From the middle of a trophy's foot: x to its left, y up, z ahead.
typedef struct {
    int trophy;
    solid_shape shape;
    vec3s centre, size;
    const rgba *colour;
    float glow;
} trophy_part;

static const trophy_part PARTS[] = {
    // A cup.
    {0, SOLID_BOX, {{0, 0.025f, 0}}, {{0.18f, 0.05f, 0.18f}}, &BRONZE},
    {0, SOLID_BOX, {{0, 0.11f, 0}}, {{0.05f, 0.14f, 0.05f}}, &BRONZE},
    {0, SOLID_BOX, {{0, 0.2f, 0}}, {{0.13f, 0.06f, 0.13f}}, &BRONZE},
    {0, SOLID_BOX, {{0, 0.3f, 0}}, {{0.2f, 0.15f, 0.2f}}, &BRONZE},
    {0, SOLID_BOX, {{0, 0.31f, 0}}, {{0.31f, 0.06f, 0.04f}}, &CAMP_GOLD},
    // A crystal.
    {1, SOLID_BOX, {{0, 0.03f, 0}}, {{0.26f, 0.06f, 0.18f}}, &CAMP_STONE},
    {1, SOLID_PYRAMID, {{0, 0.27f, 0}}, {{0.17f, 0.44f, 0.17f}}, &AMETHYST, 0.9f},
    {1, SOLID_PYRAMID, {{0.09f, 0.17f, 0.04f}}, {{0.1f, 0.24f, 0.1f}}, &AMETHYST, 0.5f},
    {1, SOLID_PYRAMID, {{-0.09f, 0.14f, 0.04f}}, {{0.1f, 0.18f, 0.1f}}, &AMETHYST, 0.5f},
    // An hourglass.
    {2, SOLID_BOX, {{0, 0.02f, 0}}, {{0.24f, 0.04f, 0.2f}}, &CAMP_GOLD},
    {2, SOLID_BOX, {{0, 0.09f, 0}}, {{0.17f, 0.1f, 0.15f}}, &CAMP_CREAM, 0.2f},
    {2, SOLID_BOX, {{0, 0.21f, 0}}, {{0.06f, 0.14f, 0.06f}}, &CAMP_CREAM, 0.2f},
    {2, SOLID_BOX, {{0, 0.33f, 0}}, {{0.17f, 0.1f, 0.15f}}, &CAMP_GLOWCAP},
    {2, SOLID_BOX, {{0, 0.4f, 0}}, {{0.24f, 0.04f, 0.2f}}, &CAMP_GOLD},
    // The maze's heart.
    {3, SOLID_BOX, {{0, 0.025f, 0}}, {{0.18f, 0.05f, 0.16f}}, &CAMP_IRON},
    {3, SOLID_BOX, {{0, 0.1f, 0}}, {{0.07f, 0.07f, 0.08f}}, &RUBY, 0.7f},
    {3, SOLID_BOX, {{0, 0.165f, 0}}, {{0.19f, 0.06f, 0.08f}}, &RUBY, 0.7f},
    {3, SOLID_BOX, {{0, 0.25f, 0}}, {{0.31f, 0.11f, 0.08f}}, &RUBY, 0.7f},
    {3, SOLID_BOX, {{0.085f, 0.335f, 0}}, {{0.1f, 0.06f, 0.08f}}, &RUBY, 0.7f},
    {3, SOLID_BOX, {{-0.085f, 0.335f, 0}}, {{0.1f, 0.06f, 0.08f}}, &RUBY, 0.7f},
    // A lantern.
    {4, SOLID_BOX, {{0, 0.025f, 0}}, {{0.2f, 0.05f, 0.2f}}, &BRONZE},
    {4, SOLID_BOX, {{0, 0.16f, 0}}, {{0.15f, 0.22f, 0.15f}}, &CAMP_GLOWCAP, 1.6f},
    {4, SOLID_PYRAMID, {{0, 0.33f, 0}}, {{0.25f, 0.13f, 0.25f}}, &BRONZE},
    {4, SOLID_BOX, {{0, 0.42f, 0}}, {{0.06f, 0.08f, 0.03f}}, &BRONZE},
    // A crown on a cushion.
    {5, SOLID_BOX, {{0, 0.04f, 0}}, {{0.34f, 0.08f, 0.26f}}, &CAMP_HERALDRY},
    {5, SOLID_BOX, {{0, 0.14f, 0}}, {{0.28f, 0.12f, 0.2f}}, &CAMP_GOLD, 0.6f},
    {5, SOLID_PYRAMID, {{0, 0.31f, 0.05f}}, {{0.1f, 0.22f, 0.1f}}, &CAMP_GOLD, 0.6f},
    {5, SOLID_PYRAMID, {{0.11f, 0.28f, 0.05f}}, {{0.08f, 0.16f, 0.08f}}, &CAMP_GOLD, 0.6f},
    {5, SOLID_PYRAMID, {{-0.11f, 0.28f, 0.05f}}, {{0.08f, 0.16f, 0.08f}}, &CAMP_GOLD, 0.6f},
    {5, SOLID_BOX, {{0, 0.15f, 0.1f}}, {{0.06f, 0.06f, 0.03f}}, &RUBY, 1.4f},
};

static void add_timber(solid_list *list, mat4s space, vec3s centre, vec3s size, rgba colour) {
    solid_add(list,
              &(solid){glms_mat4_mul(space, solid_place(centre, size, 0)), .colour = colour, .grain = 0.5f});
}

void trophies_draw(int count, solid_list *list) {
    if (count <= 0) {
        return;
    }
    const mat4s space = solid_place(camp_at(CAMP_SHELF, 0), GLMS_VEC3_ONE, CAMP_SHELF.heading);
    const float length = PITCH * CAMP_TROPHIES;
    add_timber(list, space, (vec3s){{0, SHELF_HEIGHT - 0.04f, 0}}, (vec3s){{length + 0.16f, 0.08f, 0.34f}},
               CAMP_CUT_WOOD);
    for (int side = -1; side <= 1; side += 2) {
        add_timber(list, space, (vec3s){{0.42f * length * (float)side, SHELF_HEIGHT / 2 - 0.04f, 0}},
                   (vec3s){{0.13f, SHELF_HEIGHT - 0.08f, 0.2f}}, CAMP_BARK);
    }
    for (const trophy_part *part = PARTS; part < PARTS + COUNT_OF(PARTS) && part->trophy < count; part++) {
        const vec3s foot = {{PITCH * ((float)part->trophy + 0.5f) - length / 2, SHELF_HEIGHT, 0}};
        solid_add(list, &(solid){glms_mat4_mul(space,
                                               solid_place(glms_vec3_add(foot, part->centre), part->size, 0)),
                                 part->shape, *part->colour, .emission = GLEAM + part->glow, .shine = 0.8f});
    }
}
