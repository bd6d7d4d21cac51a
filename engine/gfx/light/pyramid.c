#include "engine/gfx/light/pyramid.h"

enum { SHORT_SIDE = 270, LONGEST_SIDE = 1280, PADDING = 1 << (PYRAMID_LEVELS - 1), REACH_TEXELS = 38 };

// How much of the glow each level adds: the small ones make the halo. Level 0 is not blurred, so none.
static const float GLOW_SHARES[PYRAMID_LEVELS] = {0, 0.16f, 0.24f, 0.28f, 0.42f};

static int padded(float length) {
    return max_int(1, (int)ceilf(length / PADDING - 0.001f)) * PADDING;
}

bool pyramid_fit(pyramid *stack, rect screen, int finished_level) {
    const float scale = fminf(SHORT_SIDE / fminf(screen.width, screen.height),
                              LONGEST_SIDE / fmaxf(screen.width, screen.height));
    const int width = padded(screen.width * scale);
    const int height = padded(screen.height * scale);
    for (int i = 0; i < PYRAMID_LEVELS; i++) {
        if (!target_resize(&stack->levels[i], width >> i, height >> i, TARGET_HALF_FLOAT)) {
            return false;
        }
        stack->levels[i].extent = (point){(float)width / scale, (float)height / scale};
    }
    const bool fits =
        target_resize(&stack->finished, width >> finished_level, height >> finished_level, TARGET_TEN_BITS);
    stack->finished.extent = stack->levels[0].extent;
    return fits;
}

void pyramid_free(pyramid *stack) {
    for (int i = 0; i < PYRAMID_LEVELS; i++) {
        target_free(&stack->levels[i]);
    }
    target_free(&stack->finished);
}

float pyramid_reach(const pyramid *stack) {
    return REACH_TEXELS * stack->levels[0].extent.x / (float)stack->levels[0].width;
}

static rect everything(const pyramid *stack) {
    return (rect){0, 0, stack->levels[0].extent.x, stack->levels[0].extent.y};
}

static void filter(const program_set *programs, program_id id, const target *from, const target *to,
                   float gain, rect area) {
    target_bind(to);
    const program *in_use = target_use(to, programs, id, from);
    program_set_vector(in_use, UNIFORM_LIGHT, gain, 0, 0, 0);
    target_draw_area(in_use, area);
}

static void descend(const pyramid *stack, const program_set *programs, int first, int depth, rect area) {
    glDisable(GL_BLEND);
    for (int i = first + 1; i <= depth; i++) {
        target_clear(&stack->levels[i]);
        filter(programs, PROGRAM_BLUR_DOWN, &stack->levels[i - 1], &stack->levels[i], 1, area);
    }
}

void pyramid_blur(const pyramid *stack, const program_set *programs, int depth) {
    depth = clamp_int(depth, 1, PYRAMID_LEVELS - 1);
    descend(stack, programs, 0, depth, everything(stack));
    for (int i = depth; i > 0; i--) {
        filter(programs, PROGRAM_BLUR_UP, &stack->levels[i], &stack->levels[i - 1], 1, everything(stack));
    }
}

void pyramid_bloom(const pyramid *stack, const program_set *programs, int first, rect lit) {
    const int deepest = PYRAMID_LEVELS - 1;
    descend(stack, programs, first, deepest, lit);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_CONSTANT_ALPHA);
    for (int i = deepest; i > 1; i--) {
        glBlendColor(0, 0, 0, GLOW_SHARES[i - 1]);
        filter(programs, PROGRAM_BLUR_UP, &stack->levels[i], &stack->levels[i - 1],
               i == deepest ? GLOW_SHARES[deepest] : 1, lit);
    }
}

static const program *use_finish(const pyramid *stack, const program_set *programs, program_id id,
                                 float strength) {
    glDisable(GL_BLEND);
    target_bind(&stack->finished);
    const program *in_use = target_use(&stack->finished, programs, id, &stack->levels[1]);
    program_set_vector(in_use, UNIFORM_LIGHT, strength, 0, 0, 0);
    return in_use;
}

void pyramid_finish(const pyramid *stack, const program_set *programs, rect area, rect hole, float strength) {
    target_draw_around(use_finish(stack, programs, PROGRAM_GLOW_FINISH, strength), area, hole);
}

void pyramid_finish_lit(const pyramid *stack, const program_set *programs, const target *light, rect area,
                        float strength) {
    texture_bind(SAMPLER_SECOND_PICTURE, light->texture);
    target_draw_area(use_finish(stack, programs, PROGRAM_LIGHT_FINISH, strength), area);
}
