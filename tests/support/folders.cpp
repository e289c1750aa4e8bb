#include "folders.h"

namespace zonesmith::test {

std::filesystem::path sourceDir() { return SOURCE_DIR; }
std::filesystem::path sharedDir() { return SHARED_DIR; }
std::filesystem::path binDir() { return BIN_DIR; }
std::filesystem::path editorProgram() { return EDITOR_DIR "/zonesmith"; }

} // namespace zonesmith::test
