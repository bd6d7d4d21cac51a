// Where a program starts on Windows. It gives main what it would have on any other system: UTF-8 arguments,
// streams that lead somewhere and change no byte, and sleeps that are good to a millisecond.
#include "engine/os/process/process.h"
#include "engine/os/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv);
int wmain(int count, wchar_t **wide_arguments);

static bool leads_somewhere(FILE *stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

// A windowed program has no console of its own, but one that was started from a console can borrow that.
static void borrow_console(void) {
    const bool has_output = leads_somewhere(stdout), has_errors = leads_somewhere(stderr);
    const bool has_console = (!has_output || !has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_output) {
        freopen(has_console ? "CONOUT$" : "NUL", "w", stdout);
    }
    if (!has_errors && has_console) {
        freopen("CONOUT$", "w", stderr);
    }
}

// After a double click nobody reads the messages, so they go to a file that Windows deletes at the end.
static bool keep_messages(void) {
    wide_text folder, file;
    return GetTempPathW(MAX_PATH, folder.text) && GetTempFileNameW(folder.text, L"log", 0, file.text) &&
           _wfreopen(file.text, L"w+TD", stderr);
}

static void show_messages(void) {
    char said[2000];
    const long length = ftell(stderr), room = sizeof said - 1;
    fseek(stderr, length > room ? length - room : 0, SEEK_SET);
    said[fread(said, 1, (size_t)room, stderr)] = 0;
    const char *second_line = strchr(said, '\n');
    const os_path name = path_without_ending(path_name(process_own_path().text).text);
    MessageBoxW(NULL, win32_text(length > room && second_line ? second_line + 1 : said).text,
                win32_text(name.text).text, MB_ICONERROR | MB_SETFOREGROUND);
}

static int run_main(int count, wchar_t **wide_arguments) {
    buffer text = {0};
    for (int i = 0; i < count; i++) {
        win32_append_utf8(&text, wide_arguments[i]);
    }
    char **arguments = calloc((size_t)count + 1, sizeof *arguments);
    int status = EXIT_FAILURE;
    if (arguments && text.data && !text.failed) {
        char *next = (char *)text.data;
        for (int i = 0; i < count; i++, next += strlen(next) + 1) {
            system_spell_path(next);
            arguments[i] = next;
        }
        status = main(count, arguments);
    }
    free(arguments);
    buffer_free(&text);
    return status;
}

int wmain(int count, wchar_t **wide_arguments) {
    borrow_console();
    const bool keeps_messages = !leads_somewhere(stderr) && keep_messages();
    setvbuf(stderr, NULL, _IONBF, 0); // it is buffered on a pipe
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    timeBeginPeriod(1);
    // Held to the end: GLFW unloads it, and under Wine a thread of its own would then crash.
    LoadLibraryExW(L"xinput1_4.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);

    const int status = run_main(count, wide_arguments);

    fflush(stdout);
    SetConsoleOutputCP(code_page); // it belongs to the console, which outlives the program
    if (status != 0 && keeps_messages) {
        show_messages();
    }
    return status;
}
