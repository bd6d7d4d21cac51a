#include "game/app/commands.h"

static exit_status run(app *program) {
    (void)program;
    return EXIT_BAD_INPUT;
}

const command PACK_COMMAND = {.name = "pack", .summary = "command.pack", .run = run};
