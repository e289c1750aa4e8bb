#include "point_search.h"

#include <stdexcept>

namespace zonesmith {
namespace {

#ifdef ZONESMITH_HAS_AVX2
ZONESMITH_TARGET("avx2")
std::size_t searchOneByAvx2(const PointIndex& index, double x, double y, std::span<std::uint32_t> found) {
    return PointSearch<point_index::Avx2Depth>::one(index, x, y, found);
}

ZONESMITH_TARGET("avx2")
std::size_t searchManyByAvx2(const PointIndex& index, std::span<const Vec2> points, std::span<std::uint32_t> found,
                             std::span<std::uint32_t> starts) {
    return PointSearch<point_index::Avx2Depth>::many(index, points, found, starts);
}
#endif

} // namespace

PointIndex::Searches PointIndex::searchesIn(VectorCode code) {
    using namespace point_index;
    if (std::ranges::count(availableVectorCodes(), code) == 0) {
        throw std::invalid_argument(std::string(nameOf(code)) + " code can't run here");
    }
    switch (code) {
#ifdef ZONESMITH_HAS_AVX2
    case VectorCode::Avx2: return {searchOneByAvx2, searchManyByAvx2};
#endif
#ifdef ZONESMITH_HAS_SSE2
    case VectorCode::Sse2: return {PointSearch<Sse2Depth>::one, PointSearch<Sse2Depth>::many};
#endif
#ifdef ZONESMITH_HAS_NEON
    case VectorCode::Neon: return {PointSearch<NeonDepth>::one, PointSearch<NeonDepth>::many};
#endif
    default: return {PointSearch<PortableDepth>::one, PointSearch<PortableDepth>::many};
    }
}

} // namespace zonesmith
