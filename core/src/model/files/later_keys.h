#pragma once

#include "zonesmith/base/files.h"
#include "zonesmith/base/json_reader.h"

namespace zonesmith {

/// Reads keys that version 0.1 left to designers. A value that doesn't fit is theirs, and stays with the unknown keys.
class LaterKeys {
public:
    explicit LaterKeys(ObjectReader& keys) : keys_(&keys) {}

    template <class T, class Read, class... Arguments>
    void read(std::string_view key, T& target, Read reader, const Arguments&... arguments) {
        if (const auto member = keys_->optional(key)) {
            try {
                target = std::invoke(reader, *member, arguments...);
            } catch (const FileError&) {
                misfits_.append(std::string(key), member->value());
            }
        }
    }

    [[nodiscard]] Object unknown() const {
        Object all = keys_->unknown();
        for (const Member& misfit : misfits_) {
            all.append(misfit.name, misfit.value);
        }
        return all;
    }

private:
    ObjectReader* keys_;
    Object misfits_;
};

} // namespace zonesmith
