// One frame of the shell: time passes, and the picture and the status are made.
#include "game/shell/shell_private.h"

#include "engine/ui/cards/card_layout.h"
#include "engine/ui/cards/poster.h"
#include "engine/ui/style.h"
#include "game/shell/run_panel.h"
#include "game/shell/stream_layout.h"
#include "game/storage/progress/rewards.h"

static const double LONGEST_FRAME = 0.1; // seconds; so that nobody is crushed while dragging the window

static const float SCENE_OVERLAP = 1.12f;                // the ground of a scene may run on under a card
static const float REST_IN_PAUSE = 1, REST_ON_CARD = 12; // seconds of stillness

// The stage of the screen on top, or NULL. One that another screen covers stands still.
static const screen_stage *live_stage(const shell *host) {
    const screen *top = screen_stack_top(&host->screens);
    return top ? top->stage : NULL;
}

// Of the game's ticks against real time.
static int speed_percent(const shell *host) {
    const screen_stage *live = live_stage(host);
    if (screen_stack_staged(&host->screens)) {
        return live && live->speed_percent ? live->speed_percent(shell_top_state(host), &host->context) : 0;
    }
    if (host->screens.depth > 0) {
        return shell_at_title(host) ? 100 : 0;
    }
    return game_is_scene(host->run.session->kind)
               ? 100
               : host->program->settings.speed_percent * max_int(1, host->run.session->pace);
}

static void tick(shell *host) {
    if (live_stage(host)) {
        live_stage(host)->tick(shell_top_state(host));
        return;
    }
    run_notes *notes = &host->runs.notes;
    if (session_clock_runs(host->run.session)) {
        notes->speed_percent = min_int(notes->speed_percent, host->program->settings.speed_percent);
    }
    session_tick(host->run.session);
}

static void run_step(shell *host) {
    const int speed = speed_percent(host);
    for (host->clock.tick_percent += speed; host->clock.tick_percent >= 100;
         host->clock.tick_percent -= 100) {
        tick(host);
    }
    game_session *session = shell_shown(host);
    if (audience_step(host->chat, host->run.session, host->screens.depth == 0, session)) {
        shell_wake(host);
    }
    const bool at_title = session == host->run.session && shell_at_title(host);
    const audio_context playing = at_title ? AUDIO_AT_TITLE : speed > 0 ? AUDIO_IN_PLAY : AUDIO_PAUSED;
    if (host->behind.scene) {
        backdrop_tick(&host->behind, host->muted ? AUDIO_MUTED : playing, &session->cues);
    }
    if (host->listener) {
        session->game_music_only = host->program->settings.game_music_only;
        session->kind->presentation->sound(session, host->muted ? AUDIO_MUTED : playing, speed);
        host->listener->on_cues(host->listener, &session->cues);
    }
    session->cues = (audio_cues){0};
}

void shell_advance(shell *host, double seconds) {
    seconds = fmin(seconds, LONGEST_FRAME);
    shell_repeat_input(host, (float)seconds);
    host->clock.unspent_steps += seconds * TICKS_PER_SECOND;
    const int steps = (int)(host->clock.unspent_steps + 1e-6); // 1/60 s is two, whatever the rounding
    host->clock.unspent_steps -= steps;
    for (int i = 0; i < steps; i++) {
        run_step(host);
    }
    if (speed_percent(host) > 0 && !host->card_view.showing) {
        shell_wake(host);
    }
    session_flush_console(shell_shown(host), app_phrases(host->program));
    runs_follow(&host->runs, host->run.session);
    shell_advance_retry(host, (float)seconds);
    shell_handle(host, NO_REQUEST); // for what the game has asked
    shell_animate(host, (float)seconds);
}

static render_quality quality_of(const shell *host) {
    const quality_choice chosen = app_quality(host->program);
    return chosen == CHOSEN_AUTOMATIC ? host->automatic_quality
           : chosen == CHOSEN_LOW     ? QUALITY_LOW
                                      : QUALITY_HIGH;
}

static view_options look_of(const shell *host) {
    const settings *chosen = &host->program->settings;
    const bool watching = shell_watched(host) != NULL;
    const bool uses_pointer = host->ui.device == DEVICE_POINTER; // and cannot play without the buttons
    const bool at_title = shell_at_title(host) && !screen_stack_staged(&host->screens);
    const int stars = rewards_stars(&host->runs.progress);
    return (view_options){
        .glow_change_percent = chosen->glow_percent - 100,
        .quality = quality_of(host),
        .palette = (view_palette)chosen->palette,
        .trail =
            chosen->trail <= rewards_count(REWARD_TRAIL, stars) ? (view_trail)chosen->trail : TRAIL_COMET,
        .trophies = rewards_count(REWARD_TROPHY, stars),
        .reduced_motion = chosen->reduced_motion,
        .reduced_flashes = chosen->reduced_flashes,
        .buttons_hidden =
            watching || !chosen->direction_buttons || (stream_is_on_air(chosen) && !uses_pointer),
        .prompts_hidden = watching || stream_is_on_air(chosen),
        .watching = watching,
        .offers_retry = shell_offers_retry(host),
        .density = host->ui.density,
        .board_only = at_title,
        .names = at_title || watching ? NULL : audience_names(host->chat),
        .area = at_title ? ui_poster_world(&host->ui) : host->ui.area,
    };
}

void shell_animate(shell *host, float seconds) {
    shell_refresh_card(host);
    host->still_seconds += seconds;
    host->devices.idle_seconds += seconds;
    host->ui.time += (double)seconds;
    game_session *session = shell_shown(host);
    session->look = look_of(host);
    const float pace = (float)speed_percent(host) / 100;
    const float between =
        saturate((float)host->clock.tick_percent / 100 + (float)host->clock.unspent_steps * pace);
    session->kind->presentation->animate(session, between, seconds * fmaxf(pace, 1));
    backdrop_advance(&host->behind, host->program, session, seconds);
    strip_advance(&host->strip, host->chat, session, seconds);
    ui_input_display_advance(&host->input_display, &host->ui, seconds);
    ui_card_view_advance(&host->card_view, seconds);
    for (int i = 0; i < NOTICE_COUNT; i++) {
        if (ui_notice_advance(&host->notices.slots[i], seconds)) {
            shell_wake(host);
        }
    }
}

bool shell_is_at_rest(const shell *host) {
    if (host->held.repeating != ACTION_COUNT || (host->behind.scene && host->screens.depth == 0)) {
        return false;
    }
    const bool on_game_card = host->screens.depth == 0 && host->card_view.showing;
    return speed_percent(host) == 0 ? host->still_seconds > REST_IN_PAUSE
                                    : on_game_card && host->still_seconds > REST_ON_CARD;
}

// A card that the notices would cover moves up, or shrinks.
static void make_room_for_notices(shell *host) {
    ui_context *ui = &host->ui;
    float height = 0;
    for (int i = 0; i < NOTICE_COUNT; i++) {
        height += ui_notice_height(&host->notices.slots[i], ui);
    }
    if (height > 0 && host->card_view.showing &&
        rect_bottom(ui_card_view_settle(&host->card_view, ui)->box) >
            rect_bottom(ui->area) - height - 2 * UI_MARGIN * ui->scale) {
        ui->area.height -= fminf(height, ui->area.height / 2);
    }
}

// What a card at the foot leaves of the area.
static rect room_above_card(shell *host) {
    rect room = host->ui.area;
    if (host->card_view.showing && ui_card_view_card(&host->card_view)->desc.at_foot) {
        const float top = ui_card_view_settle(&host->card_view, &host->ui)->box.y;
        room.height = fmaxf(SCENE_OVERLAP * (top - room.y), room.height / 3);
    }
    return room;
}

static void make_way_for_card(shell *host, view_options *look) {
    if (host->card_view.showing && ui_card_view_card(&host->card_view)->desc.lean) {
        look->beside_card = ui_card_room_beside(ui_card_view_settle(&host->card_view, &host->ui), &host->ui);
        look->card_age = host->card_view.age;
    }
}

void shell_draw(shell *host, int width, int height) {
    const settings *chosen = &host->program->settings;
    ui_context *ui = &host->ui;
    ui->frame->background = stream_background(chosen);
    canvas_begin(ui->frame, width, height);
    ui->frame->quality = quality_of(host);
    ui->size_percent = chosen->ui_percent;
    ui->reduced_motion = chosen->reduced_motion;
    ui->reduced_flashes = chosen->reduced_flashes;
    ui_begin(ui);
    const open_screen *staged = screen_stack_staged(&host->screens);
    const screen_stage *stage = staged ? staged->kind->stage : NULL;
    const rect room = stage && stage->room ? stage->room(staged->state, &host->context) : ui->frame->bounds;
    const stream_places places = game_is_scene(shell_shown(host)->kind)
                                     ? (stream_places){room}
                                     : stream_place(chosen, room, ui->scale);
    const bool has_bar = stage && stage == live_stage(host) && stage->draw_bar;
    ui->area = places.game;
    ui->area.height -= has_bar ? stage->bar_height(staged->state, ui) : 0;
    const rect above_bar = ui->area;
    const rect strip_room = strip_place(&host->strip, ui);

    shell_refresh_card(host);
    ui->frame->veil = host->card_view.veil;
    game_session *session = shell_shown(host);
    session->look = look_of(host);
    make_way_for_card(host, &session->look);
    if ((!stage || stage->session) && host->behind.scene) {
        view_options look = session->look;
        look.area = room_above_card(host);
        backdrop_draw(&host->behind, ui, look);
    } else if (!stage || stage->session) {
        session->kind->presentation->draw(session, ui);
        shell_draw_retry(host);
    }
    if ((!stage || stage->session) && !rect_is_empty(places.panel)) {
        run_panel_draw(host, places.panel);
    }
    if (stage && stage->draw_world) {
        stage->draw_world(staged->state, &host->context);
    }
    strip_draw(&host->strip, host->chat, strip_room);
    strip_draw_trouble(host->chat);
    // An editor has a row of prompts along the foot. In portrait its brushes lie just above, and matter more.
    const bool has_prompts =
        stage && stage->holds_work && !host->card_view.showing && ui->area.width > ui->area.height;
    float bottom = rect_bottom(ui->area) - (has_prompts ? ui_pixels(ui, UI_PROMPT_HEIGHT + UI_MARGIN) : 0);
    make_room_for_notices(host);
    ui_card_view_draw(&host->card_view, ui);
    if (has_bar) {
        ui->area = above_bar; // the strip and the notices have taken from it
        stage->draw_bar(staged->state, &host->context);
    }
    for (int i = 0; i < NOTICE_COUNT; i++) {
        ui_notice_draw(&host->notices.slots[i], ui, &bottom);
    }
}

static void report_interface(const shell *host, json_writer *json) {
    const ui_card *card = ui_card_view_card(&host->card_view);
    const ui_item *focus = ui_card_view_focus(&host->card_view);
    json_text(json, "screen",
              screen_stack_top(&host->screens) ? screen_stack_top(&host->screens)->name
              : card                           ? card->desc.name
                                               : NULL);
    json_text(json, "focus", focus ? focus->target : NULL);
    json_open_array(json, "notices");
    for (int i = 0; i < NOTICE_COUNT; i++) {
        if (ui_notice_is_up(&host->notices.slots[i])) {
            json_text(json, NULL, host->notices.slots[i].text.text);
        }
    }
    json_close_array(json);
    json_open_object(json, "targets");
    for (int i = 0; i < host->ui.target_count; i++) {
        const point centre = rect_centre(host->ui.targets[i].box);
        json_open_array(json, host->ui.targets[i].name);
        json_int(json, NULL, (int)centre.x);
        json_int(json, NULL, (int)centre.y);
        json_close_array(json);
    }
    json_close_object(json);
}

void shell_report(const shell *host, buffer *out) {
    const game_session *session = shell_shown(host);
    const bool staged = session != host->run.session;
    const char *phase = !staged && shell_at_title(host) ? "title"
                        : speed_percent(host) == 0      ? "paused"
                                                        : NULL;
    json_writer json = {out};
    json_open_object(&json, NULL);
    session->kind->simulation->report(session, phase, app_phrases(host->program), &json);
    json_text(&json, "game", session->kind->name);
    json_text(&json, "pack", session->title);
    json_text(&json, "seed_code", session_seed_code(session).text);
    json_bool(&json, "watching", shell_watched(host) != NULL);
    json_bool(&json, "steered", session->vote.has_steered);
    audience_report(host->chat, &json);
    report_interface(host, &json);
    json_close_object(&json);
}
