// The retry control. It acts at once where little is lost, and must be held to give up a longer run.
#include "game/shell/shell_private.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/callout.h"
#include "engine/ui/style.h"

enum { SHORT_RUN_TICKS = 10 * TICKS_PER_SECOND };
static const float HOLD_SECONDS = 0.6f, HINT_SECONDS = 1.4f, FADE_SECONDS = 0.15f;

bool shell_offers_retry(const shell *host) {
    return host->run.session->kind->presentation->has_quick_retry && !screen_stack_staged(&host->screens);
}

// A campaign goes back one level only.
static bool has_little_to_lose(const game_session *session) {
    const run_summary now = session_summary(session);
    if (session->style.unlocks_levels && now.cleared > 0) {
        return now.ticks - session->splits[now.cleared - 1] < SHORT_RUN_TICKS;
    }
    return now.cleared == 0 && now.ticks < SHORT_RUN_TICKS;
}

static bool is_in_play(const shell *host) {
    return host->screens.depth == 0 && !host->card_view.showing;
}

void shell_press_retry(shell *host) {
    if (!shell_offers_retry(host) || host->screens.depth > 0) {
        return;
    }
    if (!is_in_play(host)) {
        if (session_summary(host->run.session).outcome != RUN_UNFINISHED) {
            shell_press(host, "retry"); // a campaign's last card has none
        }
    } else if (has_little_to_lose(host->run.session)) {
        shell_handle(host, (request){REQUEST_RETRY});
    } else {
        host->retry =
            (retry_hold){.is_held = true, .hint_left = HINT_SECONDS, .presence = host->retry.presence};
    }
}

void shell_advance_retry(shell *host, float seconds) {
    retry_hold *hold = &host->retry;
    hold->is_held &= host->ui.held[ACTION_RETRY] && is_in_play(host);
    hold->progress = hold->is_held ? hold->progress + seconds / HOLD_SECONDS : 0;
    hold->hint_left = is_in_play(host) ? fmaxf(0, hold->hint_left - seconds) : 0;
    hold->presence = motion_toward(hold->presence, hold->hint_left > 0 ? 1 : 0, FADE_SECONDS, seconds);
    if (hold->progress >= 1) {
        *hold = (retry_hold){0};
        shell_handle(host, (request){REQUEST_RETRY});
    }
}

void shell_draw_retry(const shell *host) {
    const ui_context *ui = &host->ui;
    for (const ui_target *button = ui->targets; button < ui->targets + ui->target_count; button++) {
        if (button->action == ACTION_RETRY) {
            ui_callout_draw(ui,
                            &(ui_callout){.text = phrase_text(ui->phrases, "pause.hold_to_restart"),
                                          .colour = UI_GOLD,
                                          .presence = host->retry.presence,
                                          .at = rect_centre(button->box),
                                          .radius = button->box.height / 2,
                                          .below = true,
                                          .keys = &(ui_prompt){ACTION_RETRY, ""},
                                          .progress = host->retry.progress},
                            rect_grow(ui->area, -ui_pixels(ui, UI_MARGIN)));
        }
    }
}
