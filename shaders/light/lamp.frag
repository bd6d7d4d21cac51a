// A lamp with soft shadows. A ray steps toward it through the wall field, and notes how far any wall cuts
// into the cone between this place and the lamp's disc.
#include "light/wall_field.glsl"
#include "light/lamp.glsl"

const float LAMP_RADIUS = 0.25;
const float CLEARANCE = 0.07; // a place nearer to a wall is lit as if it were this far out
const int MOST_STEPS = 32;

out vec4 result;

void main() {
    float wall = field_at(picture, place.zw);
    float strength = lamp_falloff(wall);
    vec2 outward = normalize(vec2(dFdx(wall), -dFdy(wall)) + 1e-6) * max(CLEARANCE - wall, 0.0);
    vec2 from = place.zw + outward * scale.xy;
    vec2 to_lamp = -place.xy - outward;
    float range = max(length(to_lamp), 1e-3);
    vec2 along = to_lamp / range * scale.xy;

    float least_step = max(0.14, range / float(MOST_STEPS));
    float end = strength > 0.0 && scale.w > 0.0 ? range - LAMP_RADIUS : 0.0;
    float widening = LAMP_RADIUS / range;
    float clear = 1.0; // from -1, where the cone is blocked, to 1
    for (float gone = max(wall, least_step); gone < end && clear > -1.0;) {
        float nearest = field_at(picture, from + along * gone);
        clear = min(clear, nearest / max(gone * widening, 0.03));
        gone += max(nearest + 0.08, least_step);
    }
    result = vec4(tint * (strength * smoothstep(-1.0, 1.0, clear)), 0.0);
}
