// Stones, grass, ferns, flowers and mushrooms, kept off the ground that the knight uses.
#include "game/campfire/clearing.h"
#include "game/campfire/palette.h"
#include "game/campfire/random.h"

static vec3s above(vec3s at, float height) {
    return (vec3s){{at.x, at.y + height, at.z}};
}

static vec3s aside(vec3s at, float heading, float distance) {
    return glms_vec3_add(at, glms_vec3_scale(camp_facing(heading), distance));
}

static void stand(solid_list *list, solid look, vec3s foot, vec3s size, float heading) {
    look.transform = solid_place(above(foot, size.y / 2), size, heading);
    solid_add(list, &look);
}

static void grow_grass(solid_list *list, rng *random, vec3s at) {
    const rgba colour = rgba_mix(CAMP_GRASS, CAMP_LEAF, camp_random_between(random, 0.2f, 1));
    const float turn = camp_random_between(random, 0, TAU);
    for (int i = 0; i < 3; i++) {
        const float heading = turn + (float)i * TAU / 3;
        const vec3s tip = above(aside(at, heading, 0.09f), camp_random_between(random, 0.13f, 0.28f));
        solid_add(list, &(solid){solid_span(aside(at, heading, 0.03f), tip, 0.04f), SOLID_PYRAMID, colour,
                                 .sway = 0.16f, .no_shadow = true});
    }
}

static void grow_fern(solid_list *list, rng *random, vec3s at) {
    enum { FRONDS = 6 };
    const float size = camp_random_between(random, 0.3f, 0.5f);
    for (int i = 0; i < FRONDS; i++) {
        const float heading = ((float)i + camp_random_between(random, 0, 0.6f)) * TAU / FRONDS;
        const vec3s bend =
            above(aside(at, heading, 0.45f * size), size * camp_random_between(random, 0.6f, 0.9f));
        const vec3s tip = above(aside(bend, heading, 0.7f * size), -0.12f * size);
        const vec3s flat = {{1, 1, 0.2f}};
        solid_add(list, &(solid){glms_scale(solid_span(bend, at, 0.26f * size), flat), SOLID_PYRAMID,
                                 CAMP_YOUNG_NEEDLES, .no_shadow = true});
        solid_add(list, &(solid){glms_scale(solid_span(bend, tip, 0.26f * size), flat), SOLID_PYRAMID,
                                 CAMP_LEAF, .sway = 0.2f, .no_shadow = true});
    }
}

static void grow_flowers(solid_list *list, rng *random, vec3s at) {
    const rgba petals = CAMP_PETALS[rng_below(random, COUNT_OF(CAMP_PETALS))];
    for (int i = 0; i < 3; i++) {
        const vec3s foot = glms_vec3_add(at, camp_random_in_ring(random, 0.05f, 0.25f));
        const float height = camp_random_between(random, 0.1f, 0.22f);
        stand(list, (solid){.colour = CAMP_LEAF, .no_shadow = true}, foot, (vec3s){{0.016f, height, 0.016f}},
              0);
        stand(list, (solid){.colour = petals, .emission = 0.06f, .no_shadow = true}, above(foot, height),
              (vec3s){{0.055f, 0.035f, 0.055f}}, foot.x);
    }
}

static void grow_mushrooms(solid_list *list, rng *random, vec3s at, solid cap) {
    for (int i = 0; i < 3; i++) {
        const float size = 0.2f - 0.05f * (float)i;
        const float heading = camp_random_between(random, 0, 1) + 2.2f * (float)i;
        const vec3s foot = aside(at, heading, 0.12f);
        const solid stalk = {
            .colour = CAMP_CREAM, .emission = cap.emission > 0 ? 0.08f : 0, .no_shadow = true};
        stand(list, stalk, foot, (vec3s){{0.3f * size, 0.8f * size, 0.3f * size}}, heading);
        stand(list, cap, above(foot, 0.75f * size), (vec3s){{size, 0.25f * size, size}}, heading);
        stand(list, cap, above(foot, size), (vec3s){{0.62f * size, 0.2f * size, 0.62f * size}}, heading);
        stand(list, stalk, above(aside(foot, heading, 0.4f * size), 0.86f * size),
              glms_vec3_broadcast(0.22f * size), heading);
    }
}

static void grow_toadstools(solid_list *list, rng *random, vec3s at) {
    grow_mushrooms(list, random, at, (solid){.colour = CAMP_TOADSTOOL, .emission = 0.04f, .no_shadow = true});
}

static void grow_glowcaps(solid_list *list, rng *random, vec3s at) {
    const rgba dimmed = rgba_shade(CAMP_GLOWCAP, 0.75f);
    grow_mushrooms(list, random, at, (solid){.colour = dimmed, .emission = 3.4f, .no_shadow = true});
}

static void lay_pebble(solid_list *list, rng *random, vec3s at) {
    const float size = camp_random_between(random, 0.05f, 0.12f);
    stand(list, (solid){.colour = rgba_shade(CAMP_STONE, 0.85f), .no_shadow = true}, at,
          (vec3s){{size, 0.4f * size, 0.8f * size}}, camp_random_between(random, 0, TAU));
}

static void lay_boulder(solid_list *list, rng *random, vec3s at) {
    const float size = camp_random_between(random, 0.07f, 0.13f) * glms_vec3_norm(at);
    const float heading = camp_random_between(random, 0, TAU);
    const solid rock = {.colour = rgba_shade(CAMP_STONE, camp_random_between(random, 0.8f, 1)),
                        .grain = 0.45f};
    stand(list, rock, at, (vec3s){{size, 0.45f * size, 0.8f * size}}, heading);
    stand(list, rock, aside(at, heading, 0.08f * size), (vec3s){{0.68f * size, 0.66f * size, 0.52f * size}},
          heading);
    stand(list, rock, aside(at, heading + 1, 0.62f * size), (vec3s){{0.4f * size, 0.25f * size, 0.4f * size}},
          heading + 0.5f);
    stand(list, (solid){.colour = CAMP_GRASS, .grain = 0.7f, .no_shadow = true}, above(at, 0.64f * size),
          (vec3s){{0.5f * size, 0.05f * size, 0.42f * size}}, heading);
}

typedef struct {
    void (*grow)(solid_list *list, rng *random, vec3s at);
    int count;
    float inner, outer;
    float room;      // that it keeps from the knight's places
    float most_wear; // of the ground under it
} plant_kind;

static const plant_kind PLANT_KINDS[] = {
    {lay_boulder, 14, 5.3f, 7.2f, 0.9f, 0},    {lay_pebble, 40, 0.9f, 4.5f, -1, 1},
    {grow_grass, 80, 1.8f, 4.6f, 0, 0.4f},     {grow_grass, 70, 4.6f, 8.5f, 0, 0.4f},
    {grow_fern, 20, 5.6f, 7.8f, 0.6f, 0},      {grow_flowers, 16, 3.7f, 6.4f, 0.2f, 0},
    {grow_toadstools, 7, 2.3f, 4.6f, 0.3f, 0}, {grow_glowcaps, 7, 5.2f, 7.2f, 0.3f, 0},
};

static float distance_to(vec3s at, camp_spot spot) {
    return hypotf(at.x - spot.x, at.z - spot.z);
}

static float room_at(vec3s at) {
    const float from_things = fminf(distance_to(at, CAMP_WOODPILE) - CAMP_WOODPILE_RADIUS,
                                    distance_to(at, CAMP_PACK) - CAMP_PACK_RADIUS);
    const float from_places =
        fminf(distance_to(at, CAMP_TRAINING) - 1.2f, distance_to(at, CAMP_LOOKOUT) - 1.2f);
    return fminf(fminf(from_things, from_places), distance_to(at, CAMP_BEDROLL) - CAMP_BEDROLL_LENGTH / 2);
}

void undergrowth_plant(solid_list *list) {
    for (int i = 0; i < COUNT_OF(PLANT_KINDS); i++) {
        const plant_kind *kind = &PLANT_KINDS[i];
        rng random = rng_seeded(11, (uint64_t)i);
        for (int grown = 0; grown < kind->count;) {
            const vec3s at = camp_random_in_ring(&random, kind->inner, kind->outer);
            if (room_at(at) >= kind->room && clearing_wear(at) <= kind->most_wear) {
                kind->grow(list, &random, at);
                grown++;
            }
        }
    }
}
