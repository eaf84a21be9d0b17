#include "core/runtime/random.h"

#include <xxhash.h>

namespace cachestorm {

Random::Random(std::uint64_t seed, std::string_view consumer)
    : engine_(XXH3_64bits_withSeed(consumer.data(), consumer.size(), seed)) {}

}  // namespace cachestorm
