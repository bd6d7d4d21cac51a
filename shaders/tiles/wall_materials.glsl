// The top of a wall in each material, as x: its shade, where 1 is the wall's own colour, and y: how much it
// glows in the rim's colour. `at` is on the board, `own` is from the cell's centre, and `depth` is from the rim.
// It needs pattern.glsl.

// The highlight runs along the edges that face up or left.
vec2 blocks_top(vec2 own, float depth) {
    float gloss = 0.05 * inside(0.55 * (own.x + own.y * 1.5) + 0.06) * saturate(own.x + own.y + 1.0);
    float shade = (0.58 - 0.24 * own.y + gloss) * slab(own, vec2(0.492), 0.03);
    float facing = saturate((0.55 * dFdy(depth) + dFdx(depth)) * light.x); // the slot is transposed
    return vec2(shade, facing * (0.5 * stroke(depth - 0.14, 0.02) + 0.1 * fade(abs(depth - 0.14), 0.1)));
}

vec2 neon_top(vec2 at, float depth) {
    float reflection = smoothstep(0.55, 0.9, sin((at.x + at.y) * 2.6));
    float tube = abs(depth - 0.15);
    return vec2(0.33 + 0.1 * reflection, 0.5 * stroke(tube, 0.02) + 0.18 * fade(tube, 0.12));
}

// Each square of a fine grid has a trace toward those of its four sides that chance has chosen.
vec2 circuit_top(vec2 at, float depth) {
    const float PITCH = 0.28;
    vec2 square = floor(at / PITCH), own = (fract(at / PITCH) - 0.5) * PITCH;
    vec4 runs = step(0.56, vec4(random(square), random(square + vec2(1.0, 0.0)), random(square + 50.0),
                                random(square + vec2(50.0, 51.0))));
    float count = dot(runs, vec4(1.0));
    float across = (own.x < 0.0 ? runs.x : runs.y) > 0.0 ? abs(own.y) : 1.0;
    float down = (own.y < 0.0 ? runs.z : runs.w) > 0.0 ? abs(own.x) : 1.0;
    float trace = min(across, down);
    float ends = count == 1.0 ? 1.0 : 0.0;
    trace = mix(trace, min(length(own) > 0.055 ? trace : 1.0, abs(length(own) - 0.055)), ends);
    float live = 0.2 + 0.26 * smoothstep(0.5, 0.85, noise(at * 1.3)) + 0.12 * ends;
    float glow = (stroke(trace, 0.032) + 0.2 * fade(trace, 0.07)) * live * smoothstep(0.07, 0.12, depth);
    return vec2(0.46 + 0.15 * fade(depth, 0.2), glow);
}

vec2 crystal_top(stone facet, float depth) {
    vec2 tilt = facet.chance - 0.5;
    float shade = 0.36 + 0.36 * facet.chance.x * facet.chance.x + 1.5 * dot(facet.offset, tilt) + 0.2 * fade(depth, 0.3);
    float glint = smoothstep(0.8, 1.0, facet.chance.y) * saturate(0.5 - 4.0 * facet.offset.y);
    float ridge = stroke(facet.edge, 0.028);
    return vec2(mix(max(shade, 0.22), 0.6, ridge), mix(0.36 * glint, 0.22, ridge));
}

vec2 ice_top(stone shard, float grain, float depth) {
    float frost = fade(depth + 0.14 * (grain - 0.5), 0.26);
    float clear = 0.3 * shard.chance.y - 0.55 * shard.offset.y + 0.6 * dot(shard.offset, shard.chance - 0.5);
    float crack = stroke(shard.edge, 0.02);
    return vec2(mix(0.68 + clear, 0.9, crack) + 0.2 * frost, 0.16 + 0.2 * frost + 0.2 * crack + 0.14 * fade(shard.edge, 0.14));
}

vec2 magma_top(vec2 at, stone rock, float grain, float depth) {
    float heat = (0.25 + 0.75 * smoothstep(0.2, 0.8, noise(at * 1.5))) * smoothstep(0.03, 0.16, depth);
    float crack = rock.edge + 0.022 * (grain - 0.5);
    float shade = 0.44 + 0.13 * rock.chance.x + 0.08 * grain - 0.6 * rock.offset.y;
    return vec2(shade, stroke(crack, 0.012 + 0.028 * heat) * (0.16 + 0.34 * heat) + 0.4 * heat * fade(crack, 0.11));
}

// Layers of leaves, each lighter than the one that it shades, and a few blossoms.
vec2 hedge_top(vec2 at, float depth) {
    float shade = 0.3;
    for (int layer = 0; layer < 6; layer++) {
        vec2 moved = at * 2.2 + vec2(0.38, 0.59) * float(layer);
        vec2 chance = random2(floor(moved) + 13.0 * float(layer));
        vec2 axis = normalize(chance - 0.499), own = (fract(moved) - 0.5) / 3.0;
        own = vec2(dot(own, axis), dot(own, vec2(-axis.y, axis.x)));
        float leaf = length(vec2(own.x, abs(own.y) + 0.11)) - 0.185;
        float green = (0.38 + 0.06 * float(layer)) * (1.0 + 1.6 * own.x + (own.y > 0.0 ? 0.1 : -0.1));
        shade = mix(shade * (1.0 - 0.3 * fade(leaf, 0.04)), green, inside(leaf));
    }
    vec3 bud = scattered(at, 2.0);
    float petals = length(bud.xy) - 0.045 - 0.016 * cos(5.0 * atan(bud.y, bud.x + 1e-5) + 40.0 * bud.z);
    float blossom = step(0.78, bud.z) * smoothstep(0.08, 0.14, depth);
    return vec2(shade, blossom * (0.6 * inside(petals) + 0.2 * fade(length(bud.xy), 0.15)));
}

vec2 brick_top(vec2 at, float grain) {
    vec2 course = at * vec2(2.0, 4.0);
    course.x += 0.5 * floor(course.y);
    float face = slab((fract(course) - 0.5) / vec2(2.0, 4.0), vec2(0.232, 0.107), 0.03);
    return vec2(face * face * (0.48 + 0.26 * random(floor(course)) + 0.1 * grain), 0.0);
}

// Plates with a rivet in each corner; one in four shows a cog.
vec2 metal_top(vec2 at, vec2 own) {
    vec2 chance = random2(floor(at));
    float shade = (0.54 - 0.3 * own.y + 0.09 * noise(at * vec2(2.0, 45.0))) * slab(own, vec2(0.49), 0.02);
    vec2 from_middle = own + vec2(0.0, 0.055);
    float rivet = length(abs(from_middle) - vec2(0.29, 0.24));
    shade += 0.5 * inside(rivet - 0.022) - 0.25 * fade(rivet, 0.06);
    if (fract((floor(at.x) + 3.0 * floor(at.y)) * 0.25) > 0.1) {
        float slot = box_distance(vec2(own.x, abs(abs(from_middle.y) - 0.05) - 0.05), vec2(0.17, 0.018), 0.018);
        return vec2(shade * (1.0 - 0.7 * inside(slot)), 0.35 * inside(slot + 0.008) + 0.15 * fade(slot, 0.08));
    }
    float radius = length(from_middle), angle = atan(from_middle.y, from_middle.x + 1e-5) + 6.0 * chance.x;
    float cog = radius - 0.2 - 0.028 * clamp(2.5 * sin(10.0 * angle), -1.0, 1.0);
    cog = max(cog, -max(abs(radius - 0.105) - 0.035, 0.09 * (sin(5.0 * angle) - 0.55)));
    shade = mix(shade * (1.0 - 0.65 * inside(radius - 0.265)), 1.0 - 1.2 * from_middle.y, inside(cog));
    return vec2(shade, 0.33 * stroke(cog, 0.012) + 0.3 * inside(radius - 0.028));
}

vec2 slime_top(vec2 at, stone ripple, float depth) {
    float glow = 0.27 * fade(ripple.edge, 0.09) + 0.16 * fade(depth, 0.3);
    for (int layer = 0; layer < 2; layer++) {
        float per_cell = 2.0 + 2.3 * float(layer);
        vec3 bubble = scattered(at, per_cell);
        float radius = (0.09 + 0.19 * bubble.z) / per_cell, skin = length(bubble.xy) - radius;
        float shine = inside(length(bubble.xy + 0.38 * radius) - 0.2 * radius);
        float whole = 0.4 * stroke(skin, 0.014) + 0.22 * inside(skin) * fade(-skin, radius) + 0.5 * shine;
        glow += whole * step(0.45, bubble.z) * smoothstep(0.05, 0.12, depth);
    }
    return vec2(0.45 + 0.25 * noise(at * 1.7) + 0.3 * fade(depth, 0.35), glow);
}

vec2 stars_top(vec2 at, float grain) {
    float cloud = smoothstep(0.25, 0.95, 0.6 * noise(at * 0.9) + 0.3 * noise(at * 2.7) + 0.1 * grain);
    vec3 dust = scattered(at, 8.0), star = scattered(at, 1.7);
    float rays = fade(abs(star.x * star.y), 0.0012) * fade(length(star.xy), 0.17);
    float glow = 0.7 * fade(length(dust.xy), 0.03) * smoothstep(0.75, 1.0, dust.z) +
                 (rays + 0.6 * fade(length(star.xy), 0.07)) * smoothstep(0.5, 0.8, star.z);
    return vec2(0.5 + 0.36 * cloud, glow + 0.14 * cloud * cloud);
}

vec2 wall_top(vec2 at, vec2 own, float depth, float grain) {
    if (MATERIAL == BLOCKS) return blocks_top(own, depth);
    if (MATERIAL == NEON) return neon_top(at, depth);
    if (MATERIAL == CIRCUIT) return circuit_top(at, depth);
    if (MATERIAL == HEDGE) return hedge_top(at, depth);
    if (MATERIAL == BRICK) return brick_top(at, grain);
    if (MATERIAL == METAL) return metal_top(at, own);
    if (MATERIAL == STARS) return stars_top(at, grain);
    vec2 bent = at + (MATERIAL == SLIME ? 0.07 * sin(at.yx * 7.0) : vec2(0.0));
    stone piece = stone_at(bent, MATERIAL == ICE ? 1.5 : MATERIAL == MAGMA ? 2.3 : 2.5);
    if (MATERIAL == CRYSTAL) return crystal_top(piece, depth);
    if (MATERIAL == ICE) return ice_top(piece, grain, depth);
    if (MATERIAL == MAGMA) return magma_top(at, piece, grain, depth);
    return slime_top(at, piece, depth);
}
