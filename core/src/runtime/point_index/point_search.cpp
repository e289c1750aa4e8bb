#include "leaf_search.h"
#include "sparse_search.h"

#include <stdexcept>

namespace zonesmith {
namespace {

#ifdef ZONESMITH_HAS_AVX2
template <class Search> struct WithAvx2 {
    ZONESMITH_TARGET("avx2")
    static std::size_t one(const PointIndex& index, double x, double y, std::span<std::uint32_t> found) {
        return Search::one(index, x, y, found);
    }

    ZONESMITH_TARGET("avx2")
    static std::size_t many(const PointIndex& index, std::span<const Vec2> points, std::span<std::uint32_t> found,
                            std::span<std::uint32_t> starts) {
        return Search::many(index, points, found, starts);
    }
};
#endif

} // namespace

template <template <class> class Search> PointIndex::Searches PointIndex::searchesIn(VectorCode code) {
    using namespace point_index;
    switch (code) {
#ifdef ZONESMITH_HAS_AVX2
    case VectorCode::Avx2: return {WithAvx2<Search<Avx2Depth>>::one, WithAvx2<Search<Avx2Depth>>::many};
#endif
#ifdef ZONESMITH_HAS_SSE2
    case VectorCode::Sse2: return {Search<Sse2Depth>::one, Search<Sse2Depth>::many};
#endif
#ifdef ZONESMITH_HAS_NEON
    case VectorCode::Neon: return {Search<NeonDepth>::one, Search<NeonDepth>::many};
#endif
    default: return {Search<PortableDepth>::one, Search<PortableDepth>::many};
    }
}

void PointIndex::chooseSearches(VectorCode code) {
    if (std::ranges::count(availableVectorCodes(), code) == 0) {
        throw std::invalid_argument(std::string(nameOf(code)) + " code can't run here");
    }
    byGrids_ = searchesIn<PointSearch>(code);
    byLeaves_ = leaves_.leaves.empty() ? byGrids_ : searchesIn<LeafSearch>(code);
    searches_ = byLeaves_;
    if (!leaves_.occupied.empty()) {
        // A single query branches on the bit, which pays only if it is seldom set.
        searches_ = {leaves_.occupiedShare < 0.2 ? SparseSearch::one : byLeaves_.one, SparseSearch::many};
    }
}

} // namespace zonesmith
