// Rings of pines, plainer as the fog takes them, with a gap where the lookout faces the far hills.
#include "game/campfire/clearing.h"
#include "game/campfire/palette.h"
#include "game/campfire/random.h"

typedef struct {
    int trees, tiers;
    float radius, depth;
    float shortest, tallest;
    float gap; // radians to each side of the valley
} pine_ring;

static const pine_ring RINGS[] = {
    {17, 4, 7.6f, 1.0f, 1.4f, 2.8f, 0.36f},
    {23, 7, 9.0f, 1.6f, 4.8f, 7.4f, 0.50f},
    {27, 5, 12.5f, 2.0f, 6.0f, 9.0f, 0.40f},
    {36, 4, 17, 3, 6.5f, 10, 0.31f},
    {46, 3, 23, 4, 7, 11, 0.24f},
};

static const float VALLEY = 3.3f; // its heading
static const float SWAY = 0.22f;

typedef struct {
    float bottom, top, radius;
} tier;

static tier tier_of(float height, int index, int count) {
    const float up = (float)index / (float)count;
    const float bottom = height * mix(0.15f, 0.94f, up);
    const float top = index == count - 1 ? height : fminf(height, bottom + height * 1.75f / (float)count);
    return (tier){bottom, top, (0.22f + 0.21f * height) * (1 - 0.9f * up)};
}

// The nearest that a pine may stand without entering the cameras' funnel.
static float nearest_radius(float height, int tiers) {
    float nearest = CAMP_CLEARING_SLOPE * height;
    for (int i = 0; i < tiers; i++) {
        const tier one = tier_of(height, i, tiers);
        nearest = fmaxf(nearest, CAMP_CLEARING_SLOPE * one.bottom + one.radius);
    }
    return CAMP_CLEARING_RADIUS + nearest;
}

static void plant_pine(solid_list *list, rng *random, vec3s foot, float height, int tiers) {
    const float girth = 0.06f * height;
    const float shade = camp_random_between(random, 0.8f, 1.1f);
    solid_add(list, &(solid){solid_place((vec3s){{foot.x, 0.15f * height, foot.z}},
                                         (vec3s){{girth, 0.3f * height, girth}}, foot.x),
                             .colour = CAMP_BARK, .grain = 0.8f});
    for (int i = 0; i < tiers; i++) {
        const tier one = tier_of(height, i, tiers);
        const vec3s centre = {{foot.x, (one.bottom + one.top) / 2, foot.z}};
        const vec3s size = {{2 * one.radius, one.top - one.bottom, 2 * one.radius}};
        const rgba needles = rgba_mix(CAMP_NEEDLES, CAMP_YOUNG_NEEDLES, (float)i / (float)tiers);
        solid_add(list, &(solid){solid_place(centre, size, camp_random_between(random, 0, TAU)), SOLID_CONE,
                                 rgba_shade(needles, shade), .grain = 0.5f, .sway = SWAY});
    }
}

static void plant_ring(solid_list *list, rng *random, const pine_ring *ring) {
    for (int i = 0; i < ring->trees; i++) {
        const float around = ((float)i + camp_random_between(random, 0.15f, 0.85f)) / (float)ring->trees;
        const float height = camp_random_between(random, ring->shortest, ring->tallest);
        const float radius = fmaxf(ring->radius, nearest_radius(height, ring->tiers)) +
                             camp_random_between(random, 0, ring->depth);
        const vec3s way = camp_facing(VALLEY + mix(ring->gap, TAU - ring->gap, around));
        plant_pine(list, random, glms_vec3_scale(way, radius), height, ring->tiers);
    }
}

// Small pines look far below, and the hills beyond them show through the fog.
static void plant_valley(solid_list *list, rng *random) {
    enum { PINES = 34, HILLS = 9 };
    for (int i = 0; i < PINES; i++) {
        const float aside = camp_random_between(random, -0.36f, 0.36f);
        const vec3s foot = glms_vec3_scale(camp_facing(VALLEY + aside), camp_random_between(random, 15, 28));
        plant_pine(list, random, foot, camp_random_between(random, 1.2f, 2) + 7 * fabsf(aside), 3);
    }
    for (int i = 0; i < HILLS; i++) {
        const float height = camp_random_between(random, 8, 14);
        vec3s centre =
            glms_vec3_scale(camp_facing(VALLEY + mix(-0.6f, 0.6f, (float)i / (HILLS - 1))), i % 2 ? 84 : 100);
        centre.y = height / 2;
        solid_add(list, &(solid){solid_place(centre, (vec3s){{3.2f * height, height, 8}}, 0), SOLID_PYRAMID,
                                 rgba_shade(CAMP_FAR_HILL, i % 2 ? 0.9f : 1.08f), .emission = 1,
                                 .no_shadow = true});
    }
}

void forest_plant(solid_list *list) {
    rng random = rng_seeded(7, 1);
    for (int i = 0; i < COUNT_OF(RINGS); i++) {
        plant_ring(list, &random, &RINGS[i]);
    }
    plant_valley(list, &random);
}
