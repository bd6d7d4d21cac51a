// Spheres on a floor, marched, with soft shadows. It uses every kind of loop.
#if HW_PERFORMANCE == 0
#define STEPS 48
#else
#define STEPS 128
#endif
#define ZERO (min(iFrame, 0))

struct Hit { float t; bool found; };

float map(in vec3 p) {
    return min(p.y + 1.0, length(vec3(mod(p.x + 2.0, 4.0) - 2.0, p.y - 0.2*sin(iTime), p.z - 5.0)) - 1.0);
}

Hit march(vec3 ro, vec3 rd) {
    float t = 0.0;
    for (int i = ZERO; i < STEPS; i++) {
        float d = map(ro + rd*t);
        if (d < 0.01) return Hit(t, true);
        else if (t > 30.0) break;
        t += d;
    }
    return Hit(t, false);
}

float shadow(vec3 p, vec3 l) {
    float s = 1.0, t = 0.1;
    do { s = min(s, 8.0*map(p + l*t)/t); t += 0.4; } while (t < 4.0);
    return max(s, 0.0);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 rd = normalize(vec3((2.0*fragCoord - iResolution.xy)/iResolution.y, 1.5)), n = vec3(0);
    Hit hit = march(vec3(0), rd);
    vec3 p = rd*hit.t, col = vec3(0.1, 0.2, 0.5);
    int axis = 0;
    while (axis < 3) { vec3 e = vec3(0); e[axis] = 0.01; n[axis++] = map(p + e) - map(p - e); }
    if (hit.found)
        for (int k = 0; k < 2; k++) col = vec3(0.9, 0.6, 0.3)*max(normalize(n).y, 0.1)*(0.3 + shadow(p, vec3(0.6, 0.8, 0)));
    else
        col += 0.3*rd.y;
    fragColor = vec4(pow(max(col, 0.0), vec3(0.4545)), 1.0);
}
