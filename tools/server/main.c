#include "engine/os/files/folders.h"
#include "engine/os/process/quit.h"
#include "engine/os/time/clock.h"
#include "tools/server/db/scores.h"
#include "tools/server/options.h"
#include "tools/server/web/http.h"
#include "tools/server/web/listener.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2, MINUTE = 60, HOUR = 60 * 60 };

static void print_problems(diag_list *problems) {
    for (int i = 0; i < problems->count; i++) {
        fprintf(stderr, "%s\n", diag_line(problems, &problems->items[i]).text);
    }
    diag_free(problems);
}

static bool listen_until_stopped(const service *server, const server_options *options, diag_list *problems) {
    listener opened;
    http_server http = {server, options->proxy_header};
    if (!listener_open(options->listen, &opened, problems)) {
        return false;
    }
    quit_watch();
    if (!http_start(&http, opened.socket)) {
        return DIAG_FAIL(problems, NOWHERE, "server.not_listening", options->listen, "libmicrohttpd");
    }
    print_problems(problems);
    puts(PHRASE(problems->phrases, "server.listening", opened.url).text);
    fflush(stdout);
    while (!quit_requested()) {
        http_poll_deadlines(&http);
        clock_sleep(0.05);
    }
    http_stop(&http);
    return true;
}

static bool serve(const server_options *options, const lang_set *languages, diag_list *problems) {
    const os_path data = folders_data("labirent");
    service server = {
        .languages = languages,
        .language = options->language,
        .accepts_machine_runs = options->accept_machine_runs,
        .data_folder = data.text,
        .catalog = catalog_open(path_join(data.text, "levels").text, languages, problems),
        .by_address = rate_limiter_create(options->address_limit, MINUTE),
        .by_token = rate_limiter_create(options->token_limit, MINUTE),
        .signups = rate_limiter_create(options->signup_limit, HOUR),
    };
    server.database = server.catalog ? pool_open(options->database, problems) : NULL;
    const bool limits = server.by_address && server.by_token && server.signups;
    const bool served = server.database && (limits || DIAG_FAIL(problems, NOWHERE, "diag.no_memory")) &&
                        listen_until_stopped(&server, options, problems);
    rate_limiter_destroy(server.signups);
    rate_limiter_destroy(server.by_token);
    rate_limiter_destroy(server.by_address);
    pool_close(server.database);
    catalog_close(server.catalog);
    return served;
}

typedef struct {
    int64_t player;
    bool found;
} removal;

static void remove_scores(db *link, void *context) {
    removal *asked = context;
    scores_remove_player(link, asked->player);
    asked->found = players_remove(link, asked->player);
}

static bool remove_player(const server_options *options, diag_list *problems) {
    removal asked = {options->remove_player};
    db_pool *database = pool_open(options->database, problems);
    const bool removed =
        database && pool_write(database, remove_scores, &asked) &&
        (asked.found || DIAG_FAIL(problems, NOWHERE, "server.no_such_player", NUMERAL(asked.player)));
    pool_close(database);
    if (removed) {
        puts(PHRASE(problems->phrases, "server.removed", NUMERAL(asked.player)).text);
    }
    return removed;
}

static int run(char *const *words, const lang_set *languages, diag_list *problems) {
    server_options options;
    if (!server_options_read(words, languages, &options, problems)) {
        DIAG_FAIL(problems, NOWHERE, "server.see_help");
        return EXIT_USAGE;
    }
    if (options.help || options.version) {
        puts(options.help ? phrase_text(problems->phrases, "server.usage")
                          : "labirent-server " LABIRENT_VERSION);
        return EXIT_SUCCESS;
    }
    const bool done =
        options.remove_player >= 0 ? remove_player(&options, problems) : serve(&options, languages, problems);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); // so that a limit on file size fails the write, as a full disk does
    lang_set languages = {0};
    diag_list problems = {0};
    const int status =
        lang_load(&languages, &problems) ? run(argv + (argc > 0), &languages, &problems) : EXIT_FAILURE;
    print_problems(&problems);
    lang_free(&languages);
    return status;
}
