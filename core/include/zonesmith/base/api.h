#pragma once

// Marks what the shared library exports. Calling into a DLL takes no mark, so a game defines nothing, whichever
// library it links. That does not hold for variables: export none.
#if defined(ZONESMITH_BUILDING_DLL)
#define ZONESMITH_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define ZONESMITH_API __attribute__((visibility("default")))
#else
#define ZONESMITH_API
#endif
