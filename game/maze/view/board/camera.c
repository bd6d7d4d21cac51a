#include "game/maze/view/board/camera.h"

void camera_place(camera *cam, point at) {
    *cam = (camera){.focus = {at}};
}

static point within_board(point at, point reach, const grid *board) {
    const point size = {(float)board->width, (float)board->height};
    reach = (point){fminf(reach.x, size.x / 2), fminf(reach.y, size.y / 2)};
    return (point){clamp(at.x, reach.x, size.x - reach.x), clamp(at.y, reach.y, size.y - reach.y)};
}

void camera_advance(camera *cam, const grid *board, point player, float seconds) {
    // The goal is clamped, so that the camera eases into an edge instead of striking it.
    spring_follow(&cam->focus, within_board(player, cam->reach, board), CAMERA_LAG, seconds);
    const point slack = {fmaxf(cam->reach.x - CAMERA_MARGIN, 0), fmaxf(cam->reach.y - CAMERA_MARGIN, 0)};
    const point near = {clamp(cam->focus.at.x, player.x - slack.x, player.x + slack.x),
                        clamp(cam->focus.at.y, player.y - slack.y, player.y + slack.y)};
    cam->focus.at = within_board(near, cam->reach, board);
}

// Pixels to one of style.h's.
static float unit_of(const view_options *options) {
    return fmaxf(LEAST_UNIT * fmaxf(1, options->density),
                 fminf(options->area.width, options->area.height) / 720);
}

static bool is_legible(const grid *board, float size, const view_options *options) {
    return size >= LEAST_CELL * unit_of(options) || max_int(board->width, board->height) <= ALWAYS_WHOLE_SIDE;
}

float camera_aspect(const grid *board, const view_options *options) {
    const rect area = options->area;
    const float columns = (float)board->width;
    const float rows = (float)board->height;
    if (is_legible(board, BOARD_SHARE * fminf(area.width / columns, area.height / rows), options)) {
        return columns / rows;
    }
    const float size = FOLLOWED_CELL * unit_of(options);
    const float height = fminf(rows * size, area.height * BOARD_SHARE);
    const float aspect = fminf(columns * size, area.width) / height;
    return height < rows * size ? clamp(aspect, fminf(columns / rows, 0.9f), WIDEST_FOLLOWED_WINDOW) : aspect;
}

bool camera_shows_whole(const grid *board, rect room, const view_options *options) {
    return is_legible(board, fminf(room.width / (float)board->width, room.height / (float)board->height),
                      options);
}

static float cell_size(const grid *board, rect room, const view_options *options) {
    const float across = room.width / (float)board->width;
    const float down = room.height / (float)board->height;
    const float unit = unit_of(options);
    if (camera_shows_whole(board, room, options)) {
        return fminf(fminf(across, down), LARGEST_CELL * unit);
    }
    // Where one way fits, the camera moves only the other way.
    const float one_way = fmaxf(across, down);
    return one_way >= LEAST_CELL * unit ? fminf(one_way, CORRIDOR_CELL * unit) : FOLLOWED_CELL * unit;
}

void camera_aim(camera *cam, view_context *ctx, rect room, const view_options *options) {
    const grid *board = &ctx->state->walls.now;
    ctx->size = fmaxf(1, floorf(cell_size(board, room, options)));
    const point whole = {(float)board->width * ctx->size, (float)board->height * ctx->size};
    point shown = {clamp(room.width, 1, whole.x), clamp(room.height, 1, whole.y)};
    if (shown.x < whole.x && shown.y < whole.y) {
        shown.x = fminf(shown.x, shown.y * WIDEST_FOLLOWED_WINDOW);
    }
    ctx->window = rect_snap(rect_around(rect_centre(room), shown.x, shown.y));
    cam->reach = (point){ctx->window.width / ctx->size / 2, ctx->window.height / ctx->size / 2};
    cam->focus.at = within_board(cam->focus.at, cam->reach, board);
    // Between whole pixels the tiles' fine lines would shimmer.
    ctx->origin = (point){ctx->window.x - roundf((cam->focus.at.x - cam->reach.x) * ctx->size),
                          ctx->window.y - roundf((cam->focus.at.y - cam->reach.y) * ctx->size)};
}
