#include "game/maze/view/board/effects.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/board/board.h"

static const float DOOR_SPARK_INTERVAL = 0.11f, PICKUP_SECONDS = 0.7f, COMET_SECONDS = 0.55f;
static const float SHIFT_WAVE_REACH = 13, SHIFT_WAVE_SECONDS = 0.75f;

void effects_add_ring(effects *all, point at, float reach, float life, rgba colour) {
    all->rings[all->rings_made++ % MOST_RINGS] = (ring_effect){at, 0, life, reach, colour};
}

void effects_add_flash(effects *all, flash_effect flash) {
    all->flashes[all->flashes_made++ % MOST_FLASHES] = flash;
}

static void add_pickup(effects *all, point at, bool is_key) {
    all->pickups[all->pickups_made++ % MOST_PICKUPS] = (pickup_effect){at, 0, PICKUP_SECONDS, is_key};
}

void effects_add_sparks(effects *all, point at, int count, float speed, rgba colour) {
    particles_burst(&all->sparks, &(burst_desc){.count = count,
                                                .at = at,
                                                .scatter = 0.15f,
                                                .speed = speed,
                                                .size = 0.06f,
                                                .life = 0.45f + speed * 0.04f,
                                                .drag = 4,
                                                .colour = colour});
}

static void add_shards(effects *all, point at, int count, rgba colour) {
    particles_burst(&all->sparks, &(burst_desc){.kind = PARTICLE_SHARD,
                                                .count = count,
                                                .at = at,
                                                .scatter = 0.25f,
                                                .speed = 9,
                                                .size = 0.26f,
                                                .life = 1.2f,
                                                .drag = 2.6f,
                                                .gravity = 3,
                                                .colour = colour});
}

static void add_bump(effects *all, point player, point wall, rgba colour) {
    particles_burst(&all->sparks, &(burst_desc){.count = 6,
                                                .at = point_mix(player, wall, 0.48f),
                                                .angle = atan2f(player.y - wall.y, player.x - wall.x),
                                                .spread = TAU / 2,
                                                .speed = 3,
                                                .size = 0.045f,
                                                .life = 0.3f,
                                                .drag = 5,
                                                .colour = colour});
}

// From each side that faces the floor.
static void add_slam(effects *all, const view_context *ctx, cell at, int count) {
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        if (!grid_has(&ctx->state->walls.now, cell_step(at, way))) {
            particles_burst(&all->sparks,
                            &(burst_desc){.count = count,
                                          .at = point_toward(cell_centre(at), direction_angle(way), 0.42f),
                                          .scatter = 0.2f,
                                          .angle = direction_angle(way),
                                          .spread = 0.42f * TAU,
                                          .speed = 12,
                                          .size = 0.06f,
                                          .life = 0.8f,
                                          .drag = 4.5f,
                                          .gravity = 2,
                                          .colour = rgba_mix(view_colour(ctx, THEME_WARNING),
                                                             view_colour(ctx, THEME_SHIFT_RING), 0.6f)});
        }
    }
}

static void add_dissolve(effects *all, const view_context *ctx, cell at, int count) {
    particles_burst(&all->sparks, &(burst_desc){.count = count,
                                                .at = cell_centre(at),
                                                .scatter = 0.48f,
                                                .speed = 0.7f,
                                                .size = 0.07f,
                                                .life = 0.95f,
                                                .drag = 1,
                                                .gravity = -1.7f,
                                                .colour = border_rgba(&ctx->theme)});
}

void effects_add_wall_debris(effects *all, const board_view *board, const view_context *ctx) {
    // Half of the particles are kept for whatever else happens, and the debris thins as it nears its half.
    for (int i = 0; i < board->change_count && !ctx->options.reduced_motion; i++) {
        const float room = saturate(2 - 4 * (float)all->sparks.count / PARTICLE_CAPACITY);
        const float strength = room * view_shift_light(ctx);
        const wall_change change = board->changes[i];
        if (!view_sees(ctx, cell_centre(change.at), 0)) {
            continue;
        }
        if (change.closed) {
            add_slam(all, ctx, change.at, (int)(18 * strength));
        } else {
            add_dissolve(all, ctx, change.at, (int)(7 * strength));
        }
    }
}

static void add_crush(effects *all, point at, const maze_theme *theme) {
    const rgba own = theme_rgba(theme, THEME_PLAYER), red = theme_rgba(theme, THEME_DOOR_LOCKED);
    add_shards(all, at, 34, own);
    effects_add_sparks(all, at, 60, 14, own);
    effects_add_ring(all, at, 2.8f, 0.7f, red);
    effects_add_flash(all, (flash_effect){at, .life = 0.8f, .light = {3, 8}, .rays = 2.4f, .colour = red});
}

// A key that was taken just now flies with it.
static void send_comet(effects *all, point from, point door) {
    pickup_effect *last = &all->pickups[(all->pickups_made + MOST_PICKUPS - 1) % MOST_PICKUPS];
    const bool has_key = last->is_key && last->age == 0;
    last->life = has_key ? 0 : last->life;
    all->comet = (comet_effect){from, door, 0, COMET_SECONDS, has_key};
}

// What waits for another effect to run its course.
static void add_delayed(effects *all, const view_context *ctx, float seconds) {
    if (all->burst_in > 0 && all->burst_in <= seconds) {
        add_crush(all, cell_centre(ctx->state->player), &ctx->theme);
    }
    all->burst_in -= fminf(all->burst_in, seconds);
    const float arrives_in = COMET_ARRIVAL * all->comet.life - all->comet.age;
    if (arrives_in > 0 && arrives_in <= seconds) {
        effects_add_sparks(all, all->comet.to, 30, 6, view_colour(ctx, THEME_DOOR_OPEN));
        effects_add_ring(all, all->comet.to, 2.2f, 0.8f, view_colour(ctx, THEME_DOOR_OPEN));
    }
}

static void add_fireworks(effects *all, const maze_state *state, const maze_theme *theme) {
    static const theme_colour COLOURS[] = {THEME_PLAYER, THEME_COIN, THEME_KEY, THEME_DOOR_OPEN};
    // Around the door, but over the board.
    const point door = cell_centre(state->player);
    const rect board = {1, 1, (float)state->walls.now.width - 2, (float)state->walls.now.height - 2};
    const rect sky = rect_overlap(rect_around(door, 18, 16), board);
    for (int i = 0; i < 8; i++) {
        const point at = {particles_random(&all->sparks, sky.x, rect_right(sky)),
                          particles_random(&all->sparks, sky.y, rect_bottom(sky))};
        const rgba colour = theme_rgba(theme, COLOURS[i % COUNT_OF(COLOURS)]);
        particles_burst(&all->sparks, &(burst_desc){.count = 45,
                                                    .at = at,
                                                    .speed = 7,
                                                    .size = 0.1f,
                                                    .life = 2.2f,
                                                    .drag = 2,
                                                    .gravity = 1.6f,
                                                    .colour = colour});
    }
}

void effects_observe(effects *all, const maze_event *event, const view_context *ctx) {
    const maze_state *state = ctx->state;
    const maze_theme *theme = &ctx->theme;
    const point at = cell_centre(event->at);
    const point player = cell_centre(state->player);
    switch (event->kind) {
    case EVENT_LEVEL_BEGAN:
    case EVENT_BACK_UP:
        effects_add_ring(all, player, 1.8f, 0.7f, theme_rgba(theme, THEME_PLAYER));
        break;
    case EVENT_BUMP:
        add_bump(all, player, at, theme_rgba(theme, THEME_WALL_HIGHLIGHT));
        break;
    case EVENT_DOOR_LOCKED:
        add_bump(all, player, at, theme_rgba(theme, THEME_DOOR_LOCKED));
        break;
    case EVENT_COIN:
        effects_add_sparks(all, at, 16, 6.5f, theme_rgba(theme, THEME_COIN));
        effects_add_ring(all, at, 0.8f, 0.3f, rgba_fade(theme_rgba(theme, THEME_COIN), 0.45f));
        effects_add_flash(all, (flash_effect){at, .life = 0.4f, .light = COIN_LIGHT, .rays = 0.9f,
                                              .colour = theme_rgba(theme, THEME_COIN)});
        add_pickup(all, at, false);
        break;
    case EVENT_KEY:
        effects_add_sparks(all, at, 40, 11, theme_rgba(theme, THEME_KEY));
        effects_add_ring(all, at, 3.4f, 0.65f, theme_rgba(theme, THEME_KEY));
        effects_add_flash(all, (flash_effect){at, .life = 0.8f, .light = {1.8f, 7}, .rays = 3.2f,
                                              .colour = theme_rgba(theme, THEME_KEY)});
        add_pickup(all, at, true);
        break;
    case EVENT_UNLOCKED:
        if (!ctx->sight.hides_door) {
            send_comet(all, player, at);
        }
        break;
    case EVENT_SHIFT:
        if (state->phase == MAZE_LOST) { // the crush has its own
            break;
        }
        effects_add_ring(all, player, mix(3.4f, SHIFT_WAVE_REACH, view_shift_light(ctx)), SHIFT_WAVE_SECONDS,
                         rgba_fade(theme_rgba(theme, THEME_SHIFT_RING), mix(0.2f, 1, view_shift_light(ctx))));
        all->shake = fmaxf(all->shake, SHIFT_SHAKE * view_shift_light(ctx));
        break;
    case EVENT_SHIELD_SAVE:
        add_shards(all, player, 18, theme_rgba(theme, THEME_SHIELD));
        effects_add_ring(all, player, 2, 0.5f, theme_rgba(theme, THEME_SHIELD));
        all->shake = SHIELD_SHAKE;
        break;
    case EVENT_CRUSH:
    case EVENT_KNOCKED_OUT:
        all->burst_in = CRUSH_SECONDS;
        all->shake = CRUSH_SHAKE;
        break;
    case EVENT_DOOR_OPENING:
        effects_add_sparks(all, player, 110, 16, theme_rgba(theme, THEME_DOOR_OPEN));
        effects_add_ring(all, player, 3.2f, 0.7f, theme_rgba(theme, THEME_DOOR_OPEN));
        effects_add_ring(all, player, 11, 1.1f, theme_rgba(theme, THEME_DOOR_OPEN));
        break;
    case EVENT_WON:
        add_fireworks(all, state, theme);
        break;
    default:
        break;
    }
}

// The open door gives off sparks, which draws the eye to it.
static void emit_door_sparks(effects *all, const maze_state *state, const maze_theme *theme, float seconds) {
    all->door_spark_due -= seconds;
    if (all->door_spark_due <= 0 && maze_door_unlocked(state)) {
        all->door_spark_due = DOOR_SPARK_INTERVAL;
        particles_burst(&all->sparks, &(burst_desc){.count = 1,
                                                    .at = cell_centre(maze_current_level(state)->door),
                                                    .scatter = 0.35f,
                                                    .angle = -TAU / 4,
                                                    .spread = 1.2f,
                                                    .speed = 1.1f,
                                                    .size = 0.06f,
                                                    .life = 1.3f,
                                                    .colour = theme_rgba(theme, THEME_DOOR_OPEN)});
    }
}

void effects_advance(effects *all, const view_context *ctx, float seconds) {
    particles_advance(&all->sparks, seconds);
    add_delayed(all, ctx, seconds);
    if (!ctx->options.reduced_motion &&
        view_sees(ctx, cell_centre(maze_current_level(ctx->state)->door), 0)) {
        emit_door_sparks(all, ctx->state, &ctx->theme, seconds);
    }
    all->shake = motion_follow(all->shake, 0, SHAKE_LAG, seconds);
    for (int i = 0; i < MOST_RINGS; i++) {
        all->rings[i].age += seconds;
    }
    for (int i = 0; i < MOST_FLASHES; i++) {
        all->flashes[i].age += seconds;
    }
    for (int i = 0; i < MOST_PICKUPS; i++) {
        all->pickups[i].age += seconds;
    }
    all->comet.age += seconds;
}

point effects_shake(const effects *all, const view_context *ctx) {
    const float reach = ctx->options.reduced_motion ? 0 : all->shake;
    return (point){reach * sinf(TAU * motion_cycle(ctx->time, 0.071f)),
                   reach * cosf(TAU * motion_cycle(ctx->time, 0.093f))};
}
