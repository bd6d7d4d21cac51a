// /assets: what the page needs.
#include "tools/server/web/handlers.h"

#include "engine/os/files/file.h"
#include "tools/server/web/embedded.h"

#include <string.h>

enum { FONT_MOST_BYTES = 4 << 20 };

static const struct {
    const char *path, *type;
    const unsigned char *text;
    const char *file; // otherwise, in the data folder
} ASSETS[] = {
    {"/assets/style.css", "text/css; charset=utf-8", embedded_style_css},
    {"/assets/icon.svg", "image/svg+xml", embedded_icon_svg},
    {"/assets/walls.svg", "image/svg+xml", embedded_walls_svg},
    {"/assets/text.otf", "font/otf", .file = "fonts/Inter-Medium.otf"},
    {"/assets/bold.otf", "font/otf", .file = "fonts/Inter-ExtraBold.otf"},
};

void handle_asset(exchange *call) {
    for (int i = 0; i < COUNT_OF(ASSETS); i++) {
        if (strcmp(call->path, ASSETS[i].path) != 0) {
            continue;
        }
        if (ASSETS[i].text) {
            buffer_append_text(&call->answer, (const char *)ASSETS[i].text);
        } else if (!file_read(path_join(call->server->data_folder, ASSETS[i].file).text, FONT_MOST_BYTES,
                              &call->answer, &call->problems)) {
            break;
        }
        exchange_add_header(call, "Cache-Control", "max-age=3600");
        exchange_answer(call, HTTP_OK, ASSETS[i].type);
        return;
    }
    diag_free(&call->problems); // which would tell where the data folder is
    REFUSE(call, HTTP_NOT_FOUND, "refusal.no_such_route");
}
