// The clip control. The run so far is kept as a replay beside its video, so that it can be cut again.
#include "game/screens/replays/replays.h"

#include "engine/os/abilities.h"
#include "game/screens/replays/export_job.h"
#include "game/storage/replays/replay_folder.h"

bool clip_is_offered(const screen_context *context) {
    const game_session *session = context->run->session;
    return abilities().run_programs && !game_is_scene(session->kind) && session_summary(session).ticks > 0;
}

static void start_video(const screen_context *context, const replay_file *file) {
    app *program = context->program;
    const os_path named = replay_folder_path(export_folder(program).text, &file->run);
    const os_path stem = path_with_suffix(path_without_ending(named.text).text, "_clip");
    const os_path path = file_unused_name(stem.text, REPLAY_EXTENSION);
    const os_path art = current_run_find_art(context->run, &file->run);
    if (file_write_with_folder(path.text, buffer_span(&file->bytes), FILE_QUICK, &program->problems) &&
        export_job_start(context, &(export_desc){path.text, art.text, {"--last", CLIP_SECONDS}})) {
        notices_tell(context->notices, PHRASE(context->ui->phrases, "export.clip_begun", CLIP_SECONDS).text);
    }
}

void clip_save(const screen_context *context) {
    if (!clip_is_offered(context)) {
        return;
    }
    replay_file file = {0};
    if (!export_job_has_room(context)) {
        notices_tell(context->notices, screen_text(context, "export.busy"));
    } else if (replay_file_record(&file, context->run->session, context->runs->notes,
                                  &context->program->problems)) {
        start_video(context, &file);
    }
    replay_file_free(&file);
}
