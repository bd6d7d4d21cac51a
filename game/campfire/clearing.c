#include "game/campfire/clearing.h"

#include "engine/base/hash.h"
#include "game/campfire/palette.h"
#include "game/campfire/random.h"

static const float SIDE = 36;
static const float TEXELS_A_METRE = CLEARING_TEXELS / 36.0f;
static const float FOOT_SHADE = 0.68f; // of the ground right beside whatever stands on it

static float patch(vec3s at, float x, float z, float radius) {
    return saturate(1.4f * (radius - hypotf(at.x - x, at.z - z)) + 0.5f);
}

float clearing_wear(vec3s at) {
    const float along = saturate(at.z / CAMP_LOOKOUT.z);
    const float path =
        patch(at, CAMP_LOOKOUT.x * along + 0.2f * sinf(along * TAU), CAMP_LOOKOUT.z * along, 0.36f);
    const float places = fmaxf(patch(at, CAMP_TRAINING.x, CAMP_TRAINING.z, 0.95f),
                               patch(at, CAMP_WOOD_STAND.x, CAMP_WOOD_STAND.z, 0.8f));
    return fmaxf(fmaxf(patch(at, -0.2f, -0.1f, 1.85f), path), places);
}

static rgba ground_colour(vec3s at, float speck) {
    const float radius = hypotf(at.x, at.z);
    const float wild = saturate(SIDE / 2 - 1 - radius); // the picture's edge goes on for ever, so it is plain
    if (wild <= 0) {
        return CAMP_MOSS;
    }
    const float blotch = camp_noise_2d(at.x * 1.3f, at.z * 1.3f);
    const float lush = saturate(1.15f - radius / 9 + 0.8f * (blotch - 0.5f) + 0.25f * (speck - 0.5f));
    rgba colour = rgba_mix(CAMP_MOSS, CAMP_GRASS, roundf(lush * wild * 3) / 3);
    const float wear = clearing_wear(at);
    if (wear > 0 && wear + 0.5f * (blotch - 0.5f) + 0.55f * (speck - 0.5f) > 0.5f) {
        colour = rgba_shade(CAMP_EARTH, blotch > 0.6f ? 0.92f : 1);
    }
    colour = rgba_mix(colour, CAMP_ASH, saturate((CAMP_FIRE_RADIUS + 0.3f * speck - radius) * 3));
    const float fleck = camp_hash((int64_t)(speck * 1e6f), 0);
    return rgba_shade(colour, mix(1, fleck < 0.12f ? 0.87f : fleck > 0.92f ? 1.12f : 1, wild));
}

static float metres_of(int texel_index) {
    return ((float)texel_index + 0.5f) / TEXELS_A_METRE - SIDE / 2;
}

static int texel_at(float metres) {
    return clamp_int((int)((metres + SIDE / 2) * TEXELS_A_METRE), 1, CLEARING_TEXELS - 2);
}

// Darkens the ground around a solid that touches it, which seats it there.
static void shade_foot(clearing *place, const solid_instance *one) {
    const float x = one->rows[0][3];
    const float z = one->rows[2][3];
    const float reach = fminf(one->radius * 1.2f, 0.7f);
    if (!one->casts_shadow || one->rows[1][3] - fabsf(one->rows[1][1]) / 2 > 0.01f) {
        return;
    }
    for (int row = texel_at(z - reach); row <= texel_at(z + reach); row++) {
        for (int column = texel_at(x - reach); column <= texel_at(x + reach); column++) {
            const float away = hypotf(metres_of(column) - x, metres_of(row) - z) / reach;
            const float shade = mix(FOOT_SHADE, 1, saturate(away * away)) / 255;
            texel *ground = &place->floor[row][column];
            *ground = texel_of(rgba_shade((rgba){ground->r, ground->g, ground->b, 1}, shade));
        }
    }
}

void clearing_build(clearing *place) {
    scene3d_static *set = &place->set;
    set->id = hash_text(HASH_START, "clearing");
    props_lay_out(&set->solids);
    forest_plant(&set->solids);
    undergrowth_plant(&set->solids);
    for (int row = 0; row < CLEARING_TEXELS; row++) {
        for (int column = 0; column < CLEARING_TEXELS; column++) {
            const vec3s at = {{metres_of(column), 0, metres_of(row)}};
            place->floor[row][column] = texel_of(ground_colour(at, camp_hash(row, column)));
        }
    }
    for (int i = 0; i < set->solids.count; i++) {
        shade_foot(place, &set->solids.items[i]);
    }
    set->floor = (image){CLEARING_TEXELS, CLEARING_TEXELS, (const uint8_t *)place->floor};
    set->floor_side = SIDE;
}
