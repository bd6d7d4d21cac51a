#include "game/campfire/firewood.h"

#include "game/campfire/palette.h"

static const rgba EMBER = RGBA_HEX(0xff6a1e, 1);
static const rgba FIRELIT_BARK = RGBA_HEX(0xcc7430, 1);
static const float HEART_WIDTH = 0.72f; // as a share of the log's
static const float HEART_OVERHANG = 0.02f;

void firewood_add(solid_list *list, mat4s place, firewood_look look) {
    const float length = glms_vec3_norm(glms_vec3(place.col[1]));
    const mat4s bark = glms_scale_uni(place, 1 - look.burnt * look.burnt);
    const mat4s heart = glms_scale(bark, (vec3s){{HEART_WIDTH, 1 + HEART_OVERHANG / length, HEART_WIDTH}});
    const float emission = fmaxf(look.glow, 1.5f * look.burnt);
    const rgba lit_bark = rgba_mix(CAMP_BARK, FIRELIT_BARK, look.glow);
    solid_add(list, &(solid){bark, SOLID_CYLINDER, rgba_mix(lit_bark, EMBER, look.burnt),
                             .emission = emission, .grain = 0.8f, .no_shadow = look.burnt > 0});
    solid_add(list, &(solid){heart, SOLID_CYLINDER, rgba_mix(CAMP_CUT_WOOD, EMBER, look.burnt),
                             .emission = emission, .no_shadow = look.burnt > 0});
}
