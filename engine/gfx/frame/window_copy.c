#include "engine/gfx/frame/window_copy.h"

bool window_copy_fit(target *copy, rect screen) {
    return target_resize(copy, (int)screen.width, (int)screen.height, TARGET_AS_WINDOW);
}

// The copy has its top row first, as a window has in memory, so that the driver need not turn it over.
static void blit(const target *copy, rect area, bool to_window) {
    if (rect_is_empty(area)) {
        return;
    }
    const GLint left = (GLint)area.x, right = (GLint)rect_right(area);
    const GLint in_copy[2] = {(GLint)area.y, (GLint)rect_bottom(area)};
    const GLint in_window[2] = {copy->height - in_copy[0], copy->height - in_copy[1]};
    const GLint *from = to_window ? in_copy : in_window, *to = to_window ? in_window : in_copy;
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, to_window ? copy->framebuffer : 0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to_window ? 0 : copy->framebuffer);
    glBlitFramebuffer(left, from[0], right, from[1], left, to[0], right, to[1], GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void window_copy_save(const target *copy, rect area) {
    blit(copy, area, false);
}

void window_copy_restore(const target *copy, rect area) {
    blit(copy, area, true);
}
