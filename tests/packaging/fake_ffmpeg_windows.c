// Answers as ffmpeg does, since Debian has none for Windows. Its "video" is the number of bytes that it was
// given.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <wchar.h>

int wmain(int count, wchar_t **arguments) {
    static const wchar_t PROTOCOL[] = L"file:";
    const wchar_t *last = arguments[count - 1];
    if (wcsncmp(last, PROTOCOL, wcslen(PROTOCOL)) != 0) {
        return puts(" V....D libx264 H.264\n A....D aac AAC\nlibavformat    60. 16.100") < 0;
    }
    _setmode(_fileno(stdin), _O_BINARY);
    unsigned long total = 0;
    char piece[4096];
    for (size_t got; (got = fread(piece, 1, sizeof piece, stdin)) > 0;) {
        total += (unsigned long)got;
        fputs("far more talk than a pipe holds, which must block nobody\n", stderr);
    }
    FILE *out = _wfopen(last + wcslen(PROTOCOL), L"w");
    return !out || fprintf(out, "%lu", total) < 0 || fclose(out) != 0;
}
