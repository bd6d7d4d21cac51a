#include "engine/gfx/voxel/keyframes.h"

typedef struct {
    float time;
    const vec3s *value; // null where the channel has no such key
} knot;

// The two keys on either side of the time that is sampled.
typedef struct {
    knot before, from, to, after;
} span;

float keyframes_curve(float from, float from_slope, float to, float to_slope, float progress) {
    const float gap = to - from;
    const float square = 3 * gap - 2 * from_slope - to_slope;
    const float cube = from_slope + to_slope - 2 * gap;
    return from + progress * (from_slope + progress * (square + progress * cube));
}

// The harmonic mean of the slopes on both sides keeps the curve monotone (Fritsch and Butland).
static float slope_at(const knot *left, const knot *middle, const knot *right, int axis) {
    if (!left->value || !right->value) {
        return 0;
    }
    const float in = (middle->value->raw[axis] - left->value->raw[axis]) / (middle->time - left->time);
    const float out = (right->value->raw[axis] - middle->value->raw[axis]) / (right->time - middle->time);
    return in * out > 0 ? 2 * in * out / (in + out) : 0;
}

static vec3s sample(const span *around, float time) {
    vec3s value = *around->from.value;
    if (!around->to.value) {
        return value;
    }
    const float length = around->to.time - around->from.time;
    for (int axis = 0; axis < 3; axis++) {
        const float leaving = slope_at(&around->before, &around->from, &around->to, axis) * length;
        const float arriving = slope_at(&around->from, &around->to, &around->after, axis) * length;
        value.raw[axis] = keyframes_curve(value.raw[axis], leaving, around->to.value->raw[axis], arriving,
                                          (time - around->from.time) / length);
    }
    return value;
}

static void take(span *around, const keyframe *key, const vec3s *start, float time) {
    const vec3s *last = around->to.value ? around->to.value : around->from.value;
    const vec3s *value = key->kind == KEYFRAME_TO ? &key->value : key->kind == KEYFRAME_STAY ? last : start;
    const knot next = {key->time, value};
    if (key->time <= time) {
        around->before = around->from;
        around->from = next;
    } else if (!around->to.value) {
        around->to = next;
    } else if (!around->after.value) {
        around->after = next;
    }
}

void keyframes_sample(const keyframe *keys, int count, float time, vec3s *channels) {
    span spans[KEYFRAME_CHANNELS_MAX];
    uint32_t keyed = 0;
    for (const keyframe *key = keys; key < keys + count; key++) {
        if (!(keyed >> key->channel & 1)) {
            keyed |= 1U << key->channel;
            spans[key->channel] = (span){.from = {0, &channels[key->channel]}};
        }
        take(&spans[key->channel], key, &channels[key->channel], time);
    }
    for (int channel = 0; channel < KEYFRAME_CHANNELS_MAX; channel++) {
        if (keyed >> channel & 1) {
            channels[channel] = sample(&spans[channel], time);
        }
    }
}
