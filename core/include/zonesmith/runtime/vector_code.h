#pragma once

#include "zonesmith/base/api.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace zonesmith {

/// The instructions that point queries run on. All give the same answers.
enum class VectorCode : std::uint8_t { Portable, Sse2, Avx2, Neon };

/// Those that this build can run on this processor, fastest first.
[[nodiscard]] ZONESMITH_API std::span<const VectorCode> availableVectorCodes();

[[nodiscard]] ZONESMITH_API std::string_view nameOf(VectorCode code);

} // namespace zonesmith
