#include "game/maze/level/level_assets.h"

#include "engine/base/text.h"

#include <string.h>

level_assets level_assets_of(const asset_pack *pack, arena *memory, bool headers_only) {
    return (level_assets){
        {pack, memory, headers_only}, {pack, memory}, {pack, memory, headers_only}, {pack, memory}};
}

static bool is_from(const key_origin *origin, const ini_file *file) {
    return key_is_given(origin) && strcmp(origin->place.file, file->path) == 0;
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

// Each of these four loads what one key names, and leaves the theme alone if it cannot.
typedef void (*file_loader)(maze_draft *draft, level_assets *files, diag_place place, diag_list *problems);

static void load_shader(maze_draft *draft, level_assets *files, diag_place place, diag_list *problems) {
    const char *name = draft->background_shader;
    const shader_text *shader = name ? pack_shaders_load(&files->shaders, name, place, problems) : NULL;
    if (shader || !name) {
        draft->scenery.theme.background_shader = shader;
    }
}

static void load_surface(const char *name, const image **out, pack_images *images, diag_place place,
                         diag_list *problems) {
    const image *picture = NULL;
    if (!name || pack_images_load(images, name, THEME_SURFACE_SIDE, &picture, place, problems)) {
        *out = picture;
    }
}

static void load_wall(maze_draft *draft, level_assets *files, diag_place place, diag_list *problems) {
    load_surface(draft->wall_image, &draft->scenery.theme.wall_picture, &files->images, place, problems);
}

static void load_floor(maze_draft *draft, level_assets *files, diag_place place, diag_list *problems) {
    load_surface(draft->floor_image, &draft->scenery.theme.floor_picture, &files->images, place, problems);
}

static void load_music(maze_draft *draft, level_assets *files, diag_place place, diag_list *problems) {
    static const char *const NAMES[TUNE_COUNT] = {TUNE_NAMES};
    for (tune_id tune = 0; tune < TUNE_COUNT; tune++) {
        if (!draft->music || text_same(draft->music, NAMES[tune])) {
            draft->scenery.theme.music = (theme_music){tune};
            return;
        }
    }
    const audio_track *track = NULL;
    if (!strchr(draft->music, '.')) {
        buffer names = {0};
        for (tune_id tune = 0; tune < TUNE_COUNT; tune++) {
            buffer_printf(&names, "%s%s", tune > 0 ? ", " : "", NAMES[tune]);
        }
        DIAG_FAIL(problems, place, "music.unknown", draft->music, buffer_text(&names));
        buffer_free(&names);
    } else if (pack_tracks_load(&files->tracks, draft->music, &track, place, problems)) {
        draft->scenery.theme.music.track = track;
    }
}

// Packs were shared while these keys were ignored, and must keep loading: a bad file is only a warning.
static void load_lenient_files(maze_draft *draft, const ini_file *file, level_assets *files,
                               diag_list *problems) {
    static const struct {
        maze_key key;
        file_loader load;
    } LOADERS[] = {{MAZE_KEY_BACKGROUND_SHADER, load_shader},
                   {MAZE_KEY_WALL_IMAGE, load_wall},
                   {MAZE_KEY_FLOOR_IMAGE, load_floor},
                   {MAZE_KEY_MUSIC, load_music}};
    for (int i = 0; i < COUNT_OF(LOADERS); i++) {
        const key_origin *origin = &draft->origins[LOADERS[i].key];
        if (!is_from(origin, file)) {
            continue;
        }
        diag_list trial = {.phrases = problems->phrases};
        LOADERS[i].load(draft, files, origin->place, &trial);
        if (diag_first_error(&trial)) {
            DIAG_WARN(problems, origin->place, "key.ignored", diag_first_error(&trial)->message);
        }
        diag_free(&trial);
    }
}

void level_assets_load(maze_draft *draft, const ini_file *file, level_assets *files, diag_list *problems) {
    pack_images *images = &files->images;
    maze_theme *theme = &draft->scenery.theme;
    key_origin *origin = &draft->origins[MAZE_KEY_BACKGROUND_IMAGE];
    if (is_from(origin, file)) {
        theme->background = load(draft->background_image, THEME_BACKGROUND_SIDE, origin, images, problems);
    }
    for (int which = 0; which < FIGURE_COUNT; which++) {
        origin = &draft->origins[MAZE_KEY_FIGURES + which];
        if (is_from(origin, file)) {
            theme->figures[which] = maze_figure_load(&draft->figures[which], origin, images, problems);
        }
    }
    tile_palette_read(&draft->tiles, file, images, problems);
    actor_roster_read(&draft->actors, file, images, problems);
    item_drafts_read(&draft->items, file, images, problems);
    level_relics_read(&draft->level.relics, &draft->scenery.relics, file, images, problems);
    load_lenient_files(draft, file, files, problems);
    if (is_from(&draft->origins[MAZE_KEY_SCRIPT], file)) {
        level_scripts_load(&files->scripts, draft, problems);
    }
}
