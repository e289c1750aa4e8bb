#pragma once

#include "zonesmith/geometry/exact.h"

#include <cmath>
#include <optional>

namespace zonesmith {

/// A sum of products in about twice a double's precision. It is far quicker than Exact, and knows when it can't tell.
class DoubleDouble {
public:
    /// Not rounded.
    struct Pair {
        double high = 0;
        double low = 0;

        [[nodiscard]] Pair operator-() const { return {-high, -low}; }
        [[nodiscard]] Pair magnitude() const { return high < 0 ? -*this : *this; }
    };

    [[nodiscard]] static Pair sumOf(double a, double b) {
        const double sum = a + b;
        const double taken = sum - a;
        return {sum, (a - (sum - taken)) + (b - taken)};
    }

    /// Exact, for the rounded quotient of the first two.
    [[nodiscard]] static double remainderOf(double dividend, double divisor, double quotient) {
        return (dividend - quotient * divisor) - productError(quotient, divisor);
    }

    /// For a few products, the error stays under 2^-98 of their magnitudes.
    void addProduct(Pair a, Pair b) {
        if (a.high == 0 || b.high == 0) {
            return;
        }
        const double product = a.high * b.high;
        const Pair sum = sumOf(high_, product);
        high_ = sum.high;
        low_ += sum.low + (productError(a.high, b.high) + (a.high * b.low + a.low * b.high));
        magnitudes_ += std::abs(product);
    }

    /// The double nearest to the true quotient. None if too much has cancelled, or if two are about as near.
    [[nodiscard]] std::optional<double> over(const DoubleDouble& divisor) const {
        if (!isPrecise() || !divisor.isPrecise()) {
            return std::nullopt;
        }
        const Pair above = sumOf(high_, low_);
        const Pair below = sumOf(divisor.high_, divisor.low_);
        const double guess = above.high / below.high;
        const double rest = (remainderOf(above.high, below.high, guess) + (above.low - guess * below.low)) / below.high;
        const double doubt = 0x1p-64 * guess;
        const double nearest = guess + (rest + doubt);
        return nearest == guess + (rest - doubt) ? std::optional(nearest) : std::nullopt;
    }

private:
    /// To 2^-70 of its value.
    [[nodiscard]] bool isPrecise() const { return std::abs(high_) > 0x1p-27 * magnitudes_; }

    double high_ = 0;
    double low_ = 0;
    double magnitudes_ = 0;
};

} // namespace zonesmith
