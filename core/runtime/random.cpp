#include "core/runtime/random.h"

#include <xxhash.h>

namespace cachestorm {
namespace {

Random::Engine::state_type stateFor(std::uint64_t seed, std::string_view consumer) {
    const auto hash = XXH3_128bits_withSeed(consumer.data(), consumer.size(), seed);
    return (Random::Engine::state_type{hash.high64} << 64U) | hash.low64;
}

}  // namespace

Random::Random(std::uint64_t seed, std::string_view consumer) : engine_(stateFor(seed, consumer)) {}

}  // namespace cachestorm
