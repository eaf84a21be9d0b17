#pragma once

#include <cstdint>
#include <string_view>

#include <boost/random/exponential_distribution.hpp>
#include <boost/random/mersenne_twister.hpp>

namespace cachestorm {

/// A stream of random numbers. Each consumer names its own, so that one consumer's draws never shift another's.
class Random {
public:
    using Engine = boost::random::mt19937_64;

    Random(std::uint64_t seed, std::string_view consumer);

    Engine& engine() { return engine_; }
    std::uint32_t bits() { return static_cast<std::uint32_t>(engine_()); }
    /// In [0, 1).
    double uniform() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }
    bool chance(double probability) { return probability > 0 && uniform() < probability; }
    std::uint32_t below(std::uint32_t bound) { return pick(bits(), bound); }
    /// With mean 1.
    double exponential() { return boost::random::exponential_distribution<double>()(engine_); }

    /// Turns 32 random bits into one of `count` choices.
    static std::uint32_t pick(std::uint32_t bits, std::uint32_t count) {
        return static_cast<std::uint32_t>((std::uint64_t{bits} * count) >> 32U);
    }

private:
    Engine engine_;
};

}  // namespace cachestorm
