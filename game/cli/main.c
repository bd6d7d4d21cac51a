#include "game/cli/commands/commands.h"

int main(int argc, char **argv) {
    return (int)commands_run(argv + (argc > 0));
}
