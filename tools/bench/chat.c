// Av with a chat that is silent for a minute and then sends 1,000 messages a second for a minute, through a
// file. It runs in real time, and times all of a frame but the renderer's work, which chat does not reach.
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"
#include "game/maze/session/session.h"
#include "game/screens/screens.h"
#include "tools/bench/allocations.h"
#include "tools/bench/timing.h"

#include <stdio.h>
#include <stdlib.h>

enum { PART_FRAMES = 20 * FRAME_RATE, QUIET_PARTS = 3, PARTS = 6, MESSAGES_A_SECOND = 1000, VIEWERS = 40000 };

typedef struct {
    shell *host;
    graphics studio;
    FILE *lines;
    int64_t busy_frames, sent;
} chat_bench;

static void send_messages(chat_bench *bench) {
    static const char *const TEXTS[] = {"1", "2", "3 haydi", "!odun", "that was close, look out behind you"};
    for (bench->busy_frames++; bench->sent < bench->busy_frames * MESSAGES_A_SECOND / FRAME_RATE;
         bench->sent++) {
        fprintf(bench->lines, "İzleyici%d: %s\n", (int)(bench->sent % VIEWERS),
                TEXTS[bench->sent % COUNT_OF(TEXTS)]);
    }
    fflush(bench->lines);
}

static double time_frame(chat_bench *bench) {
    maze_session_autoplay(maze_session_of(shell_context(bench->host)->run->session)); // one of the two ticks
    const double start = clock_seconds();
    shell_poll(bench->host, start);
    shell_advance(bench->host, 1.0 / TICKS_PER_SECOND);
    shell_draw(bench->host, DEFAULT_WIDTH, DEFAULT_HEIGHT);
    return clock_seconds() - start;
}

static void run_part(chat_bench *bench, bool is_busy, json_writer *json) {
    static double times[PART_FRAMES];
    const long allocations_before = allocations_so_far();
    const double start = clock_seconds();
    for (int i = 0; i < PART_FRAMES; i++) {
        if (is_busy) {
            send_messages(bench);
        }
        times[i] = time_frame(bench);
        clock_sleep(fmax(start + (i + 1.0) / FRAME_RATE - clock_seconds(), 0));
    }
    const long allocations = allocations_so_far() - allocations_before;
    json_open_object(json, NULL);
    json_int(json, "sent", bench->sent);
    json_int(json, "read", shell_context(bench->host)->chat->status.messages);
    timing_write_percentile(json, "median_ms", times, PART_FRAMES, 50);
    timing_write_percentile(json, "p99_ms", times, PART_FRAMES, 99);
    json_int(json, "allocations", allocations);
    json_int(json, "peak_kb", peak_kilobytes());
    json_close_object(json);
}

static void run_parts(chat_bench *bench) {
    buffer text = {0};
    json_writer json = {&text};
    shell_handle(bench->host, (request){REQUEST_PLAY_LEVEL});
    json_open_array(&json, NULL);
    for (int part = 0; part < PARTS; part++) {
        run_part(bench, part >= QUIET_PARTS, &json);
    }
    json_close_array(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

bool bench_chat(app *program) {
    chat_bench bench = {0};
    os_path folder;
    if (!bench_make_temporary_folder(&folder, &program->problems)) {
        return false;
    }
    const os_path path = path_join(folder.text, "chat.txt");
    const os_path source = path_with_suffix("file:", path.text);
    program->launch = (launch_desc){.pack = "av", .chat = source.text};
    bench.lines = fopen(path.text, "wb");
    if (bench.lines && graphics_open_offscreen(&bench.studio, program)) {
        bench.host =
            shell_open(program, &SCREENS,
                       &(shell_desc){.frame = bench.studio.frame, .steady = true, .reads_chat = true});
        if (bench.host) {
            run_parts(&bench);
        }
        shell_close(bench.host);
        graphics_close(&bench.studio);
    }
    if (bench.lines) {
        fclose(bench.lines);
    }
    program->launch.chat = NULL;
    remove(path.text);
    remove(folder.text);
    return bench.host != NULL;
}
