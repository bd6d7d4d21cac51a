#include "game/shell/current_run.h"

#include "engine/assets/pack_references.h"
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"
#include "game/core/session/games.h"
#include "game/storage/packs/library.h"
#include "game/storage/progress/campaign.h"
#include "game/storage/progress/progress_name.h"

#include <string.h>

enum { LONE_LEVEL_DEPTH = 2 }; // its pictures lie near it, and the folder may be someone's whole home

static void watch_pack(current_run *run) {
    const char *const *named_files = PACK_FILE_ENDINGS + 1;
    const char *path = run->pack_path.text;
    const os_path folder = path_folder(path);
    watch_desc desc = {path, .depth = PACK_MAX_DEPTH + 1, .extensions = PACK_FILE_ENDINGS};
    os_path surroundings;
    os_path manifest;
    if (pack_name_is_manifest(path)) {
        desc.path = folder.text;
    } else if (file_inspect(path).kind != FILE_FOLDER && !pack_name_is_zip(path) && path[0]) {
        surroundings = pack_surroundings(path);
        manifest = pack_manifest_path(surroundings.text);
        desc = (watch_desc){path, surroundings.text, LONE_LEVEL_DEPTH, named_files, manifest.text};
    }
    watch_begin(&run->pack_watch, &desc);
}

void current_run_adopt(current_run *run, game_session *session, const char *path) {
    if (run->session) {
        runs_end(run->runs, run->session);
        session_close(run->session);
    }
    run->session = session;
    app_configure(run->program, session);
    // A code keeps its letter from pack to pack, but a rules version belongs to one game.
    const int generation = run->plan.keeps_seed ? run->plan.run.rules.generation : 0;
    run->plan.run = (run_desc){run->plan.run.seed, .rules = {generation}};
    ui_notice_hide(&run->notices->slots[NOTICE_PACK]);
    run->pack_path = path_of(path);
    progress_select_pack(run->runs, path, session);
    watch_pack(run);
}

bool current_run_use_pack(current_run *run, const pack_request *wanted) {
    game_session *session = games_open_pack(wanted, &run->program->problems);
    if (session) {
        current_run_adopt(run, session, wanted->path);
        current_run_attract(run);
    }
    return session != NULL;
}

os_path current_run_find_art(const current_run *run, const replay *source) {
    const char *named = run->program->launch.art;
    return library_find_art(
        &run->program->storage, source,
        named ? storage_named_pack(&run->program->storage, named).text : run->pack_path.text, named != NULL);
}

bool current_run_is_at_home(const current_run *run) {
    return strcmp(run->pack_path.text, run->home_path.text) == 0 && run->session->day == run->home_day;
}

void current_run_make_home(current_run *run) {
    run->home_path = run->pack_path;
    run->home_day = run->session->day;
}

void current_run_go_home(current_run *run) {
    runs_end(run->runs, run->session);
    replay_file_free(&run->runs->rival);
    if (current_run_is_at_home(run)) {
        return;
    }
    game_session *home =
        games_open_pack(&(pack_request){run->home_path.text, .day = run->home_day}, &run->program->problems);
    if (home) {
        current_run_adopt(run, home, run->home_path.text);
    }
}

bool current_run_switch_game(current_run *run, const game_kind *game) {
    const bool scene = game_is_scene(game);
    const os_path path =
        scene ? path_of("") : storage_shipped_pack(&run->program->storage, game->packs->default_pack);
    game_session *session = game->simulation->open(&(pack_request){path.text}, &run->program->problems);
    if (!session) {
        return false;
    }
    current_run_adopt(run, session, path.text);
    if (!scene) {
        current_run_make_home(run);
    }
    return true;
}

void current_run_plan_afresh(current_run *run) {
    const bool fixed = run->steady || run->program->launch.has_seed;
    run->plan = (run_plan){fixed ? app_steady_run(run->program) : (run_desc){clock_fresh_seed()}, fixed};
}

void current_run_attract(current_run *run) {
    game_session *session = run->session;
    session_start(session, run_desc_at(run->plan.run, 0, 0));
    runs_identify_course(run->runs, session);
    // With another seed, so that it gives nothing of the coming run away.
    session->kind->presentation->attract(session, ~run->plan.run.seed);
    session->cues = (audio_cues){0};
}

run_plan current_run_plan_level(const current_run *run, int level) {
    const bool carries = run->session->style.unlocks_levels;
    const run_desc desc =
        run_desc_at(run->plan.run, level, carries ? campaign_carry_over(run->runs, run->session, level) : 0);
    return (run_plan){desc, run->plan.keeps_seed};
}

run_desc current_run_retry(const current_run *run) {
    run_desc desc = run->session->style.unlocks_levels ? session_retry(run->session) : run->plan.run;
    // Where the seed changes nothing, keeping it lets the best run race as a ghost.
    desc.seed = run->plan.keeps_seed || run->session->ignores_seed ? run->plan.run.seed : clock_fresh_seed();
    desc.rules = run->plan.keeps_seed ? run->plan.run.rules : (run_rules){0};
    desc.first_level =
        min_int(desc.first_level, run->session->level_count - 1); // the pack may have been edited
    return desc;
}

run_desc current_run_retry_seed(const current_run *run) {
    return run_desc_at(run->session->began, min_int(run->plan.run.first_level, run->session->level_count - 1),
                       run->plan.run.carry_over);
}

void current_run_play(current_run *run, run_plan plan) {
    run->plan = plan;
    runs_begin(run->runs, run->session, plan.run);
}

static void paint_preview(const ui_painter *self, int item_id, canvas *frame, rect box) {
    const game_session *session = ((const current_run *)self)->session;
    // A card that is easing out may be of another pack.
    if (item_id < session->level_count && !game_is_scene(session->kind)) {
        session->kind->presentation->draw_preview(session, item_id, frame, box);
    }
}

void current_run_open(current_run *run, game_session *session) {
    run->previews.paint = paint_preview;
    run->home_path = app_pack_path(run->program);
    run->home_day = session->day;
    current_run_adopt(run, session, game_is_scene(session->kind) ? "" : run->home_path.text);
}

void current_run_close(current_run *run) {
    watch_end(&run->pack_watch);
    session_close(run->session);
}
