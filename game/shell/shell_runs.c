// Going from the menus into a run, and back.
#include "game/shell/shell.h"

#include "engine/os/clock.h"
#include "game/core/session/games.h"
#include "game/storage/progress/campaign.h"

#include <string.h>

void shell_play_once(shell *host, run_desc run) {
    shell_close_screens(host);
    host->unspent = host->tick_percent = 0;
    runs_begin(&host->runs, host->session, run);
}

void shell_play(shell *host, run_plan plan) {
    host->plan = plan;
    shell_play_once(host, plan.run);
}

void shell_play_level(shell *host, int level) {
    const bool carries = host->session->style.unlocks_levels;
    const run_desc run = run_desc_at(host->plan.run, level,
                                     carries ? campaign_carry_over(&host->runs, host->session, level) : 0);
    shell_play(host, (run_plan){run, host->plan.keeps_seed});
}

void shell_retry(shell *host) {
    run_desc run = host->session->style.unlocks_levels ? session_retry(host->session) : host->plan.run;
    run.seed = host->plan.keeps_seed ? host->plan.run.seed : clock_fresh_seed();
    run.rules = host->plan.keeps_seed ? host->plan.run.rules : (run_rules){0};
    run.first_level =
        min_int(run.first_level, host->session->level_count - 1); // the pack may have been edited
    shell_play_once(host, run);
}

static run_plan fresh_plan(const shell *host) {
    const bool fixed = host->steady || host->program->launch.has_seed;
    return (run_plan){fixed ? app_steady_run(host->program) : (run_desc){clock_fresh_seed()}, fixed};
}

void shell_enter_scene(shell *host, game_session *scene) {
    shell_adopt(host, scene, "");
    shell_play(host, fresh_plan(host));
}

static void show_title(shell *host) {
    shell_close_screens(host);
    shell_push(host, &TITLE_SCREEN);
    host->plan = fresh_plan(host);
    shell_attract(host);
}

void shell_attract(shell *host) {
    game_session *session = host->session;
    session_start(session, run_desc_at(host->plan.run, 0, 0));
    host->runs.course_id = runs_course_id(session);
    session->kind->presentation->attract(session,
                                         ~host->plan.run.seed); // another seed, so as to give nothing away
    session->cues = (audio_cues){0};
}

static bool is_at_home(const shell *host) {
    return strcmp(host->pack_path.text, host->home_path.text) == 0 && host->session->day == host->home_day;
}

void shell_go_to_title(shell *host) {
    runs_end(&host->runs, host->session);
    replay_file_free(&host->runs.rival);
    game_session *home = is_at_home(host)
                             ? NULL
                             : games_open_pack(&(pack_request){host->home_path.text, .day = host->home_day},
                                               &host->program->problems);
    if (home) {
        shell_adopt(host, home, host->home_path.text);
    }
    if (!game_is_scene(host->session->kind)) {
        show_title(host);
    }
}

void shell_switch_game(shell *host, const game_kind *game) {
    const bool scene = game_is_scene(game);
    const os_path path =
        scene ? path_of("") : storage_shipped_pack(&host->program->storage, game->packs->default_pack);
    game_session *session = game->simulation->open(&(pack_request){path.text}, &host->program->problems);
    if (session && scene) {
        shell_enter_scene(host, session);
    } else if (session) {
        shell_adopt(host, session, path.text);
        host->home_path = path;
        host->home_day = 0;
        show_title(host);
    }
}

void shell_go_to_levels(shell *host) {
    runs_end(&host->runs, host->session);
    show_title(host);
    shell_push_levels(host);
}

void shell_push_levels(shell *host) {
    const game_session *session = host->session;
    shell_read_saved_game(host);
    shell_push(host, session->style.dealt            ? &MODE_SCREEN
                     : session->style.unlocks_levels ? &MAP_SCREEN
                                                     : &LEVELS_SCREEN);
}

void shell_go_back(shell *host) {
    shell_pop(host);
    if (shell_top(host) == &TITLE_SCREEN && !is_at_home(host)) {
        const int chosen = host->last_chosen[host->depth];
        shell_go_to_title(host);
        host->last_chosen[host->depth] = chosen;
    }
}
