#include "game/shell/export_job.h"

#include "engine/os/clock.h"
#include "engine/os/file.h"
#include "engine/os/quit.h"

#include <stdlib.h>
#include <string.h>

static os_path output_for(const app *program, const char *folder, const char *replay_path) {
    const os_path stem = path_without_ending(path_name(replay_path).text);
    const os_path ending =
        path_with_suffix(".", settings_word(&program->settings, &program->settings.video_format));
    return file_unused_name(path_join(folder, stem.text).text, ending.text);
}

bool export_job_start(export_job *job, app *program, const char *replay_path, const char *art_path) {
    const settings *chosen = &program->settings;
    const os_path folder = storage_user_path(&program->storage, "videos");
    if (!folder_make(folder.text, &program->problems)) {
        return false;
    }
    *job = (export_job){.output = output_for(program, folder.text, replay_path)};
    const os_path self = process_own_path();
    const os_path source = path_resolved(replay_path);
    const os_path user_folder = path_folder(folder.text);
    const char *arguments[20] = {
        self.text,
        "render",
        source.text[0] ? source.text : replay_path,
        "--json",
        "--output",
        job->output.text,
        "--size",
        settings_word(chosen, &chosen->video_size),
        "--fps",
        settings_word(chosen, &chosen->video_fps),
        "--lang",
        app_phrases(program)->language,
    };
    const char **next = arguments;
    while (*next) {
        next++;
    }
    if (art_path[0]) {
        *next++ = "--level";
        *next++ = art_path;
    }
    if (chosen->video_own_settings) {
        app_save_settings(program);
        *next++ = "--user-dir";
        *next++ = user_folder.text;
    }
    job->child = process_start(&(process_desc){arguments, .gives_lines = true}, &program->problems);
    return job->child != NULL;
}

// Its own words, which are already in the player's language, less the folders of any path in them.
static void report_failure(const export_job *job, diag_list *problems) {
    const char *said = process_errors(job->child);
    if (!said[0]) {
        process_wait(job->child, problems);
        return;
    }
    phrase cause = {""};
    size_t length = 0;
    size_t path_start = SIZE_MAX;
    for (; *said && length + 1 < sizeof cause.text; said++) {
        if (*said == '/' || *said == '\\') {
            path_start = path_start < length ? path_start : length;
            length = path_start;
        } else {
            path_start = strchr(":\n\"'", *said) ? SIZE_MAX : path_start;
            cause.text[length++] = (char)(*said == '\n' ? ' ' : *said);
        }
    }
    cause.text[length] = 0;
    DIAG_FAIL(problems, NOWHERE, "export.failed", cause.text);
}

bool export_job_poll(export_job *job, diag_list *problems) {
    static const char MEMBER[] = "\"percent\":";
    if (!job->child) {
        return false;
    }
    for (const char *line = process_next_line(job->child); line; line = process_next_line(job->child)) {
        const char *member = strstr(line, MEMBER);
        job->percent = member ? (int)strtol(member + strlen(MEMBER), NULL, 10) : job->percent;
    }
    const process_state state = process_poll(job->child);
    if (state == PROCESS_FAILED) {
        report_failure(job, problems);
    }
    if (state != PROCESS_RUNNING) {
        export_job_cancel(job);
    }
    return state == PROCESS_SUCCEEDED;
}

void export_job_cancel(export_job *job) {
    process_close(job->child);
    job->child = NULL;
}

void export_job_finish(export_job *job, diag_list *problems) {
    static const double LOOK_INTERVAL = 0.1; // seconds
    while (export_job_runs(job) && !quit_requested()) {
        clock_sleep(LOOK_INTERVAL);
        export_job_poll(job, problems);
    }
    export_job_cancel(job);
}
