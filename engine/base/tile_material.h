// The built-in materials of tiles. They are named here so that level readers, which know no renderer, and the
// renderer agree on them.
#pragma once

// A material is a wall's outline and pattern, and the floor that goes with it. It has no colour of its own.
typedef enum {
    MATERIAL_BLOCKS,  // glossy blocks with a thin highlight
    MATERIAL_NEON,    // slim dark glass inside a double tube
    MATERIAL_CIRCUIT, // traces and pads
    MATERIAL_CRYSTAL, // cut facets
    MATERIAL_ICE,     // frosted and cracked
    MATERIAL_MAGMA,   // dark rock with glowing cracks
    MATERIAL_HEDGE,   // leaves
    MATERIAL_BRICK,   // masonry
    MATERIAL_METAL,   // riveted plates and vents
    MATERIAL_SLIME,   // round, wet and bubbling
    MATERIAL_STARS,   // a window on the night sky
    MATERIAL_COUNT,
} tile_material;

// As packs write them, in the order of tile_material.
#define MATERIAL_NAMES \
    "blocks", "neon", "circuit", "crystal", "ice", "magma", "hedge", "brick", "metal", "slime", "stars"
