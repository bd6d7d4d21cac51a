// What the solids leave for the light: colour with emission in alpha, and normal with shine in alpha.
const float MOST_EMISSION = 5.0;

// The 4 by 4 Bayer pattern, evenly between 0 and 1.
float ordered_threshold() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    int both = at.x ^ at.y;
    int rank = (both & 1) << 3 | (at.y & 1) << 2 | (both & 2) | (at.y & 2) >> 1;
    return (float(rank) + 0.5) / 16.0;
}
