#include "game/maze/level/level_theme.h"

#include <string.h>

static bool is_from(const key_origin *origin, const ini_file *file) {
    return origin->place.line > 0 && !origin->refused && strcmp(origin->place.file, file->path) == 0;
}

static const image *load(const char *name, int longest_side, key_origin *origin, pack_images *images,
                         diag_list *problems) {
    const image *picture = NULL;
    origin->refused |=
        name && !pack_images_load(images, name, longest_side, &picture, origin->place, problems);
    return picture;
}

theme_figure maze_figure_load(const key_figure *figure, key_origin *origin, pack_images *images,
                              diag_list *problems) {
    return (theme_figure){figure->emoji, load(figure->file, THEME_FIGURE_SIDE, origin, images, problems)};
}

void maze_theme_load(maze_draft *draft, const ini_file *file, pack_images *images, diag_list *problems) {
    maze_theme *theme = &draft->scenery.theme;
    key_origin *origin = &draft->origins[MAZE_KEY_BACKGROUND_IMAGE];
    if (is_from(origin, file)) {
        theme->background = load(draft->background_image, THEME_BACKGROUND_SIDE, origin, images, problems);
    }
    for (int actor = 0; actor < ACTOR_COUNT; actor++) {
        origin = &draft->origins[MAZE_KEY_FIGURES + actor];
        if (is_from(origin, file)) {
            theme->figures[actor] = maze_figure_load(&draft->figures[actor], origin, images, problems);
        }
    }
    tile_palette_read(&draft->tiles, file, images, problems);
}
