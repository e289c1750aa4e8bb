# Makes CMake take this system for one like Emscripten, where a shared library becomes a static one.
find_package(simdjson REQUIRED)
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS FALSE)
