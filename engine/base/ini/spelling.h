// Files may spell a name the American way. The program declares each name once, in British spelling.
#pragma once

// Has room for any name that the program declares.
typedef struct {
    char text[64];
} spelt_name;

// `name` in lower case, with each American word made British: "Player_Center" gives "player_centre".
spelt_name spelling_british(const char *name);
