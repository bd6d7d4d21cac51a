#include "engine/ui/hsv.h"

#include "engine/gfx/geometry.h"

hsv hsv_of(uint32_t colour) {
    const rgba mixed = rgba_from_hex(colour);
    const float most = fmaxf(mixed.r, fmaxf(mixed.g, mixed.b));
    const float spread = most - fminf(mixed.r, fminf(mixed.g, mixed.b));
    if (spread <= 0) {
        return (hsv){{0, 0, most}};
    }
    const float sixths = mixed.r >= most   ? (mixed.g - mixed.b) / spread
                         : mixed.g >= most ? (mixed.b - mixed.r) / spread + 2
                                           : (mixed.r - mixed.g) / spread + 4;
    return (hsv){{fmodf(sixths + 6, 6) / 6, spread / most, most}};
}

uint32_t hsv_to_colour(hsv picked) {
    uint32_t colour = 0;
    for (int lead = 5; lead > 0; lead -= 2) { // red, green, blue
        const float sixths = fmodf((float)lead + 6 * picked.parts[HSV_HUE], 6);
        const float lack = saturate(fminf(sixths, 4 - sixths)) * picked.parts[HSV_SATURATION];
        colour = colour << 8 | (uint32_t)lroundf(255 * picked.parts[HSV_VALUE] * (1 - lack));
    }
    return colour;
}
