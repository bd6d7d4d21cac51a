// Drives the LiveSplit timer through its TCP server on this machine, if the settings say so. It never waits.
//
// Only a run that it has seen begin is timed, since a late start would leave false records in LiveSplit.
#pragma once

#include "engine/net/stream.h"
#include "game/shell/screen.h"

typedef enum {
    LIVESPLIT_IDLE,  // there is no run to time
    LIVESPLIT_READY, // a run has begun, and its clock has yet to move
    LIVESPLIT_RUNNING,
} livesplit_phase;

// Ready to use when zeroed.
typedef struct {
    net_stream *stream;
    double retry_at;
    const char *news; // the phrase that the player was last told

    livesplit_phase phase;
    int run;    // the tracker's count of runs begun
    int splits; // sent in that run
    int ticks;  // the game time last sent
} livesplit;

// Call each frame, after time has passed.
void livesplit_update(livesplit *timer, const screen_context *context, double now);

void livesplit_close(livesplit *timer);
