// Times the real server over loopback, on a board that is already full.
#include "engine/os/files/folders.h"
#include "engine/os/process/process.h"
#include "engine/os/time/clock.h"
#include "tools/server/catalog.h"
#include "tools/server/options.h"
#include "tools/server_bench/client.h"
#include "tools/server_bench/stock.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: labirent-server-bench DATABASE [SCORES RUNS]\n"
    "Fills a new SQLite file or an empty postgresql:// database with SCORES (100000) scores,\n"
    "sends RUNS (4000) true Klasik runs to labirent-server, and reads pages of the board.\n";

enum { SENDERS = 16, SAMPLES = 200, PAGE_ROWS = 100, MOST_SCORES = 10000000 };

typedef struct {
    const stock_run *runs;
    int port, first, count, step;
    int accepted;
    pthread_t thread;
} sender;

static void *send_runs(void *context) {
    sender *own = context;
    bench_client client;
    const bool open = client_open(&client, own->port);
    for (int i = own->first; open && i < own->count; i += own->step) {
        const stock_run *run = &own->runs[i];
        own->accepted +=
            client_call(&client, "POST", "/v1/scores", run->sender.text, buffer_span(&run->replay)) == 201;
    }
    client_close(&client);
    return NULL;
}

static bool time_submissions(int port, const stock_run *runs, int count, int connections) {
    sender senders[SENDERS];
    int started = 0, accepted = 0;
    const double began = clock_seconds();
    for (; started < connections; started++) {
        senders[started] = (sender){runs, port, started, count, connections};
        if (pthread_create(&senders[started].thread, NULL, send_runs, &senders[started]) != 0) {
            break;
        }
    }
    for (int i = 0; i < started; i++) {
        pthread_join(senders[i].thread, NULL);
        accepted += senders[i].accepted;
    }
    printf("submissions, %2d at a time: %d of %d accepted, %d a second\n", connections, accepted, count,
           (int)(accepted / (clock_seconds() - began)));
    return accepted == count;
}

static int by_size(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static bool time_page(int port, const char *route, int offset) {
    char path[96];
    snprintf(path, sizeof path, "%s?board=klasik&limit=%d&offset=%d", route, PAGE_ROWS, offset);
    int micros[SAMPLES] = {0};
    bench_client client;
    bool read = client_open(&client, port);
    for (int i = 0; read && i < SAMPLES; i++) {
        const double began = clock_seconds();
        read = client_call(&client, "GET", path, NULL, (byte_span){0}) == 200 &&
               strstr(buffer_text(&client.answer), NUMERAL(offset + PAGE_ROWS));
        micros[i] = (int)((clock_seconds() - began) * 1e6);
    }
    client_close(&client);
    qsort(micros, SAMPLES, sizeof *micros, by_size);
    printf("%s: median %s ms, 99th percentile %s ms\n", path, numeral_fixed(micros[SAMPLES / 2] / 10, 2).text,
           numeral_fixed(micros[SAMPLES * 99 / 100 - 1] / 10, 2).text);
    return read;
}

// 0 if the server ended instead.
static int wait_for_port(process *server) {
    for (; process_poll(server) == PROCESS_RUNNING; clock_sleep(0.01)) {
        const char *greeting = process_next_line(server);
        const char *colon = greeting ? strrchr(greeting, ':') : NULL;
        if (colon) {
            return (int)strtol(colon + 1, NULL, 10);
        }
    }
    fputs(process_errors(server), stderr);
    return 0;
}

static bool measure(const char *database, const stock_run *runs, int count, int scores, diag_list *problems) {
    const os_path program = path_join(path_folder(process_own_path().text).text, "labirent-server");
    const char *const arguments[] = {
        program.text, "--db", database, "--listen=127.0.0.1:0", "--address-limit=0", "--accept-machine-runs",
        NULL};
    process *server = process_start(&(process_desc){arguments, .gives_lines = true}, problems);
    const int port = server ? wait_for_port(server) : 0, alone = count / 4, last = scores + count - PAGE_ROWS;
    const bool measured = port && time_submissions(port, runs, alone, 1) &&
                          time_submissions(port, runs + alone, count - alone, SENDERS) &&
                          time_page(port, "/v1/scores", 0) && time_page(port, "/v1/scores", last / 2) &&
                          time_page(port, "/v1/scores", last) && time_page(port, "/", last);
    process_close(server);
    return measured;
}

static bool run(const char *database, int scores, int count, const lang_set *languages, diag_list *problems) {
    board_catalog *catalog =
        catalog_open(path_join(folders_data("labirent").text, "levels").text, languages, problems);
    stock_run *runs = calloc((size_t)count, sizeof *runs);
    board klasik;
    const bool ran = catalog && runs && catalog_find_board(catalog, "klasik", 0, &klasik) &&
                     stock_solve(runs, count, problems) &&
                     stock_fill(database, klasik.key, scores, runs, count, problems) &&
                     measure(database, runs, count, scores, problems);
    for (int i = 0; runs && i < count; i++) {
        buffer_free(&runs[i].replay);
    }
    free(runs);
    catalog_close(catalog);
    return ran;
}

int main(int argc, char **argv) {
    int64_t scores = 100000, count = 4000;
    const bool sized = argc == 4 && read_whole_number(argv[2], MOST_SCORES, &scores) &&
                       read_whole_number(argv[3], MOST_SCORES, &count) && scores >= PAGE_ROWS && count > 0;
    if ((argc != 2 && !sized) || argv[1][0] == '-') {
        fputs(USAGE, stderr);
        return 2;
    }
    lang_set languages = {0};
    diag_list problems = {.phrases = &languages.books[LANG_ENGLISH]};
    const bool ran =
        lang_load(&languages, &problems) && run(argv[1], (int)scores, (int)count, &languages, &problems);
    for (int i = 0; i < problems.count; i++) {
        fprintf(stderr, "%s\n", diag_line(&problems, &problems.items[i]).text);
    }
    diag_free(&problems);
    lang_free(&languages);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
