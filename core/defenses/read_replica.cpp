#include "core/defenses/parts/deployment.h"

namespace cachestorm::defenses {
namespace {

const auto kCount = countParam(
    "count", 1, {1, 32},
    {Text::tr("Replicas"), Text::tr("Each has as many connections as the primary. Reads take turns among them all.")});
const auto kLag =
    durationParam("lag", 100ms, {0s, 1h}, {Text::tr("Lag"), Text::tr("A replica sees each change this much later.")});

void deploy(const Values& values, Setup& setup) {
    setup.database.replicas = static_cast<std::size_t>(values.get(kCount));
    setup.database.replicaLag = values.get(kLag);
}

}  // namespace

const DefenseKind& readReplica() {
    static const DefenseKind kKind{
        {"read_replica",
         Text::tr("Read replica"),
         Text::tr("Copies of the database add read capacity."),
         {&kCount, &kLag}},
        Threat::Avalanche,
        Text::tr("A miss just after a write may load the old row from a replica, and cache it for a whole TTL."),
        "row = next_of(primary, replicas).query(id)",
        createDefense<DeploymentChange<deploy>>};
    return kKind;
}

}  // namespace cachestorm::defenses
