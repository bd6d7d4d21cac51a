#include "engine/platform/desktop/screensaver.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Without ES_CONTINUOUS it only resets the timers, so a game that is left alone lets the display sleep.
void screensaver_postpone(void) {
    SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}
