// Memory over many frames, each really drawn, while games, packs, levels and sizes keep changing.
#include "engine/base/rng.h"
#include "game/cli/commands/poses.h"
#include "game/core/session/games.h"
#include "game/screens/screens.h"
#include "tools/bench/allocations.h"
#include "tools/bench/bench.h"

#include <stdio.h>

enum { FRAMES_A_SCENE = 250, FRAMES_A_SIZE = 100, SAMPLES = 10, LEAST_SIDE = 120, SIDE_RANGE = 280 };

static void change_scene(shell *host, int turn, rng *random) {
    int games = 0;
    while (games_at(games)) {
        games++;
    }
    const game_kind *game = games_at(turn % max_int(games, 1));
    shell_handle(host, (request){REQUEST_SWITCH_GAME, .text = path_of(game->name)});
    const game_packs *own = game_is_scene(game) ? &(game_packs){0} : game->packs;
    const char *const packs[] = {own->campaign_pack, own->endless_pack, NULL};
    const char *pack = packs[rng_below(random, COUNT_OF(packs))];
    if (pack) {
        shell_handle(host, (request){REQUEST_BROWSE_PACK, .text = storage_shipped_pack(
                                                              &shell_context(host)->program->storage, pack)});
        shell_handle(host,
                     (request){REQUEST_PLAY_LEVEL,
                               .number = rng_below(random, shell_context(host)->run->session->level_count)});
        return;
    }
    int screens = 0;
    while (game->presentation->poses[screens]) {
        screens++;
    }
    poses_show(host, game->presentation->poses[rng_below(random, screens)]);
}

bool bench_soak(app *program, int frames) {
    graphics studio;
    if (!graphics_open_offscreen(&studio, program)) {
        return false;
    }
    shell *host = shell_open(program, &SCREENS, &(shell_desc){.frame = studio.frame, .steady = true});
    rng random = rng_seeded(1, 0);
    capture picture = {0};
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    json_int(&json, "frames", frames);
    json_open_array(&json, "peak_memory_mb"); // after each tenth
    bool ok = host != NULL;
    for (int frame = 0, width = 0, height = 0; ok && frame < frames; frame++) {
        if (frame % FRAMES_A_SCENE == 0) {
            change_scene(host, frame / FRAMES_A_SCENE, &random);
        }
        if (frame % FRAMES_A_SIZE == 0) {
            width = LEAST_SIDE + rng_below(&random, SIDE_RANGE);
            height = LEAST_SIDE + rng_below(&random, SIDE_RANGE);
        }
        shell_advance(host, 1.0 / 60);
        shell_draw(host, width, height);
        ok = renderer_capture(studio.gpu, studio.frame, &picture, &program->problems);
        if ((frame + 1) % max_int(1, frames / SAMPLES) == 0) {
            json_ratio(&json, NULL, peak_kilobytes(), 1024);
        }
    }
    json_close_array(&json);
    json_close_object(&json);
    if (ok) {
        puts(buffer_text(&text));
    }
    buffer_free(&text);
    capture_free(&picture);
    shell_close(host);
    graphics_close(&studio);
    return ok;
}
