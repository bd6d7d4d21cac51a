// Keeps the display awake while a pad is played. Internal to this layer.
#pragma once

// Restarts the wait after which the display sleeps. The system does that for keys and the mouse, but not for
// a pad.
void screensaver_postpone(void);
