#pragma once

#include <string_view>

namespace zonesmith::fuzz {

enum class Outcome : unsigned char {
    Read,
    Refused, ///< By the reader, with a message.
    Skipped, ///< By the harness: it might name a file outside the scratch folder, or is a large image.
};

/// Gives `bytes` to the reader that `target` names, and uses what it returns. Anything else that is thrown is a
/// finding.
Outcome tryReader(std::string_view target, std::string_view bytes);

} // namespace zonesmith::fuzz
