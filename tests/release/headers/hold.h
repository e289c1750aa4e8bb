#pragma once

#include <concepts>
#include <cstdlib>
#include <utility>

// The files beside this one name all that 0.1's headers declare, each name straight after its header. They are never
// run: a name that has changed fails to compile, and one that the shared library hides fails to link.

namespace zonesmith {}

template <class Type> Type any() { std::abort(); }

template <class Type> void hold(Type* /*functionOrConstant*/) {}
template <class Type, class Class> void hold(Type Class::* /*member*/) {}

template <class Class, class... Arguments> void holdConstructor() {
    [[maybe_unused]] const Class made{any<Arguments>()...}; // NOLINT(performance-unnecessary-copy-initialization)
}

/// Designators must come in the order of the fields, which a list without them relies on.
template <class Aggregate> void holdFields(const Aggregate& /*withEveryField*/) {}

template <class... Enumerators> constexpr bool countUp(Enumerators... enumerators) {
    int next = 0;
    return ((static_cast<int>(enumerators) == next++) && ...);
}
