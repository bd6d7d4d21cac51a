// The shade of the floor in each material, about 1. Every one shows where its cells end, so that a player can
// count steps. It needs pattern.glsl.

// Slabs in a grid, each with a shade of its own.
float paving(vec2 at, vec2 per_cell, float radius) {
    vec2 own = (fract(at * per_cell) - 0.5) / per_cell;
    return slab(own, 0.5 / per_cell - 0.01, radius) * (0.9 + 0.2 * random(floor(at * per_cell)));
}

float floor_pattern(vec2 at, vec2 own, float grain) {
    if (MATERIAL == BLOCKS) {
        float inlay = stroke(box_distance(own, vec2(0.36), 0.05), 0.014);
        float sheen = fade(abs(own.x + own.y + 0.25), 0.4) + 0.6 * fade(abs(own.x + own.y - 0.1), 0.08);
        float stud = inside(length(abs(own) - 0.42) - 0.018);
        return 0.92 + 0.04 * grain - 0.2 * own.y + 0.1 * sheen - 0.16 * inlay + 0.35 * stud;
    }
    if (MATERIAL == NEON || MATERIAL == STARS) {
        vec2 lines = abs(fract(at * 4.0 + 0.5) - 0.5) / 4.0;
        vec3 speck = scattered(at, 6.0);
        return MATERIAL == NEON ? 0.94 + 0.25 * stroke(min(lines.x, lines.y), 0.012)
                                : 0.9 + 0.2 * stroke(length(own) - 0.34, 0.012) + 0.1 * grain +
                                      fade(length(speck.xy), 0.035) * smoothstep(0.6, 1.0, speck.z);
    }
    if (MATERIAL == CIRCUIT) {
        float hole = length(fract(at * 6.0) - 0.5) / 6.0;
        return 1.02 - 0.24 * inside(hole - 0.026) + 0.14 * stroke(hole - 0.038, 0.014);
    }
    if (MATERIAL == CRYSTAL) return mix(1.0, paving(vec2(at.x + at.y, at.x - at.y), vec2(1.0), 0.01), 0.45) + 0.08 * grain - 0.04;
    if (MATERIAL == BRICK) return paving(at, vec2(2.0), 0.05) * (0.93 + 0.14 * grain);
    if (MATERIAL == METAL) { // parquet
        vec2 turned = fract((floor(at.x) + floor(at.y)) * 0.5) > 0.25 ? at : at.yx;
        return mix(1.0, paving(turned, vec2(1.0, 4.0), 0.01), 0.35) * (0.95 + 0.1 * noise(turned * vec2(3.0, 36.0)));
    }
    if (MATERIAL == SLIME) { // rippled sand
        return 0.95 + 0.11 * sin(at.y * 30.0 + at.x * 8.0 + 9.0 * noise(at * 1.6)) + 0.1 * grain;
    }
    if (MATERIAL == ICE) return 0.9 + 0.14 * noise(at * 2.5) + 0.2 * stroke(stone_at(at + 31.0, 0.9).edge, 0.012);
    // One weathered slab, with a vein.
    float vein = fade(abs(noise(at * 1.9 + 9.0 * random2(floor(at))) + 0.06 * grain - 0.53), 0.03);
    return 0.88 + 0.14 * noise(at * 4.0) + 0.09 * grain - 0.12 * own.y - 0.12 * vein;
}

float floor_shade(vec2 at, vec2 own, float grain) {
    float cell = slab(own, vec2(0.488), 0.05) * (0.95 + 0.1 * random(floor(at)));
    return floor_pattern(at, own, grain) * cell;
}
