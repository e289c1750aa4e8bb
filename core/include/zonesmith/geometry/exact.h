#pragma once

#include "zonesmith/base/vec2.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace zonesmith {

/// What rounding took from `a * b`, exactly. `std::fma` would say the same, but MinGW's is not exact.
[[nodiscard]] inline double productError(double a, double b) {
    // Halves of 26 bits multiply without rounding. They are cut as integers, which no compiler will fuse or reorder.
    const auto upperHalf = [](double value) {
        constexpr std::uint64_t lowestKept = std::uint64_t{1} << 27U;
        return std::bit_cast<double>((std::bit_cast<std::uint64_t>(value) + lowestKept / 2) & ~(lowestKept - 1));
    };
    const double aUpper = upperHalf(a);
    const double bUpper = upperHalf(b);
    const double aLower = a - aUpper;
    const double bLower = b - bUpper;
    const volatile double rounded = a * b; // Or a game's compiler may fuse it into the next line, unrounded.
    return (((aUpper * bUpper - rounded) + aUpper * bLower) + aLower * bUpper) + aLower * bLower;
}

/// A number held without rounding, as a sum of at most `Terms` doubles that share no bit position. Uses no heap.
///
/// Sums and products size their own result. Within the coordinate limits nothing underflows or overflows in a
/// product of up to seven coordinates. It is slow, so try rounded arithmetic with an error bound first.
///
///     const int sign = (exact(a) * exact(b) - exactDifference(c, d) * exact(e)).sign();
template <std::size_t Terms> class Exact {
public:
    Exact() { terms_[0] = 0; } // Not defaulted, which would let `{}` clear every term.

    [[nodiscard]] std::span<const double> terms() const { return {terms_.data(), size_}; }

    [[nodiscard]] int sign() const {
        if (size_ == 0) {
            return 0;
        }
        return terms_[size_ - 1] > 0 ? 1 : -1;
    }

    [[nodiscard]] double rounded() const {
        double sum = 0;
        for (const double term : terms()) {
            sum += term;
        }
        return sum;
    }

    /// May be called `Terms` times in all.
    void add(double value) {
        if (value == 0) {
            return;
        }
        std::size_t kept = 0;
        for (std::size_t i = 0; i < size_; ++i) {
            const double sum = value + terms_[i];
            const double taken = sum - value;
            const double lost = (value - (sum - taken)) + (terms_[i] - taken);
            if (lost != 0) {
                terms_[kept++] = lost;
            }
            value = sum;
        }
        if (value != 0) {
            terms_[kept++] = value;
        }
        size_ = kept;
    }

private:
    /// Doubles span this many bit positions, so no sum has more terms.
    static constexpr std::size_t mostTerms = 2098;

    std::array<double, std::min(Terms, mostTerms)> terms_; ///< Smallest first; none is zero.
    std::size_t size_ = 0;
};

[[nodiscard]] inline Exact<1> exact(double value) {
    Exact<1> result;
    result.add(value);
    return result;
}

template <std::size_t A, std::size_t B> [[nodiscard]] Exact<A + B> operator+(const Exact<A>& a, const Exact<B>& b) {
    Exact<A + B> sum;
    for (const double term : a.terms()) {
        sum.add(term);
    }
    for (const double term : b.terms()) {
        sum.add(term);
    }
    return sum;
}

template <std::size_t A> [[nodiscard]] Exact<A> operator-(const Exact<A>& a) {
    Exact<A> negated;
    for (const double term : a.terms()) {
        negated.add(-term);
    }
    return negated;
}

template <std::size_t A, std::size_t B> [[nodiscard]] Exact<A + B> operator-(const Exact<A>& a, const Exact<B>& b) {
    return a + -b;
}

template <std::size_t A, std::size_t B> [[nodiscard]] Exact<2 * A * B> operator*(const Exact<A>& a, const Exact<B>& b) {
    Exact<2 * A * B> product;
    for (const double x : a.terms()) {
        for (const double y : b.terms()) {
            product.add(productError(x, y));
            product.add(x * y);
        }
    }
    return product;
}

[[nodiscard]] inline Exact<2> exactDifference(double a, double b) {
    Exact<2> difference;
    difference.add(a);
    difference.add(-b);
    return difference;
}

/// The difference of two points.
struct ExactVec2 {
    Exact<2> x;
    Exact<2> y;
};

[[nodiscard]] inline ExactVec2 exactDifference(Vec2 a, Vec2 b) {
    return {exactDifference(a.x, b.x), exactDifference(a.y, b.y)};
}
[[nodiscard]] inline Exact<16> dot(const ExactVec2& a, const ExactVec2& b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] inline Exact<16> cross(const ExactVec2& a, const ExactVec2& b) { return a.x * b.y - a.y * b.x; }

} // namespace zonesmith
