#include "game/app/commands.h"

static exit_status run(app *program) {
    (void)program;
    return EXIT_BAD_INPUT;
}

const command SOLVE_COMMAND = {.name = "solve", .summary = "command.solve", .run = run};
