// Memory over many frames, each really drawn, while games, packs, levels and sizes keep changing. Chat comes
// from a file all the while, and a pack's script and shader are edited as it is played.
#include "engine/base/rng.h"
#include "engine/os/files/file.h"
#include "engine/os/process/process.h"
#include "game/cli/commands/poses.h"
#include "game/core/session/games.h"
#include "game/maze/session/session.h"
#include "game/screens/screens.h"
#include "tools/bench/allocations.h"
#include "tools/bench/bench.h"

#include <malloc.h>
#include <stdio.h>
#include <string.h>

enum { FRAMES_A_SCENE = 250, FRAMES_A_SIZE = 100, FRAMES_AN_EDIT = 125, FRAMES_ON_A_CARD = 40, SAMPLES = 10 };
enum { RATE = 60, LEAST_SIDE = 120, SIDE_RANGE = 280, MESSAGES_A_FRAME = 4 };

typedef struct {
    app *program;
    graphics studio;
    shell *host;
    rng random;
    FILE *chat;
    os_path own_pack;
    int edits, sent;
    bool is_editing, is_played; // in this scene
    // What it has been through, for the report.
    int scripted_frames, av_frames, sonsuz_frames, ballot_frames, shader_changes, reloads;
} soak;

static game_session *session_of(const soak *run) {
    return shell_context(run->host)->run->session;
}

static bool write_own(soak *run, const char *name, const char *text) {
    return file_write_with_folder(path_join(run->own_pack.text, name).text,
                                  (byte_span){(const uint8_t *)text, strlen(text)}, FILE_QUICK,
                                  &run->program->problems);
}

// No two edits give the same script or the same shader, so no cache can hide a leak.
static bool edit_own_pack(soak *run) {
    char lua[128], glsl[256];
    run->edits++;
    snprintf(lua, sizeof lua, "function on_tick()\n  state.sum = (state.sum + %d) %% 1000\nend\n",
             run->edits);
    snprintf(glsl, sizeof glsl,
             "void mainImage(out vec4 colour, in vec2 at) {\n"
             "    colour = vec4(0.1 + 0.05 * sin(at.xyx / %d.0 + iTime), 1.0);\n}\n",
             run->edits + 20);
    return write_own(run, "sum.lua", lua) && write_own(run, "waves.glsl", glsl);
}

static void play_pack(soak *run, os_path pack) {
    shell_handle(run->host, (request){REQUEST_BROWSE_PACK, .text = pack});
    shell_handle(run->host, (request){REQUEST_PLAY_LEVEL,
                                      .number = rng_below(&run->random, session_of(run)->level_count)});
    run->is_played = true;
}

static void show_any_pose(soak *run, const game_kind *game) {
    shell_handle(run->host, (request){REQUEST_SWITCH_GAME, .text = path_of(game->name)});
    int poses = 0;
    while (game->presentation->poses[poses]) {
        poses++;
    }
    poses_show(run->host, game->presentation->poses[rng_below(&run->random, poses)]);
}

// A round has each of the maze's packs, the one that is edited, and a pose of each game.
static void change_scene(soak *run, int turn) {
    static const char *const PACKS[] = {"av", "sonsuz", "seruven", "ornekler"};
    const int place = turn % (COUNT_OF(PACKS) + 1 + games_index(NULL));
    run->is_editing = place == COUNT_OF(PACKS);
    run->is_played = false;
    if (place > COUNT_OF(PACKS)) {
        show_any_pose(run, games_at(place - COUNT_OF(PACKS) - 1));
        return;
    }
    shell_handle(run->host, (request){REQUEST_SWITCH_GAME, .text = path_of(MAZE_GAME.name)});
    play_pack(run,
              run->is_editing ? run->own_pack : storage_shipped_pack(&run->program->storage, PACKS[place]));
    if (session_of(run)->style.dealt) { // so short a visit would come to neither
        poses_show(run->host, rng_below(&run->random, 2) ? "rest" : "boss");
    }
}

// Every message is from a viewer who has not been heard before.
static void send_chat(soak *run) {
    static const char *const TEXTS[] = {"1", "2", "3 haydi", "!odun", "that was close"};
    for (int i = 0; i < MESSAGES_A_FRAME; i++, run->sent++) {
        fprintf(run->chat, "İzleyici%d: %s\n", run->sent, TEXTS[run->sent % COUNT_OF(TEXTS)]);
    }
    fflush(run->chat);
}

static void play(soak *run, int frame) {
    if (!shell_context(run->host)->card_view->showing) {
        maze_pose_tick(maze_session_of(session_of(run)));
    } else if (frame % FRAMES_ON_A_CARD == FRAMES_ON_A_CARD - 1) {
        shell_input(run->host, &(input_event){INPUT_PRESS, DEVICE_KEYBOARD, ACTION_CONFIRM});
        shell_input(run->host, &(input_event){INPUT_RELEASE, DEVICE_KEYBOARD, ACTION_CONFIRM});
    }
}

static void count_frame(soak *run) {
    const game_session *session = session_of(run);
    if (session->kind == &MAZE_GAME) {
        run->scripted_frames += maze_current_level(&maze_session_of_const(session)->state)->program != NULL;
    }
    run->av_frames += session->kind == &MAZE_GAME && session->style.record == RECORD_SCORE;
    run->sonsuz_frames += session->style.dealt;
    run->ballot_frames += session->vote.stage == VOTE_IS_OPEN;
    run->shader_changes += renderer_get_stats(run->studio.gpu).backdrop_has_news;
}

static bool advance(soak *run, int frame) {
    if (frame % FRAMES_A_SCENE == 0) {
        change_scene(run, frame / FRAMES_A_SCENE);
    }
    if (run->is_played && session_of(run)->kind == &MAZE_GAME) {
        play(run, frame);
    }
    send_chat(run);
    const uint64_t look = session_of(run)->look_id;
    shell_poll(run->host, (double)frame / RATE);
    run->reloads += session_of(run)->look_id != look;
    shell_advance(run->host, 1.0 / RATE);
    return !run->is_editing || frame % FRAMES_AN_EDIT != 0 || edit_own_pack(run);
}

static void report(const soak *run, json_writer *json) {
    json_int(json, "scripted_frames", run->scripted_frames);
    json_int(json, "av_frames", run->av_frames);
    json_int(json, "sonsuz_frames", run->sonsuz_frames);
    json_int(json, "ballot_frames", run->ballot_frames);
    json_int(json, "reloads", run->reloads);
    json_int(json, "shader_changes", run->shader_changes);
    json_int(json, "chat_messages", shell_context(run->host)->chat->status.messages);
}

static int64_t heap_bytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (int64_t)(heap.uordblks + heap.hblkhd);
}

// For each tenth it gives the least heap that any scene ended with, in which a small leak shows long before
// it moves the peak.
static bool draw_frames(soak *run, int frames) {
    capture picture = {0};
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    json_int(&json, "frames", frames);
    json_open_array(&json, "tenths");
    int64_t least_heap = INT64_MAX;
    bool ok = true;
    for (int frame = 0, width = 0, height = 0; ok && frame < frames; frame++) {
        if (frame % FRAMES_A_SIZE == 0) {
            width = LEAST_SIDE + rng_below(&run->random, SIDE_RANGE);
            height = LEAST_SIDE + rng_below(&run->random, SIDE_RANGE);
        }
        ok = advance(run, frame);
        shell_draw(run->host, width, height);
        ok = ok && renderer_capture(run->studio.gpu, run->studio.frame, &picture, &run->program->problems);
        count_frame(run);
        const bool ends_tenth = (frame + 1) % max_int(1, frames / SAMPLES) == 0;
        if (ends_tenth || (frame + 1) % FRAMES_A_SCENE == 0) {
            const int64_t heap = heap_bytes();
            least_heap = heap < least_heap ? heap : least_heap;
        }
        if (ends_tenth) {
            json_open_object(&json, NULL);
            json_ratio(&json, "peak_mb", peak_kilobytes(), 1024);
            json_ratio(&json, "least_heap_mb", least_heap, 1 << 20);
            json_close_object(&json);
            least_heap = INT64_MAX;
        }
    }
    json_close_array(&json);
    report(run, &json);
    json_close_object(&json);
    if (ok) {
        puts(buffer_text(&text));
    }
    buffer_free(&text);
    capture_free(&picture);
    return ok;
}

static bool open_and_run(soak *run, int frames) {
    if (!write_own(run, "pack.ini", "[pack]\nformat = 1\n") ||
        !write_own(run, "01.ini",
                   "[level]\nformat = 1\nscript = sum.lua\n[theme]\nbackground_shader = waves.glsl\n") ||
        !edit_own_pack(run) || !graphics_open_offscreen(&run->studio, run->program)) {
        return false;
    }
    const shell_desc desc = {run->studio.frame, .steady = true, .keep_files = true, .reads_chat = true};
    run->host = shell_open(run->program, &SCREENS, &desc);
    const bool ok = run->host && draw_frames(run, frames);
    shell_close(run->host);
    graphics_close(&run->studio);
    return ok;
}

bool bench_soak(app *program, int frames) {
    os_path *folder = &program->storage.user;
    if (!bench_make_temporary_folder(folder, &program->problems)) {
        return false;
    }
    const os_path chat = path_join(folder->text, "chat.txt");
    const os_path source = path_with_suffix("file:", chat.text);
    program->launch.chat = source.text;
    // The game tries each new shader in a child process.
    program->executable = path_join(path_folder(process_own_path().text).text, "labirent");
    soak run = {program, .random = rng_seeded(1, 0), fopen(chat.text, "wb"),
                path_join(folder->text, "edited")};
    const bool ok = run.chat && open_and_run(&run, frames);
    if (run.chat) {
        fclose(run.chat);
    }
    program->launch.chat = NULL;
    bench_remove_temporary_folder(folder->text);
    return ok;
}
