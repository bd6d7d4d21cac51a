#include "engine/gfx/backdrop/shader_backdrop.h"

#include "engine/base/hash.h"

enum { PATCHES_ACROSS = 24, PATCHES_DOWN = 16, LIMITS_A_PATCH = 6 };
enum { HIDDEN_MARGIN = 6 }; // in texels; the veil reads the picture at half its size

// Just under a sixtieth of a second. Shorter steps of damping would be lost in rounding to bytes.
static const double LEAST_INTERVAL = 0.016;
static const double SLOW_FRAME =
    1.0 / 45; // timing stalls a GPU, so it is done only when frames are this slow

static const double STILL_TIME = 4; // that a still picture shows; many shaders begin with black

typedef struct {
    shader_backdrop *pass;
    const canvas *frame;
    const program_set *programs;
    rect covered;
} paint_job;

static bool fit(target *surface, rect bounds, float share) {
    const float scale = sqrtf(fminf(1, SHADER_FULL_PIXELS * share / (bounds.width * bounds.height)));
    const bool fits = target_resize(surface, max_int(1, (int)lroundf(bounds.width * scale)),
                                    max_int(1, (int)lroundf(bounds.height * scale)), TARGET_AS_WINDOW);
    surface->extent = (point){bounds.width, bounds.height};
    return fits;
}

static point texel_size(const target *surface) {
    return (point){surface->extent.x / (float)surface->width, surface->extent.y / (float)surface->height};
}

// The whole texels that no filtered read of what shows can reach.
static rect hidden_texels(const target *surface, rect covered) {
    const point size = texel_size(surface);
    const rect inner = rect_grow(rect_overlap(covered, (rect){0, 0, surface->extent.x, surface->extent.y}),
                                 -HIDDEN_MARGIN * size.y);
    return rect_is_empty(inner) ? (rect){0}
                                : rect_snap((rect){inner.x / size.x, inner.y / size.y, inner.width / size.x,
                                                   inner.height / size.y});
}

static rect in_pixels(const target *surface, rect texels) {
    const point size = texel_size(surface);
    return (rect){texels.x * size.x, texels.y * size.y, texels.width * size.x, texels.height * size.y};
}

static const program *use_pair(const paint_job *job, const target *surface, program_id id,
                               const target *first, const target *second) {
    texture_bind(SAMPLER_SECOND_PICTURE, second->texture);
    target_bind(surface);
    return target_use(surface, job->programs, id, first);
}

static void measure_change(const paint_job *job, const shader_picture *picture, rect hidden) {
    const rect screen = job->frame->bounds;
    const rect unpainted = rect_is_empty(hidden) ? hidden : rect_grow(hidden, texel_size(&picture->shown).y);
    target *change = &job->pass->change;
    change->extent = picture->shown.extent;
    const program *in_use = use_pair(job, change, PROGRAM_FLASH_MEASURE, &picture->fresh, &picture->shown);
    program_set_vector(in_use, UNIFORM_LIGHT, 1.0f / PATCHES_ACROSS, 1.0f / PATCHES_DOWN, 0, 0);
    program_set_vector(in_use, UNIFORM_COLOUR, unpainted.x / screen.width,
                       1 - rect_bottom(unpainted) / screen.height, rect_right(unpainted) / screen.width,
                       1 - unpainted.y / screen.height);
    target_draw_area(in_use, screen);
}

static void blend_onto(const paint_job *job, const target *surface, const target *source, rect hidden) {
    target_bind(surface);
    target_draw_around(target_use(surface, job->programs, PROGRAM_STRETCH, source), job->frame->bounds,
                       hidden);
}

static void damp(const paint_job *job, const shader_picture *picture, rect hidden, double seconds) {
    measure_change(job, picture, hidden);
    target *limit = &job->pass->limit;
    limit->extent = picture->shown.extent;
    target_bind(limit);
    const program *in_use = target_use(limit, job->programs, PROGRAM_FLASH_LIMIT, &job->pass->change);
    program_set_vector(in_use, UNIFORM_LIGHT, SHADER_MOST_CHANGE * (float)seconds, 0, 0, 0);
    target_draw_area(in_use, job->frame->bounds);

    // Two plain passes are quicker than one that reads both pictures; see stretch.frag.
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_SRC_ALPHA);
    blend_onto(job, &picture->fresh, limit, hidden);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    blend_onto(job, &picture->shown, &picture->fresh, hidden);
    glDisable(GL_BLEND);
}

// Reading a pixel waits for the drawing, which glFinish does not in every browser.
static double clock_after_drawing(const shader_policy *policy, const target *surface) {
    texel pixel;
    target_bind(surface);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    return policy->clock();
}

static void paint_fresh(const paint_job *job, const shader_picture *picture, cached_shader *shader,
                        rect hidden) {
    const shader_policy *policy = &job->pass->cache.policy;
    const bool timed = policy->clock && job->frame->backdrop.time - job->pass->time > SLOW_FRAME;
    const double began = timed ? clock_after_drawing(policy, &picture->fresh) : 0;
    shader_program_draw(&shader->built, &job->frame->backdrop, &picture->fresh, job->frame->bounds, hidden);
    if (timed) {
        shader_pace_note(&shader->pace, clock_after_drawing(policy, &picture->fresh) - began);
    }
}

static bool fit_picture(const paint_job *job, shader_picture *picture, float share, bool still) {
    shader_backdrop *pass = job->pass;
    return fit(&picture->shown, job->frame->bounds, share) &&
           (still || (fit(&picture->fresh, job->frame->bounds, share) &&
                      target_resize(&pass->change, PATCHES_ACROSS, PATCHES_DOWN, TARGET_BYTES) &&
                      target_resize(&pass->limit, PATCHES_ACROSS * LIMITS_A_PATCH,
                                    PATCHES_DOWN * LIMITS_A_PATCH, TARGET_AS_WINDOW)));
}

// What the board has uncovered has no earlier picture to be blended into, so it is painted outright. It then
// stays painted for as long as a flash takes to fade, or a board that shakes would let a strobe through.
// Returns the texels that may be left out now.
static rect uncover(const paint_job *job, shader_picture *picture, const cached_shader *shader, rect hidden) {
    const backdrop *given = &job->frame->backdrop;
    const target *shown = &picture->shown;
    if (!rect_is_empty(picture->hidden) && !rect_encloses(hidden, picture->hidden)) {
        shader_program_draw(&shader->built, given, shown, in_pixels(shown, picture->hidden),
                            in_pixels(shown, hidden));
        picture->hidden = rect_overlap(picture->hidden, hidden);
        picture->may_hide_at = given->time + 1 / SHADER_MOST_CHANGE;
        job->pass->version++;
    }
    return given->time < picture->may_hide_at ? picture->hidden : hidden;
}

// Brings the picture up to date. Returns NULL if the driver has no room for it.
static const target *paint(const paint_job *job, shader_picture *picture, cached_shader *shader) {
    const backdrop *given = &job->frame->backdrop;
    const rect screen = job->frame->bounds;
    const bool still = job->frame->quality == QUALITY_LOW || shader->pace.level == PACE_STILL;
    const target before = picture->shown;
    if (!fit_picture(job, picture, shader_pace_share(&shader->pace, still), still)) {
        picture->id = 0;
        return NULL;
    }
    const bool continues = picture->id == shader->id && picture->still == still &&
                           before.width == picture->shown.width && before.height == picture->shown.height;
    const rect covered = still ? (rect){0} : hidden_texels(&picture->shown, job->covered);
    const rect left_out = continues ? uncover(job, picture, shader, covered) : covered;
    const rect hidden = in_pixels(&picture->shown, left_out);
    const double seconds = given->time - picture->time;
    const bool same_colours =
        rgba_same_colour(picture->edge, given->edge) && rgba_same_colour(picture->light, given->light);
    const bool unchanged = same_colours && (still || seconds == 0);
    if (continues && (unchanged || (!still && seconds > 0 && seconds < LEAST_INTERVAL))) {
        return &picture->shown;
    }
    const bool damped = continues && !still && seconds >= LEAST_INTERVAL;
    if (still) {
        const backdrop frozen = {given->edge, given->light, .time = STILL_TIME,
                                 .player = rect_centre(screen)};
        shader_program_draw(&shader->built, &frozen, &picture->shown, screen, hidden);
    } else if (damped) {
        paint_fresh(job, picture, shader, hidden);
        damp(job, picture, hidden, seconds);
    } else {
        shader_program_draw(&shader->built, given, &picture->shown, screen, hidden);
    }
    *picture = (shader_picture){shader->id,  picture->fresh, picture->shown,
                                given->time, given->edge,    given->light,
                                still,       left_out,       damped ? picture->may_hide_at : 0};
    job->pass->version++;
    return &picture->shown;
}

static const target *wipe(const paint_job *job, const target *from, const target *to) {
    shader_backdrop *pass = job->pass;
    const backdrop *given = &job->frame->backdrop;
    const rect bounds = job->frame->bounds;
    if (!fit(&pass->wiped, bounds, 1)) {
        return from;
    }
    const point way = point_add(given->wipe_to, point_scale(given->wipe_from, -1));
    const point slope = point_scale(way, 1 / fmaxf(way.x * way.x + way.y * way.y, 1));
    const float line[] = {given->wipe_from.x, given->wipe_from.y, slope.x, slope.y};
    const uint64_t line_hash =
        hash_number(hash_bytes(HASH_START, (byte_span){(const uint8_t *)line, sizeof line}), from->texture);
    if (pass->picture != &pass->wiped || pass->wipe_hash != hash_number(line_hash, pass->version)) {
        glDisable(GL_BLEND);
        const program *in_use = use_pair(job, &pass->wiped, PROGRAM_WIPE, from, to);
        program_set_vector(in_use, UNIFORM_LIGHT, line[0], line[1], line[2], line[3]);
        target_draw_area(in_use, bounds);
        pass->wipe_hash = hash_number(line_hash, ++pass->version);
    }
    return &pass->wiped;
}

// Nothing is said twice, unless time has gone back, as it does for a video's second pass.
static void report(shader_backdrop *pass, const cached_shader *shader, const backdrop *given,
                   diag_list *problems) {
    const uint64_t status =
        shader ? hash_number(hash_number(shader->id, shader->state), shader->pace.level) : 0;
    pass->has_news = status != pass->status_hash || (shader && given->time < pass->time);
    pass->status_hash = status;
    if (shader && pass->has_news) {
        shader_cache_report(shader, given->shader->path, problems);
    }
}

static bool is_ready(const cached_shader *shader) {
    return shader && shader->state == SHADER_READY;
}

void shader_backdrop_draw(shader_backdrop *pass, const canvas *frame, rect covered,
                          const program_set *programs, diag_list *problems) {
    const paint_job job = {pass, frame, programs, covered};
    const backdrop *given = &frame->backdrop;
    const bool shows = given->shader && frame->background.kind == BACKGROUND_SCENE && !frame->scene3d;
    const bool wipes = shows && given->next_shader && given->next_shader->id != given->shader->id;
    cached_shader *shader = shows ? shader_cache_get(&pass->cache, given->shader) : NULL;
    cached_shader *next = wipes ? shader_cache_get(&pass->cache, given->next_shader) : NULL;
    shader_cache_stop_other_trials(&pass->cache, shader, next);
    pass->waits = (shader && shader->state == SHADER_ON_TRIAL) || (next && next->state == SHADER_ON_TRIAL);

    const target *picture = NULL;
    if (is_ready(shader)) {
        // Each shader keeps the picture that it has, also when the next one becomes the first.
        const int own = pass->pictures[1].id == shader->id || (next && pass->pictures[0].id == next->id);
        picture = paint(&job, &pass->pictures[own], shader);
        const target *second = picture && is_ready(next) ? paint(&job, &pass->pictures[!own], next) : NULL;
        picture = second ? wipe(&job, picture, second) : picture;
    }
    pass->picture = picture;
    report(pass, shader, given, problems);
    pass->time = given->time;
}

void shader_backdrop_free(shader_backdrop *pass) {
    shader_cache_free(&pass->cache);
    for (int i = 0; i < COUNT_OF(pass->pictures); i++) {
        target_free(&pass->pictures[i].fresh);
        target_free(&pass->pictures[i].shown);
    }
    target_free(&pass->change);
    target_free(&pass->limit);
    target_free(&pass->wiped);
}
