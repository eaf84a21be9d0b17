#include "core/service/defense.h"

namespace cachestorm {

// One line for each defense, in the order in which a read meets them. Each is defined in the file of its name.
#define CACHESTORM_DEFENSES(DEFENSE) \
    DEFENSE(validation)              \
    DEFENSE(rateLimit)               \
    DEFENSE(bloom)                   \
    DEFENSE(nullCache)               \
    DEFENSE(localCache)              \
    DEFENSE(logicalExpiry)           \
    DEFENSE(neverExpire)             \
    DEFENSE(refreshAhead)            \
    DEFENSE(earlyRefresh)            \
    DEFENSE(ttlJitter)               \
    DEFENSE(fallback)                \
    DEFENSE(singleflight)            \
    DEFENSE(mutex)                   \
    DEFENSE(fillToken)               \
    DEFENSE(doubleDelete)            \
    DEFENSE(shedOptional)            \
    DEFENSE(breaker)                 \
    DEFENSE(dbRateLimit)             \
    DEFENSE(bulkhead)                \
    DEFENSE(warmUp)                  \
    DEFENSE(retryBudget)             \
    DEFENSE(failover)                \
    DEFENSE(shards)                  \
    DEFENSE(persistence)             \
    DEFENSE(readReplica)

#define CACHESTORM_DECLARE(name) const DefenseKind& name();
#define CACHESTORM_ADDRESS(name) &defenses::name(),

namespace defenses {
CACHESTORM_DEFENSES(CACHESTORM_DECLARE)
}

const std::vector<const DefenseKind*>& allDefenses() {
    static const std::vector<const DefenseKind*> kAll{CACHESTORM_DEFENSES(CACHESTORM_ADDRESS)};
    return kAll;
}

}  // namespace cachestorm
