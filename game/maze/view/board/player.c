#include "game/maze/view/board/player.h"

#include "game/maze/view/board/sprites.h"
#include "game/maze/view/board/trail.h"
#include "game/maze/view/neon.h"

static const float BESIDE_LANTERN = 0.12f; // of the player's own light, which would turn the lantern's grey

static void stand_at(player_view *player, cell at) {
    player->glide = (spring){cell_centre(at)};
    for (int i = 0; i < TRAIL_POINTS; i++) {
        player->trail[i] = player->glide.at;
    }
}

void player_place(player_view *player, cell at) {
    *player = (player_view){.cell = at};
    stand_at(player, at);
}

void player_move(player_view *player, cell to) {
    if (cell_distance(player->cell, to) > 1) {
        stand_at(player, to);
        player->presence = fminf(player->presence, JUMP_PRESENCE);
    }
    player->cell = to;
    player->slide.left = 0;
}

void player_slide(player_view *player, cell from, cell to) {
    player->cell = to;
    player->slide.from = from;
    player->slide.left = 1;
}

float player_slide_seconds(cell from, cell to) {
    return fminf((float)cell_distance(from, to) / SLIDE_SPEED, LONGEST_SLIDE_SECONDS);
}

void player_bump(player_view *player, direction way) {
    const cell toward = direction_offset(way);
    player->glide.velocity = point_scale((point){(float)toward.x, (float)toward.y}, BUMP_SPEED);
}

// In even slices of time, so that the trail has one length at any frame rate.
static void glide(player_view *player, point goal, float seconds) {
    const float interval = TRAIL_SECONDS / TRAIL_POINTS;
    seconds = fminf(seconds, 2 * TRAIL_SECONDS);
    while (seconds >= player->trail_due) {
        spring_follow(&player->glide, goal, GLIDE_LAG, player->trail_due);
        seconds -= player->trail_due;
        player->trail_due = interval;
        for (int i = TRAIL_POINTS - 1; i > 0; i--) {
            player->trail[i] = player->trail[i - 1];
        }
        player->trail[0] = player->glide.at;
    }
    spring_follow(&player->glide, goal, GLIDE_LAG, seconds);
    player->trail_due -= seconds;
}

static bool is_caught(const maze_state *state) {
    return state->phase == MAZE_LOST || state->knocked_out > 0;
}

void player_advance(player_view *player, const maze_state *state, float seconds) {
    if (player_is_sliding(player)) { // whatever it is sliding into has not happened yet
        player->slide.left = motion_toward(player->slide.left, 0,
                                           player_slide_seconds(player->slide.from, player->cell), seconds);
        glide(player,
              point_mix(cell_centre(player->cell), cell_centre(player->slide.from), player->slide.left),
              seconds);
        return;
    }
    glide(player, cell_centre(state->player), seconds);
    const bool on_board = maze_is_undecided(state) && !is_caught(state);
    const float change = is_caught(state) ? CRUSH_SECONDS
                         : on_board       ? APPEAR_SECONDS
                                          : (float)MAZE_OPENING_TICKS / TICKS_PER_SECOND;
    const bool in_danger = maze_closes_in(state, state->player) > 0;
    player->presence = motion_toward(player->presence, on_board ? 1 : 0, change, seconds);
    player->shield = motion_toward(player->shield, state->shield ? 1 : 0, APPEAR_SECONDS, seconds);
    player->needle =
        motion_toward(player->needle, state->compass && !state->has_key ? 1 : 0, APPEAR_SECONDS, seconds);
    player->danger = motion_toward(player->danger, in_danger ? 1 : 0, MARK_FADE_SECONDS, seconds);
}

// A comet's tail: a soft wake in the trail's colours, round a pale streak.
static void draw_trail(const player_view *player, const view_context *ctx, float radius) {
    const float heat = ctx->options.trail == TRAIL_COMET ? 0.7f : 0.15f;
    for (int layer = 0; layer < 2; layer++) {
        point head = view_point(ctx, player->glide.at);
        for (int i = 0; i < TRAIL_POINTS; i++) {
            const point tail = view_point(ctx, player->trail[i]);
            const float life = 1 - (float)i / TRAIL_POINTS;
            const rgba colour = trail_colour(ctx, 1 - life * life);
            const float length = point_distance(head, tail);
            const float width = radius * (layer ? 0.6f * life : 1.7f) * life;
            const float strength = saturate(length / (0.12f * ctx->size)) * life;
            const point middle = point_mix(head, tail, 0.5f);
            canvas_shape(ctx->frame, &(shape){.box = rect_around(middle, length + width, width),
                                              .radius = width,
                                              .angle = atan2f(tail.y - head.y, tail.x - head.x),
                                              .fill = layer ? rgba_fade(neon_hot(colour, heat), strength)
                                                            : rgba_fade(colour, 0.24f * strength),
                                              .softness = (layer ? 0.012f : 0.07f) * ctx->size,
                                              .additive = layer == 0});
            canvas_glow_disc(ctx->frame, middle, width / 2, colour, 0.5f * strength);
            head = tail;
        }
    }
}

// A hexagon that turns slowly.
static void draw_shield(const view_context *ctx, point centre, float presence) {
    const float radius = SHIELD_RADIUS * ctx->size * mix(1.6f, 1, ease_out(presence));
    const float turned = motion_cycle(view_idle_time(ctx), 9);
    point sides[6][2];
    for (int i = 0; i < 6; i++) {
        sides[i][0] = point_toward(centre, TAU * (turned + (float)i / 6), radius);
        sides[i][1] = point_toward(centre, TAU * (turned + (float)(i + 1) / 6), radius);
    }
    neon_lines(ctx->frame, (const point(*)[2])sides, 6, 0.04f * ctx->size,
               rgba_fade(view_colour(ctx, THEME_SHIELD), presence));
}

static void draw_needle(const player_view *player, const view_context *ctx, point centre) {
    const point key = cell_centre(ctx->state->key);
    const float angle = atan2f(key.y - player->glide.at.y, key.x - player->glide.at.x);
    const point at =
        point_toward(centre, angle, (0.62f + 0.05f * motion_pulse(view_idle_time(ctx), 0.9f)) * ctx->size);
    const float size = ctx->size * ease_overshoot(player->needle) * player->presence;
    const rgba pink = view_colour(ctx, THEME_KEY);
    canvas_shape(ctx->frame, &(shape){.box = rect_around(at, 0.24f * size, 0.32f * size),
                                      .radius = 0.02f * size,
                                      .taper = 1,
                                      .angle = angle + TAU / 4,
                                      .fill = rgba_mix(pink, WHITE, 0.6f),
                                      .fill_bottom = pink});
    canvas_glow_disc(ctx->frame, at, 0.1f * size, pink, KEY_GLOW);
}

// A ring that closes in on a player who stands where a wall is coming.
static void draw_danger(const view_context *ctx, point centre, float presence) {
    const bool steady = ctx->options.reduced_motion || view_shift_light(ctx) == 0;
    const float progress = steady ? 0.6f : motion_cycle(ctx->time, 0.5f);
    const rgba colour = rgba_mix(view_colour(ctx, THEME_WARNING), WHITE, 0.2f);
    neon_ring(ctx->frame, centre, mix(0.85f, 0.4f, progress) * ctx->size, 0.05f * ctx->size,
              rgba_fade(colour, presence * sinf(progress * TAU / 2)));
}

// Of the player's light, which stays apart from the disc by being bluer.
static rgba deep_colour(const view_context *ctx) {
    const rgba colour = view_colour(ctx, THEME_PLAYER);
    return (rgba){colour.r * 0.4f, colour.g * 0.8f, colour.b, 1};
}

// White-hot toward its dark centre, which looks the way it is going.
static void draw_disc(const view_context *ctx, point centre, float radius, point velocity, float stretch) {
    const rgba colour = view_colour(ctx, THEME_PLAYER);
    sprite_draw_shadow(ctx, centre, 1.25f * radius);
    neon_halo(ctx->frame, centre, 2 * radius, deep_colour(ctx));
    shape body = {.box = rect_around(centre, 2 * radius * stretch, 2 * radius / stretch),
                  .radius = 2 * radius,
                  .angle = atan2f(velocity.y, velocity.x),
                  .fill = colour};
    canvas_shape(ctx->frame, &body);
    body.box = rect_grow(body.box, -0.2f * radius);
    body.fill = neon_hot(colour, 0.9f);
    body.softness = 0.18f * radius;
    canvas_shape(ctx->frame, &body);
    const point eye = point_add(centre, point_scale(velocity, 0.016f * radius));
    const rgba dark = view_colour(ctx, THEME_PLAYER_CENTRE);
    canvas_shape(ctx->frame, &(shape){.box = rect_around(eye, 1.02f * radius, 1.02f * radius),
                                      .radius = radius,
                                      .fill = dark,
                                      .fill_bottom = rgba_mix(dark, colour, 0.3f),
                                      .border = 0.08f * radius,
                                      .border_colour = colour});
    canvas_disc(ctx->frame, point_toward(eye, -TAU / 8, 0.2f * radius), 0.11f * radius, WHITE);
}

// Two sparks that chase each other round the disc.
static void draw_orbit(const view_context *ctx, point centre, float radius, float presence) {
    for (int i = 0; i < 2 && presence > 0; i++) {
        const float head = TAU * (motion_cycle(view_idle_time(ctx), 1.9f) + (float)i / 2);
        neon_arc(ctx->frame, centre, 1.34f * radius, head, -0.3f * TAU, 0.17f * radius * presence,
                 view_colour(ctx, THEME_PLAYER));
    }
}

void player_draw(const player_view *player, const view_context *ctx) {
    const point centre = view_point(ctx, player->glide.at);
    const bool squashed = is_caught(ctx->state) && player->presence > 0 && !player_is_sliding(player) &&
                          !ctx->options.reduced_motion;
    const float growth = squashed ? mix(0.7f, 1, player->presence) : ease_overshoot(player->presence);
    const float radius = PLAYER_RADIUS * ctx->size * growth;
    const point velocity = ctx->options.reduced_motion || squashed ? (point){0} : player->glide.velocity;
    const float stretch = squashed ? mix(2.1f, 1, player->presence)
                                   : 1 + fminf(point_distance(velocity, (point){0}) * 0.014f, 0.2f);

    if (!ctx->options.reduced_motion) {
        draw_trail(player, ctx, radius);
    }
    draw_danger(ctx, centre, player->danger * player->presence);
    const atlas_entry *sprite = figure_sprite(ctx, FIGURE_PLAYER);
    if (sprite) {
        const float across = fabsf(velocity.x) > fabsf(velocity.y) ? stretch : 1 / stretch;
        sprite_draw(ctx, sprite, centre, (point){growth * across, growth / across}, 1);
    } else {
        draw_disc(ctx, centre, radius, velocity, stretch);
        draw_orbit(ctx, centre, radius, 1 - player->shield);
    }
    const rgba deep = deep_colour(ctx);
    view_light(ctx, player->glide.at, deep, PLAYER_LIGHT,
               player->presence * (ctx->sight.radius > 0 ? BESIDE_LANTERN : 1));
    canvas_glow_disc(ctx->frame, centre, radius, deep,
                     PLAYER_GLOW * (0.92f + 0.16f * motion_pulse(view_idle_time(ctx), 1.6f)));
    draw_shield(ctx, centre, player->shield * player->presence);
    draw_needle(player, ctx, centre);
}
