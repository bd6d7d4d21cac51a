// Keeps a draft of the level that is being edited, and offers one that an earlier editor left.
#include "game/maze/editor_screen/editor_parts.h"

#include "engine/os/file.h"

#include <string.h>

enum { ANSWER_RESTORE, ANSWER_DISCARD };

void editor_keep_draft(shell *host) {
    store *home = &host->program->storage.store;
    const document *doc = &editor_edit_state(host)->doc;
    draft *own = &host->menus.editor->own_draft;
    if (!run_files_are_writable(&host->runs.files)) {
        return;
    }
    if (!editor_is_unsaved(host)) {
        if (own->file.text[0]) {
            draft_remove(home, own->file.text);
        }
        draft_free(own);
        return;
    }
    // Another window may have taken it for a leftover.
    const bool is_kept = !file_is_absent(own->file.text) || store_waiting_job(home, own->file.text);
    if (!is_kept || !buffer_equal(&own->text, &doc->bytes)) {
        own->file = own->file.text[0] ? own->file : draft_new_file(home);
        own->level = draft_level_path(doc->path.text);
        own->base_hash = doc->disk_hash;
        buffer_clear(&own->text);
        buffer_append(&own->text, doc->bytes.data, doc->bytes.size);
        draft_write(home, own);
    }
}

// Finds the chosen draft, or else the level's newest, removing on the way any that holds nothing new.
static bool find_draft(store *home, const document *doc, const char *chosen, draft *found) {
    while ((chosen && draft_read(chosen, found)) ||
           draft_find(home, draft_level_path(doc->path.text).text, found)) {
        if (!buffer_equal(&found->text, &doc->bytes)) {
            return true;
        }
        draft_remove(home, found->file.text);
        if (!file_is_absent(found->file.text)) {
            break;
        }
    }
    return false;
}

static void answer(shell *host, int button) {
    store *home = &host->program->storage.store;
    level_editor *editor = host->menus.editor;
    const draft *offered = &editor->offered_draft;
    if (button == ANSWER_RESTORE) {
        const bool restored =
            document_replace(&editor->edit.doc, buffer_span(&offered->text), editor->edit.problems);
        edit_sync(&editor->edit);
        editor_keep_draft(host);
        if (!restored || store_waiting_job(home, editor->own_draft.file.text)) {
            return; // the old draft is still the only copy on the disk
        }
    }
    draft_remove(home, offered->file.text);
    if (button == ANSWER_DISCARD && file_is_absent(offered->file.text)) {
        editor_offer_draft(host, NULL);
    }
}

void editor_offer_draft(shell *host, const char *chosen) {
    store *home = &host->program->storage.store;
    const document *doc = &editor_edit_state(host)->doc;
    draft *found = &host->menus.editor->offered_draft;
    if (!run_files_are_writable(&host->runs.files) || !find_draft(home, doc, chosen, found)) {
        return;
    }
    const bool file_changed =
        doc->on_disk && found->base_hash != DRAFT_BASE_UNKNOWN && found->base_hash != doc->disk_hash;
    const phrase text =
        PHRASE(app_phrases(host->program), file_changed ? "editor.draft_text_changed" : "editor.draft_text",
               path_name(doc->path.text).text);
    shell_open_dialog(host, &(dialog_desc){"editor.draft_title",
                                           text,
                                           {{"restore", "editor.restore"}, {"discard", "editor.discard"}},
                                           answer});
}
