// What is added to the card that ends a run: the record, and ways to see the run or try it again.
#pragma once

#include "game/shell/screen.h"

// In a campaign, the card between levels gets the stars; any other is left alone while the run goes on.
void end_card_extend(const screen_context *context, ui_card *card);

request end_card_choose(const screen_context *context, ui_choice choice); // of the items that were added
