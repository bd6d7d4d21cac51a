// The two ends of the road: the portal, where enemies enter, and the home, whose ring counts the lives left.
#pragma once

#include "game/tower/view/context.h"

void tower_portal_draw(const tower_view_context *ctx);

// `leak_flash` is 1 when an enemy has just reached it, and fades to 0.
void tower_home_draw(const tower_view_context *ctx, float leak_flash);
