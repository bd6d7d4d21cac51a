// The colours of the camp and the night around it.
#pragma once

#include "engine/gfx/geometry.h"

static const rgba CAMP_ZENITH = RGBA_HEX(0x060818, 1);
static const rgba CAMP_HORIZON = RGBA_HEX(0x182a4a, 1);
static const rgba CAMP_HALO = RGBA_HEX(0x1c2c40, 1);
static const rgba CAMP_MOON = RGBA_HEX(0xdce8f4, 1);
static const rgba CAMP_CRATER = RGBA_HEX(0xaebfda, 1);
static const rgba CAMP_CLOUD = RGBA_HEX(0x2c3e62, 1);
static const rgba CAMP_FAR_HILL = RGBA_HEX(0x182a4e, 1);
static const rgba CAMP_STARS[] = {RGBA_HEX(0xffffff, 1), RGBA_HEX(0xb4ccff, 1), RGBA_HEX(0xffe4b8, 1)};
static const rgba CAMP_FIREFLY = RGBA_HEX(0xd0ff70, 1);

// Lights are linear.
static const rgba CAMP_MOONLIGHT = {0.15f, 0.27f, 0.68f, 1};
static const rgba CAMP_AMBIENT = {0.048f, 0.075f, 0.2f, 1};
static const rgba CAMP_FIRELIGHT = {3.3f, 1.25f, 0.22f, 1};

static const rgba CAMP_GRASS = RGBA_HEX(0x566e40, 1);
static const rgba CAMP_MOSS = RGBA_HEX(0x365844, 1);
static const rgba CAMP_EARTH = RGBA_HEX(0x746044, 1);
static const rgba CAMP_ASH = RGBA_HEX(0x302a2a, 1);
static const rgba CAMP_STONE = RGBA_HEX(0x7e8088, 1);
static const rgba CAMP_NEEDLES = RGBA_HEX(0x346654, 1);
static const rgba CAMP_YOUNG_NEEDLES = RGBA_HEX(0x50865c, 1);
static const rgba CAMP_LEAF = RGBA_HEX(0x5c8c48, 1);
static const rgba CAMP_BARK = RGBA_HEX(0x634630, 1);
static const rgba CAMP_CUT_WOOD = RGBA_HEX(0xc8a068, 1);
static const rgba CAMP_CHARCOAL = RGBA_HEX(0x2c1c18, 1);
static const rgba CAMP_CREAM = RGBA_HEX(0xdcd0b4, 1);
static const rgba CAMP_TOADSTOOL = RGBA_HEX(0xcc3c30, 1);
static const rgba CAMP_GLOWCAP = RGBA_HEX(0x48c8dc, 1);
static const rgba CAMP_PETALS[] = {RGBA_HEX(0xe0e4ff, 1), RGBA_HEX(0xa890f0, 1), RGBA_HEX(0xf0d868, 1)};
static const rgba CAMP_LEATHER = RGBA_HEX(0x8a5c38, 1);
static const rgba CAMP_BLANKET = RGBA_HEX(0x3c5c84, 1);
static const rgba CAMP_HERALDRY = RGBA_HEX(0xa02c30, 1);
static const rgba CAMP_GOLD = RGBA_HEX(0xe0b450, 1);
static const rgba CAMP_IRON = RGBA_HEX(0x9098a8, 1);
static const rgba CAMP_SMOKE = RGBA_HEX(0x3e3e52, 1);
static const rgba CAMP_STEAM = RGBA_HEX(0xa8a8b8, 1);

// From the hottest to the coolest.
static const rgba CAMP_FLAMES[] = {RGBA_HEX(0xfff4c0, 1), RGBA_HEX(0xffd850, 1), RGBA_HEX(0xffa424, 1),
                                   RGBA_HEX(0xf86c14, 1), RGBA_HEX(0xd83c10, 1), RGBA_HEX(0x8c1c10, 1)};

static inline rgba camp_flame_colour(float coolness) {
    return CAMP_FLAMES[clamp_int((int)(coolness * COUNT_OF(CAMP_FLAMES)), 0, COUNT_OF(CAMP_FLAMES) - 1)];
}
