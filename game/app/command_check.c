#include "game/app/commands.h"

static exit_status run(app *program) {
    (void)program;
    return EXIT_BAD_INPUT;
}

const command CHECK_COMMAND = {.name = "check", .summary = "command.check", .run = run};
