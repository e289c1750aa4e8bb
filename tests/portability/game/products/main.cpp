// Holds exact products to rationals, compiled as games are: optimised, and free to fuse a product into a sum.
#include "zonesmith/geometry/exact.h"

#include <iostream>
#include <random>

namespace zonesmith::test {
namespace {

/// Here nothing else needs the rounded product.
[[gnu::noinline]] double errorAlone(double a, double b) { return productError(a, b); }

/// A double is a whole number over a power of two, so 128 bits hold the product of two as a rational.
bool productsAreExact() {
    __extension__ using Whole = __int128;
    constexpr std::int64_t least = std::int64_t{1} << 52;
    std::mt19937_64 random(17);
    const auto anyNumerator = [&] {
        // Runs of ones and zeros round hardest.
        const std::uint64_t run = (~std::uint64_t{} >> (random() % 64)) & random();
        const std::uint64_t bits = std::array{random(), run, ~run}[random() % 3];
        return (least + static_cast<std::int64_t>(bits % least)) * (random() % 2 == 0 ? 1 : -1);
    };
    for (int i = 0; i < 1'000'000; ++i) {
        const std::array numerators{anyNumerator(), anyNumerator()};
        const std::array powers{static_cast<int>(random() % 130) - 152, static_cast<int>(random() % 130) - 152};
        const double a = std::ldexp(static_cast<double>(numerators[0]), powers[0]);
        const double b = std::ldexp(static_cast<double>(numerators[1]), powers[1]);
        const auto product = exact(a) * exact(b);
        Whole sum = 0;
        for (const double term : product.terms()) {
            sum += static_cast<Whole>(std::ldexp(term, -powers[0] - powers[1]));
        }
        if (sum != Whole{numerators[0]} * numerators[1] ||
            errorAlone(a, b) != (product - exact(product.terms().back())).rounded()) {
            std::cerr << "The product of " << numerators[0] << " and " << numerators[1] << " is not exact.\n";
            return false;
        }
    }
    return true;
}

} // namespace
} // namespace zonesmith::test

int main() { return zonesmith::test::productsAreExact() ? 0 : 1; }
