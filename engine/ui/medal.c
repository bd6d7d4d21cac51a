#include "engine/ui/medal.h"

#include "engine/ui/style.h"

rgba ui_medal_colour(medal kind) {
    static const uint32_t COLOURS[MEDAL_COUNT] = {0x86a5d6, 0xe8834a, 0xcfe2f7, 0xffcf33};
    return rgba_from_hex(COLOURS[kind]);
}

const char *ui_medal_name(const phrasebook *phrases, medal kind) {
    static const char *const KEYS[MEDAL_COUNT] = {"medal.none", "medal.bronze", "medal.silver", "medal.gold"};
    return phrase_text(phrases, KEYS[kind]);
}

static void draw_chevrons(canvas *frame, point centre, float radius, int count, rgba colour) {
    for (int i = 0; i < count; i++) {
        const point tip = {centre.x,
                           centre.y + radius * (0.33f * ((float)i - (float)(count - 1) / 2) - 0.14f)};
        for (int side = -1; side <= 1; side += 2) {
            canvas_line(frame, tip, (point){tip.x + (float)side * 0.34f * radius, tip.y + 0.24f * radius},
                        0.16f * radius, colour);
        }
    }
}

void ui_medal_draw(canvas *frame, point centre, float radius, medal kind) {
    const rgba colour = ui_medal_colour(kind);
    const rect box = rect_around(centre, 2 * radius, 2 * radius);
    if (kind == MEDAL_NONE) {
        canvas_shape(frame, &(shape){.box = box,
                                     .radius = radius,
                                     .fill = rgba_fade(UI_SHADOW, 0.5f),
                                     .border = fmaxf(1, 0.08f * radius),
                                     .border_colour = rgba_fade(colour, 0.5f)});
        return;
    }
    canvas_shape(frame, &(shape){.box = box,
                                 .radius = radius,
                                 .fill = rgba_fade(colour, 0.2f * (float)kind),
                                 .softness = 0.55f * radius,
                                 .additive = true});
    // The face is lit from the other side than the rim, so that it looks sunk.
    const rgba light = rgba_mix(colour, WHITE, 0.6f), dark = rgba_shade(colour, 0.68f);
    canvas_shape(frame, &(shape){.box = box, .radius = radius, .fill = light, .fill_bottom = dark});
    canvas_shape(frame, &(shape){.box = rect_grow(box, -0.16f * radius),
                                 .radius = radius,
                                 .fill = rgba_shade(colour, 0.88f),
                                 .fill_bottom = rgba_mix(colour, WHITE, 0.3f)});
    draw_chevrons(frame, centre, radius, (int)kind, rgba_shade(colour, 0.3f));
}
