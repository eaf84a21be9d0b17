#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kCount =
    countParam("count", 3, {1, 1000}, {Text::tr("Shards"), Text::tr("Masters that share the 16,384 slots evenly.")});
const auto kFullCoverage = flagParam("full_coverage", false,
                                     {Text::tr("Require full coverage"),
                                      Text::tr("Redis's own default: while any slot is down, every key is refused.")});

void deploy(const Values& values, Deployment& deployment) {
    deployment.shards = values.get(kCount);
    deployment.fullCoverage = values.get(kFullCoverage);
}

}  // namespace

const DefenseKind& shards() {
    static const DefenseKind kKind{
        {"shards",
         Text::tr("Shards"),
         Text::tr("Redis Cluster spreads the keys over several masters, and an outage hits only one."),
         {&kCount, &kFullCoverage}},
        Threat::Avalanche,
        Text::tr(
            "One shard's traffic may still be more than the database can take. It must be in place before the outage."),
        "server = owner_of(CRC16(key) mod 16384)",
        createInertDefense,
        {},
        deploy};
    return kKind;
}

}  // namespace cachestorm::defenses
