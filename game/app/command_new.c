#include "game/app/commands.h"

static exit_status run(app *program) {
    (void)program;
    return EXIT_BAD_INPUT;
}

const command NEW_COMMAND = {.name = "new", .summary = "command.new", .run = run};
