#include "../readers.h"

#include <cstddef>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace zonesmith::fuzz;
    constexpr int keepOutOfCorpus = -1;
    const Outcome outcome = tryReader(FUZZ_TARGET, {reinterpret_cast<const char*>(data), size});
    return outcome == Outcome::Skipped ? keepOutOfCorpus : 0;
}
