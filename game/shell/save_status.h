// Whether all that the player has is safely stored, on the disk or in the browser.
#pragma once

#include "game/shell/app.h"
#include "game/storage/runs.h"

// Writes the run that is open and the settings, and retries every write that is still waiting.
void save_everything(app *program, run_tracker *runs, const game_session *session);

// What could not be saved, and why. Empty when everything is.
phrase save_status_text(const app *program);
