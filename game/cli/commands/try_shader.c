// `labirent --try-shader`: the child's side of a shader's trial (shader_trial.h). The game starts it, and
// learns only whether it comes to an end, so it succeeds even if the shader does not compile.
#include "game/cli/commands/commands.h"

#include "engine/gfx/backdrop/shader_trial.h"
#include "game/shell/graphics.h"

#include <stdlib.h>

void commands_try_shader(app *program) {
    process_end_with_parent();
    char *text = shader_trial_receive(stdin);
    graphics display;
    if (text && graphics_open_offscreen(&display, program)) {
        canvas_begin(display.frame, DEFAULT_WIDTH / 2, DEFAULT_HEIGHT / 2);
        const shader_text source = {"shader", text, 1};
        display.frame->backdrop.shader = &source;
        capture picture = {0};
        renderer_capture(display.gpu, display.frame, &picture, &program->problems);
        capture_free(&picture);
        graphics_close(&display);
    }
    free(text);
}
