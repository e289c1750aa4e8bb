#include "console.h"

#include <iostream>

#ifdef _WIN32
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace zonesmith::cli {

void prepareStreams() {
#ifdef _WIN32
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // The console outlives the program, so it gets its own code page back.
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::cout.flush();
        SetConsoleOutputCP(before);
    });
#endif
    std::ios::sync_with_stdio(false);
}

} // namespace zonesmith::cli
