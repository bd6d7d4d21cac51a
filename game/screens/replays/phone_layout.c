#include "game/screens/replays/phone_layout.h"

#include "engine/ui/neon/neon.h"
#include "engine/ui/style.h"
#include "game/shell/stream_layout.h"

static const float WIDEST_ASPECT = 0.6f;

// Shares of the picture's height.
static const float TOP_BAND = 0.1f, BOTTOM_BAND = 0.18f;
static const float SCRIPT_HEIGHT = 0.024f, SCRIPT_MIDDLE = 0.845f;
static const float CAPITALS_HEIGHT = 0.036f, CAPITALS_MIDDLE = 0.899f;
static const float CAPTION_HEIGHT = 0.02f, CAPTION_MIDDLE = 0.945f;

bool phone_layout_applies(const screen_context *context) {
    const rect picture = context->ui->frame->bounds;
    return picture.width <= WIDEST_ASPECT * picture.height && !stream_is_on_air(&context->program->settings);
}

rect phone_layout_room(rect picture) {
    return rect_snap(
        (rect){0, TOP_BAND * picture.height, picture.width, (1 - TOP_BAND - BOTTOM_BAND) * picture.height});
}

void phone_layout_draw_sign(const ui_context *ui, const game_session *session) {
    const game_logo *logo = &session->kind->logo;
    const float height = ui->frame->bounds.height, middle = ui->frame->bounds.width / 2;
    const float width = 0.7f * ui->frame->bounds.width;
    const char *script = phrase_text(ui->phrases, logo->script);
    const char *capitals = phrase_text(ui->phrases, logo->capitals);
    const neon_style above = neon_fitted(
        ui, (neon_style){SCRIPT_HEIGHT * height, logo->script_colour, NEON_SCRIPT}, script, width);
    const neon_style below =
        neon_fitted(ui, (neon_style){CAPITALS_HEIGHT * height, logo->colour, NEON_OUTLINE}, capitals, width);
    ui->frame->pen.layer = LAYER_OVERLAY;
    neon_draw_text(ui, &above, script, (point){middle, SCRIPT_MIDDLE * height});
    neon_draw_text(ui, &below, capitals, (point){middle, CAPITALS_MIDDLE * height});

    const phrase caption =
        PHRASE(ui->phrases, "export.caption", session->title, session_seed_code(session).text);
    const text_style style = {.weight = FONT_BOLD, .size = CAPTION_HEIGHT * height, .colour = UI_TEXT_SOFT};
    text_draw_fitted(ui->frame, style, caption.text, (point){middle, CAPTION_MIDDLE * height}, width);
}
