#pragma once

#include "folders.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

#include <QString>

namespace zonesmith::test {

// Version 1 levels, which every later version must still read. The first has unknown keys, and the second every known
// one.
inline std::filesystem::path fixtureFile() { return sourceDir() / "tests/data/level-v1.zones"; }
inline std::filesystem::path fullFixtureFile() { return sourceDir() / "tests/data/level-v1-full.zones"; }

/// A level file whose zones start on line 2.
inline std::string levelTextWith(const std::string& zones) {
    return "{\"format\": \"zonesmith-level\", \"version\": 1, \"zones\": [\n" + zones + "]}";
}

inline Level levelOfShape(Shape shape) {
    Level level;
    level.zones.append({.id = "only", .shape = std::move(shape)});
    return level;
}

/// What `act` throws as an `Error`, or nothing.
template <class Error = FileError, class Act> QString messageOf(Act act) {
    try {
        static_cast<void>(act());
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace zonesmith::test
