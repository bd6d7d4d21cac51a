#include "game/shell/window/player_window.h"

#include "engine/base/text.h"
#include "engine/os/abilities.h"
#include "engine/os/clock.h"
#include "engine/os/quit.h"
#include "game/shell/window/screenshot.h"

static const double IDLE_WAIT = 0.08; // seconds between looks at a window that needs no drawing
static const double SAVE_DELAY = 0.3; // so that dragging a slider is one save

static void hear(cue_listener *self, const audio_cues *cues) {
    sink_play(((player_window *)self)->speakers, cues);
}

static void draw(player_window *play, window_state state) {
    play->host->ui.density = state.density;
    play->host->ui.touched = state.touched;
    shell_label_controls(play->host, play->display.win);
    shell_draw(play->host, state.width, state.height);
}

static bool open_display(player_window *play) {
    app *program = play->host->program;
    const os_path mappings = storage_user_path(&program->storage, PAD_MAPPINGS_FILE);
    window_desc desc = play->asked;
    desc.pad_mappings = mappings.text[0] ? mappings.text : NULL;
    if (!graphics_open_window(&play->display, program, desc)) {
        return false;
    }
    play->host->ui.frame = play->display.frame;
    window_set_bindings(play->display.win, &program->settings.bindings);
    const window_state state = window_get_state(play->display.win);
    play->host->ui.device = state.touched ? DEVICE_POINTER : play->host->ui.device;
    draw(play, state);
    if (desc.transparent && !state.transparent) {
        shell_tell(play->host, shell_words(play->host, "window.opaque"));
    }
    return true;
}

bool player_window_open(player_window *play, app *program, const player_window_desc *desc) {
    static const char *const SHADER_FILES[] = {".vert", ".frag", ".glsl", NULL};
    app_load_settings(program);
    const settings *chosen = &program->settings;
    *play = (player_window){
        {hear},
        .asked = {.width = desc->width ? desc->width : DEFAULT_WIDTH,
                  .height = desc->height ? desc->height : DEFAULT_HEIGHT,
                  .scaled = !desc->width,
                  .fullscreen = desc->fullscreen || (chosen->fullscreen && !desc->width),
                  .transparent = chosen->backdrop == BACKDROP_CLEAR,
                  .no_vsync = !chosen->vsync,
                  .no_pads = desc->no_gamepad},
        .status = {desc->status_path},
        .fullscreen_setting = chosen->fullscreen,
    };
    // The files first: a mistake in them should not flash a window.
    play->host = shell_open(
        program, &(shell_desc){.listener = &play->listener, .keep_files = true, .goes_online = true});
    bool fine = play->host && (!desc->opener || desc->opener(play->host, desc->operand));
    if (fine && !desc->no_audio) {
        play->speakers = sink_open(chosen->volumes);
    }
    fine = fine && open_display(play);
    play->last_frame = clock_seconds();
    if (!fine || !status_files_update(&play->status, play->host, play->last_frame)) {
        player_window_close(play);
        return false;
    }
    watch_begin(&play->shader_watch,
                &(watch_desc){storage_data_path(&program->storage, "shaders").text, NULL, 1, SHADER_FILES});
    return true;
}

void player_window_close(player_window *play) {
    if (play->host) { // before the window goes, since a driver may crash as it does
        shell_save(play->host);
        runs_end(&play->host->runs, play->host->session);
    }
    sink_close(play->speakers);
    graphics_close(&play->display);
    shell_close(play->host); // after the window has gone, since it waits for a video that is being made
    status_files_free(&play->status);
    watch_end(&play->shader_watch);
}

static bool reopen(player_window *play) {
    const window_state state = window_get_state(play->display.win);
    play->asked.fullscreen = state.fullscreen;
    if (!state.fullscreen) {
        play->asked.width = state.screen_width;
        play->asked.height = state.screen_height;
        play->asked.scaled = false; // that size already is
    }
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        shell_input(play->host, &(input_event){INPUT_RELEASE, .action = action});
    }
    graphics_close(&play->display);
    return open_display(play);
}

static bool apply_settings(player_window *play, double now) {
    const settings *chosen = &play->host->program->settings;
    window *win = play->display.win;
    play->save_at = now + SAVE_DELAY;
    sink_set_volumes(play->speakers, chosen->volumes);
    window_set_bindings(win, &chosen->bindings);
    if (play->asked.no_vsync == chosen->vsync) {
        play->asked.no_vsync = !chosen->vsync;
        window_set_vsync(win, chosen->vsync);
    }
    if (play->fullscreen_setting != chosen->fullscreen) {
        play->fullscreen_setting = chosen->fullscreen;
        window_set_fullscreen(win, chosen->fullscreen);
    }
    if (chosen->backdrop != BACKDROP_CLEAR || play->asked.transparent) {
        return true;
    }
    play->asked.transparent = true; // a window can be given an alpha channel only as it is made
    return reopen(play);
}

// Returns false if the window was lost on the way.
static bool grant_wishes(player_window *play, double now) {
    shell *host = play->host;
    window_wishes *wishes = &host->wishes;
    if (wishes->keeps_fullscreen) {
        play->fullscreen_setting = host->program->settings.fullscreen;
    }
    if (wishes->toggle_fullscreen) {
        play->fullscreen_setting = window_get_state(play->display.win).fullscreen;
        host->program->settings.fullscreen = !play->fullscreen_setting;
    }
    if (wishes->clipboard.text[0]) {
        window_set_clipboard(play->display.win, wishes->clipboard.text);
    }
    if (wishes->paste) {
        window_paste(play->display.win);
    }
    if (wishes->screenshot) {
        screenshot_take(host, &play->display);
    }
    const bool kept = !(wishes->settings || wishes->toggle_fullscreen) || apply_settings(play, now);
    *wishes = (window_wishes){.quit = wishes->quit};
    if (!kept) {
        return false;
    }
    const window_state state = window_get_state(play->display.win);
    if (!abilities().own_window) {
        host->program->settings.fullscreen = play->fullscreen_setting = state.fullscreen;
    }
    if (state.minimised && !host->hushed) {
        shell_save(host);
    }
    if (play->save_at > 0 && now >= play->save_at) {
        app_save_settings(host->program);
        play->save_at = 0;
    }
    return !state.context_renewed || reopen(play);
}

static void take_input(player_window *play) {
    window *win = play->display.win;
    shell *host = play->host;
    for (input_event event; window_next_event(win, &event);) {
        if (event.kind == INPUT_PAD_UNMAPPED && window_pad_setup(win)->phase == PAD_SETUP_OFF) {
            window_start_pad_setup(win);
        }
        shell_input(host, &event);
    }
    if (shell_top(host) != &PAD_SETUP_SCREEN && window_pad_setup(win)->phase != PAD_SETUP_OFF) {
        window_stop_pad_setup(win);
    }
    host->pad_setup = *window_pad_setup(win);
    window_set_background_pads(win, !host->program->settings.pause_unfocused);
    window_set_input_mode(win,
                          shell_top(host) ? shell_top(host)->mode : host->session->kind->presentation->mode);
    if (abilities().warn_before_leaving) {
        const screen_stage *stage = shell_stage(host);
        abilities().warn_before_leaving(stage && stage->is_unsaved && stage->is_unsaved(host));
    }
}

static void look_outside(player_window *play, double now) {
    shell_poll(play->host, now);
    if (watch_poll(&play->shader_watch, now)) {
        renderer_reload_shaders(play->display.gpu, &play->host->program->problems);
        shell_pin_problems(play->host, NOTICE_SHADERS);
    }
}

static void present(player_window *play, window_state state) {
    const settings *chosen = &play->host->program->settings;
    renderer_draw(play->display.gpu, play->display.frame);
    window_swap(play->display.win);
#ifndef NDEBUG
    renderer_check(&play->host->program->problems);
#endif
    uint32_t cap = 0;
    text_read_number(settings_word(chosen, &chosen->frame_cap), UINT32_MAX, &cap);
    const limiter_desc pace = {(int)cap, state.refresh_hz, state.no_vsync};
    window_sleep(play->display.win, limiter_delay(&play->limiter, clock_seconds(), &pace));
}

static bool may_close(player_window *play) {
    const screen_stage *stage = shell_stage(play->host);
    window_stay_open(play->display.win);
    shell_stir(play->host);
    return !stage || !stage->may_quit || stage->may_quit(play->host);
}

bool player_window_frame(player_window *play) {
    shell *host = play->host;
    const bool idle = window_get_state(play->display.win).minimised || shell_is_at_rest(host);
    window_poll(play->display.win, idle ? IDLE_WAIT : 0);
    take_input(play);

    const double now = clock_seconds();
    if (!grant_wishes(play, now)) {
        return false;
    }
    look_outside(play, now);
    const window_state state = window_get_state(play->display.win);
    host->hushed = state.minimised;
    shell_advance(host, now - play->last_frame);
    play->last_frame = now;

    const bool drawing = !state.minimised && (state.needs_drawing || !shell_is_at_rest(host));
    if (drawing) {
        draw(play, state);
    }
    status_files_update(&play->status, host, now);
    if (drawing) {
        present(play, state);
    }
    return !(state.close_requested && may_close(play)) && !host->wishes.quit && !quit_requested();
}
