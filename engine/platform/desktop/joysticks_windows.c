#include "engine/platform/desktop/joysticks.h"

// Windows lists only game controllers, and GLFW gives them SDL's GUIDs.
void joystick_inspect(int slot, pad_identity *identity) {
    (void)slot, (void)identity;
}
