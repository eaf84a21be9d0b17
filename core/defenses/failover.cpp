#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kAfter = durationParam(
    "after", 5s, {1ms, 1h},
    {Text::tr("Promotes after"),
     Text::tr("The time from the master's death until the replica serves. A shorter outage ends without a failover.")});
const auto kClientsFollow =
    flagParam("clients_follow", true,
              {Text::tr("Clients follow"), Text::tr("Without this the app stays with the dead master, which returns as "
                                                    "a read-only replica, until the app restarts.")});

void deploy(const Values& values, Deployment& deployment) {
    deployment.failoverAfter = values.get(kAfter);
    deployment.clientsFollowFailover = values.get(kClientsFollow);
}

}  // namespace

const DefenseKind& failover() {
    static const DefenseKind kKind{{"failover",
                                    Text::tr("Failover"),
                                    Text::tr("When the master dies, Sentinel promotes a replica that has the data."),
                                    {&kAfter, &kClientsFollow}},
                                   Threat::Avalanche,
                                   Text::tr("The database is on its own until the promotion, and deletes sent "
                                            "meanwhile are lost. It must be in place before the outage."),
                                   "sentinel: if master is down for after: promote(replica)",
                                   createInertDefense,
                                   {},
                                   deploy};
    return kKind;
}

}  // namespace cachestorm::defenses
