// Keeps a draft of the level that is being edited, and offers one that an earlier editor left.
#include "game/maze/editor/screens/level_editor.h"

#include "engine/os/files/file.h"
#include "game/screens/dialog.h"

enum { ANSWER_RESTORE, ANSWER_DISCARD };

void editor_save_draft(void *state, const screen_context *context) {
    level_editor *editor = state;
    store *home = &context->program->storage.store;
    const document *doc = &editor->edit.doc;
    draft *own = &editor->own_draft;
    if (!run_files_are_writable(&context->runs->files)) {
        return;
    }
    if (!editor_is_unsaved(editor)) {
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

static request answer(void *owner, const screen_context *context, int button) {
    store *home = &context->program->storage.store;
    level_editor *editor = owner;
    const draft *offered = &editor->offered_draft;
    if (button == ANSWER_RESTORE) {
        const bool restored =
            document_replace(&editor->edit.doc, buffer_span(&offered->text), editor->edit.problems);
        edit_sync(&editor->edit);
        editor_save_draft(editor, context);
        if (!restored || store_waiting_job(home, editor->own_draft.file.text)) {
            return NO_REQUEST; // the old draft is still the only copy on the disk
        }
    }
    draft_remove(home, offered->file.text);
    return button == ANSWER_DISCARD && file_is_absent(offered->file.text) ? editor_offer_draft(context, NULL)
                                                                          : NO_REQUEST;
}

request editor_offer_draft(const screen_context *context, const char *chosen) {
    store *home = &context->program->storage.store;
    const document *doc = &editor_of(context)->edit.doc;
    draft *found = &editor_of(context)->offered_draft;
    if (!run_files_are_writable(&context->runs->files) || !find_draft(home, doc, chosen, found)) {
        return NO_REQUEST;
    }
    const bool file_changed =
        doc->on_disk && found->base_hash != DRAFT_BASE_UNKNOWN && found->base_hash != doc->disk_hash;
    const phrase text =
        PHRASE(context->ui->phrases, file_changed ? "editor.draft_text_changed" : "editor.draft_text",
               path_name(doc->path.text).text);
    return dialog_open(&(dialog_desc){"editor.draft_title",
                                      text,
                                      {{"restore", "editor.restore"}, {"discard", "editor.discard"}},
                                      answer,
                                      editor_of(context)});
}
