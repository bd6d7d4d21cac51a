#include "game/shell/graphics.h"

#include "game/core/session/games.h"

static bool open_renderer(graphics *out, app *program, gl_loader loader) {
    out->frame = canvas_create(storage_data_path(&program->storage, "fonts").text, &program->problems);
    out->gpu =
        renderer_create(loader, storage_data_path(&program->storage, "shaders").text, &program->problems);
    if (!out->frame || !out->gpu) {
        graphics_close(out);
        return false;
    }
    graphics_set_clock(out, program, NULL);
    return true;
}

static bool lies_in_pack(const char *path, const char *name) {
    // Packs are opened with the links to their folder resolved.
    const os_path folder =
        path_join(path_resolved(path_folder(game_shipped_pack(name).text).text).text, name);
    return path_below(path, folder.text) != NULL;
}

// By name, since a player may unpack a stranger's pack beside the ones that ship.
static bool is_shipped(const char *path) {
    bool found = false;
    for (int i = 0; games_at(i) && !found; i++) {
        const game_packs *packs = games_at(i)->packs;
        for (int pack = 0; packs && game_shipped_pack_at(packs, pack) && !found; pack++) {
            found = lies_in_pack(path, game_shipped_pack_at(packs, pack));
        }
    }
    return found;
}

void graphics_set_clock(graphics *all, const app *program, double (*clock_of_play)(void)) {
    const shader_policy policy = {program->executable, is_shipped, clock_of_play};
    renderer_set_shader_policy(all->gpu, &policy);
}

bool graphics_open_window(graphics *out, app *program, window_desc desc) {
    // In every language, so that capture software finds the window again.
    desc.title = phrase_text(&program->languages.books[LANG_TURKISH], "title.name");
    desc.class_name = "labirent";
    *out = (graphics){.win = window_open(&desc, &program->problems)};
    return out->win && open_renderer(out, program, window_gl_loader());
}

bool graphics_open_offscreen(graphics *out, app *program) {
    *out = (graphics){.offscreen = offscreen_open(&program->problems)};
    return out->offscreen && open_renderer(out, program, offscreen_gl_loader(out->offscreen));
}

void graphics_close(graphics *all) {
    canvas_destroy(all->frame);
    renderer_destroy(all->gpu);
    if (all->win) {
        window_close(all->win);
    }
    if (all->offscreen) {
        offscreen_close(all->offscreen);
    }
    *all = (graphics){0};
}
