// Knows the server's own levels and their boards, and decides what a replay is worth by playing it.
// Any thread may ask.
#pragma once

#include "tools/server/judge/hearing.h"

typedef struct judge judge;

// Takes every pack in the folder. `languages` outlives the judge.
judge *judge_open(const char *levels_folder, const lang_set *languages, diag_list *problems);
void judge_close(judge *court); // NULL is fine

// All boards, with the daily one of `today` among them.
int judge_board_count(const judge *court);
board judge_board_at(const judge *court, int index, int today);

// Also finds the daily boards of other dates. "gunluk" is today's.
bool judge_find_board(const judge *court, const char *id, int today, board *out);

bool judge_knows_game(const char *game);
bool judge_resumes(const char *game); // its runs are verified onward from a checkpoint

// Fills in what is found, or fails with the cause. Unless it is for a save, success gives an entry or more.
bool judge_hear(judge *court, hearing *heard);
