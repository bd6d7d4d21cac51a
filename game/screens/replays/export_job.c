#include "game/screens/replays/export_job.h"

#include "engine/os/files/file.h"
#include "engine/os/process/quit.h"
#include "engine/os/time/clock.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_JOBS = 3, MOST_ARGUMENTS = 24 };

typedef struct {
    export_job jobs[MOST_JOBS]; // the oldest first
    int count;
} job_list;

os_path export_folder(const app *program) {
    return storage_user_path(&program->storage, "videos");
}

static os_path output_for(const app *program, const char *folder, const char *replay_path) {
    const os_path stem = path_without_ending(path_name(replay_path).text);
    const os_path ending =
        path_with_suffix(".", settings_word(&program->settings, &program->settings.video_format));
    return file_unused_name(path_join(folder, stem.text).text, ending.text);
}

static bool start_child(export_job *job, app *program, const export_desc *desc) {
    const char *replay_path = desc->replay_path;
    const settings *chosen = &program->settings;
    const os_path folder = export_folder(program);
    if (!folder_make(folder.text, &program->problems)) {
        return false;
    }
    *job = (export_job){.output = output_for(program, folder.text, replay_path)};
    const os_path source = path_resolved(replay_path);
    const os_path user_folder = path_folder(folder.text);
    const char *arguments[MOST_ARGUMENTS] = {
        program->executable.text,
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
    for (int i = 0; i < EXPORT_STRETCH_WORDS && desc->stretch[i]; i++) {
        *next++ = desc->stretch[i];
    }
    if (desc->art_path[0]) {
        *next++ = "--level";
        *next++ = desc->art_path;
    }
    if (chosen->game_music_only) {
        *next++ = "--game-music-only";
    }
    if (chosen->video_own_settings) {
        app_save_settings(program);
        *next++ = "--user-dir";
        *next++ = user_folder.text;
    }
    job->child = process_start(&(process_desc){arguments, .gives_lines = true, .independent = true},
                               &program->problems);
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

static void end_child(export_job *job) {
    process_close(job->child);
    job->child = NULL;
}

static void poll_job(export_job *job, const screen_context *context) {
    static const char MEMBER[] = "\"percent\":";
    for (const char *line = process_next_line(job->child); line; line = process_next_line(job->child)) {
        const char *member = strstr(line, MEMBER);
        job->percent = member ? (int)strtol(member + strlen(MEMBER), NULL, 10) : job->percent;
    }
    const process_state now = process_poll(job->child);
    if (now == PROCESS_FAILED) {
        report_failure(job, &context->program->problems);
    } else if (now == PROCESS_SUCCEEDED) {
        notices_tell_saved(context->notices, job->output.text);
    }
    if (now != PROCESS_RUNNING) {
        end_child(job);
    }
}

static bool poll(void *state, const screen_context *context) {
    job_list *list = state;
    int running = 0;
    for (int i = 0; i < list->count; i++) {
        poll_job(&list->jobs[i], context);
        if (list->jobs[i].child) {
            list->jobs[running++] = list->jobs[i];
        }
    }
    list->count = running;
    return running > 0;
}

// Waits for the videos, to report on them, unless the program is told to stop.
static void finish(void *state, const screen_context *context) {
    static const double LOOK_INTERVAL = 0.1; // seconds
    job_list *list = state;
    while (!quit_requested() && poll(list, context)) {
        clock_sleep(LOOK_INTERVAL);
    }
    for (int i = 0; i < list->count; i++) {
        process_release(list->jobs[i].child);
    }
    free(list);
}

static job_list *list_of(const screen_context *context) {
    return context->task->poll == poll ? context->task->state : NULL;
}

bool export_job_has_room(const screen_context *context) {
    return !list_of(context) || list_of(context)->count < MOST_JOBS;
}

bool export_job_start(const screen_context *context, const export_desc *desc) {
    job_list *list = list_of(context) ? list_of(context) : calloc(1, sizeof *list);
    if (!list) {
        return DIAG_FAIL(&context->program->problems, NOWHERE, "diag.no_memory");
    }
    *context->task = (background_task){list, poll, finish};
    const bool started =
        context->program->executable.text[0] && start_child(&list->jobs[list->count], context->program, desc);
    list->count += started;
    return started;
}

const export_job *export_job_running(const screen_context *context) {
    const job_list *list = list_of(context);
    return list && list->count > 0 ? list->jobs : NULL;
}

void export_job_cancel(const screen_context *context) {
    for (job_list *list = list_of(context); list && list->count > 0;) {
        end_child(&list->jobs[--list->count]);
    }
}
