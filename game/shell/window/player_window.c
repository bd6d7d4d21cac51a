#include "game/shell/window/player_window.h"

#include "engine/base/text.h"
#include "engine/os/abilities.h"
#include "engine/os/process/quit.h"
#include "engine/os/time/clock.h"
#include "game/shell/shell_private.h"
#include "game/shell/window/screenshot.h"

enum { HELD_RATE = 60 };

static const double IDLE_WAIT = 0.08; // seconds between looks at a window that needs no drawing
static const double SAVE_DELAY = 0.3; // so that dragging a slider is one save

static void play_cues(cue_listener *self, const audio_cues *cues) {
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
    graphics_set_clock(&play->display, program, clock_seconds);
    play->host->ui.frame = play->display.frame;
    window_set_bindings(play->display.win, &program->settings.bindings);
    const window_state state = window_get_state(play->display.win);
    play->host->ui.device = state.touched ? DEVICE_POINTER : play->host->ui.device;
    draw(play, state);
    if (desc.transparent && !state.transparent) {
        notices_tell(&play->host->notices, screen_text(&play->host->context, "window.opaque"));
    }
    return true;
}

static bool open_operand(shell *host, const player_window_desc *desc) {
    const request opening = desc->opener(&host->context, desc->operand);
    shell_handle(host, opening);
    return opening.kind != REQUEST_NONE;
}

bool player_window_open(player_window *play, app *program, const shell_screens *screens,
                        const player_window_desc *desc) {
    static const char *const SHADER_FILES[] = {".vert", ".frag", ".glsl", NULL};
    app_load_settings(program);
    const settings *chosen = &program->settings;
    *play = (player_window){
        {play_cues},
        .asked = {.width = desc->width ? desc->width : DEFAULT_WIDTH,
                  .height = desc->height ? desc->height : DEFAULT_HEIGHT,
                  .scaled = !desc->width,
                  .fullscreen = desc->fullscreen || (chosen->fullscreen && !desc->width),
                  .transparent = chosen->backdrop == BACKDROP_CLEAR,
                  .no_vsync = !chosen->vsync,
                  .no_pads = desc->no_gamepad},
        .status = {desc->status_path},
        .quality_setting = chosen->quality,
        .fullscreen_setting = chosen->fullscreen,
    };
    // The files first: a mistake in them should not flash a window.
    play->host = shell_open(
        program, screens,
        &(shell_desc){
            .listener = &play->listener, .keep_files = true, .goes_online = true, .reads_chat = true});
    bool fine = play->host && (!desc->opener || open_operand(play->host, desc));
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
                &(watch_desc){storage_data_path(&program->storage, "shaders").text, NULL, 2, SHADER_FILES});
    return true;
}

void player_window_close(player_window *play) {
    if (play->host) { // before the window goes, since a driver may crash as it does
        shell_save(play->host);
        runs_end(&play->host->runs, play->host->run.session);
    }
    livesplit_close(&play->timer);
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
    if (play->quality_setting != chosen->quality) {
        play->quality_setting = chosen->quality;
        play->host->program->launch.quality = CHOSEN_AUTOMATIC;
    }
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
static bool carry_out(player_window *play, const request *asked, double now) {
    settings *chosen = &play->host->program->settings;
    window *win = play->display.win;
    switch (asked->kind) {
    case REQUEST_APPLY_SETTINGS:
        return apply_settings(play, now);
    case REQUEST_APPLY_MERGED_SETTINGS:
        play->fullscreen_setting = chosen->fullscreen;
        return apply_settings(play, now);
    case REQUEST_TOGGLE_FULLSCREEN:
        play->fullscreen_setting = window_get_state(win).fullscreen;
        chosen->fullscreen = !play->fullscreen_setting;
        return apply_settings(play, now);
    case REQUEST_SCREENSHOT:
        screenshot_take(play->host, &play->display);
        break;
    case REQUEST_COPY:
        window_set_clipboard(win, asked->text.text);
        break;
    case REQUEST_PASTE:
        window_paste(win);
        break;
    default:
        play->quitting |= asked->kind == REQUEST_QUIT;
        break;
    }
    return true;
}

// Returns false if the window was lost on the way.
static bool follow_shell(player_window *play, double now) {
    shell *host = play->host;
    for (request asked; shell_take_window_request(host, &asked);) {
        if (!carry_out(play, &asked, now)) {
            return false;
        }
    }
    const window_state state = window_get_state(play->display.win);
    if (!abilities().own_window) {
        host->program->settings.fullscreen = play->fullscreen_setting = state.fullscreen;
    }
    if (state.minimised && !host->muted) {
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
    if (screen_stack_top(&host->screens) != host->given->pad_setup &&
        window_pad_setup(win)->phase != PAD_SETUP_OFF) {
        window_stop_pad_setup(win);
    }
    shell_set_pad_setup(host, window_pad_setup(win));
    window_set_background_pads(win, !host->program->settings.pause_unfocused);
    window_set_input_mode(win, screen_stack_top(&host->screens)
                                   ? screen_stack_top(&host->screens)->mode
                                   : host->run.session->kind->presentation->mode);
    window_set_powers(win, shell_takes_powers(host));
    if (abilities().warn_before_leaving) {
        const open_screen *work = shell_work(host);
        abilities().warn_before_leaving(work && work->kind->stage->is_unsaved(work->state));
    }
}

static void poll_changes(player_window *play, double now) {
    shell_poll(play->host, now);
    if (watch_poll(&play->shader_watch, now)) {
        renderer_reload_shaders(play->display.gpu, &play->host->program->problems);
        shell_wake(play->host);
        notices_pin_problems(&play->host->notices, NOTICE_SHADERS);
    }
}

static void follow_backdrop(player_window *play) {
    const renderer_stats stats = renderer_get_stats(play->display.gpu);
    if (stats.backdrop_has_news) {
        notices_pin_problems(&play->host->notices, NOTICE_BACKDROP);
    }
    if (stats.backdrop_has_news || stats.backdrop_waits) {
        shell_wake(play->host);
    }
}

// It holds 60 frames a second, or a lower cap or display's rate: on a faster display, shadows are worth more.
static void govern_quality(player_window *play, window_state state, const limiter_desc *pace) {
    const double now = clock_seconds();
    const int rate = min_int(pace->cap_hz > 0 ? min_int(pace->cap_hz, HELD_RATE) : HELD_RATE,
                             pace->refresh_hz > 0 ? pace->refresh_hz : HELD_RATE);
    if (play->last_shown > 0 && app_quality(play->host->program) == CHOSEN_AUTOMATIC) {
        quality_governor_note(&play->governor,
                              (frame_report){now - play->last_shown, 1.0 / rate, state.width * state.height});
        play->host->automatic_quality = play->governor.quality;
    }
    play->last_shown = now;
}

static void present(player_window *play, window_state state) {
    const settings *chosen = &play->host->program->settings;
    renderer_draw(play->display.gpu, play->display.frame);
    window_swap(play->display.win);
    follow_backdrop(play);
#ifndef NDEBUG
    renderer_check(&play->host->program->problems);
#endif
    uint32_t cap = 0;
    text_read_number(settings_word(chosen, &chosen->frame_cap), UINT32_MAX, &cap);
    const limiter_desc pace = {(int)cap, state.refresh_hz, state.no_vsync};
    govern_quality(play, state, &pace);
    window_sleep(play->display.win, limiter_delay(&play->limiter, clock_seconds(), &pace));
}

// An editor with unsaved work asks first.
static void ask_to_quit(player_window *play) {
    shell *host = play->host;
    const open_screen *work = shell_work(host);
    window_stay_open(play->display.win);
    shell_handle(host, work ? work->kind->stage->ask_to_quit(work->state, &host->context)
                            : (request){REQUEST_QUIT});
}

bool player_window_frame(player_window *play) {
    shell *host = play->host;
    const bool idle = window_get_state(play->display.win).minimised || shell_is_at_rest(host);
    window_poll(play->display.win, idle ? IDLE_WAIT : 0);
    play->last_shown = idle ? 0 : play->last_shown;
    take_input(play);
    if (window_get_state(play->display.win).close_requested) {
        ask_to_quit(play);
    }

    const double now = clock_seconds();
    if (!follow_shell(play, now)) {
        return false;
    }
    poll_changes(play, now);
    const window_state state = window_get_state(play->display.win);
    host->muted = state.minimised;
    shell_advance(host, now - play->last_frame);
    play->last_frame = now;
    livesplit_update(&play->timer, &host->context, now);

    const bool drawing = !state.minimised && (state.needs_drawing || !shell_is_at_rest(host));
    if (drawing) {
        draw(play, state);
    }
    status_files_update(&play->status, host, now);
    if (drawing) {
        present(play, state);
    }
    return !play->quitting && !quit_requested();
}
