#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kLoading =
    durationParam("loading", 2s, {0s, 1h},
                  {Text::tr("Loading"),
                   Text::tr("After the outage, Redis refuses commands for this long while it reads its data back.")});

void deploy(const Values& values, Deployment& deployment) {
    deployment.loading = values.get(kLoading);
}

}  // namespace

const DefenseKind& persistence() {
    static const DefenseKind kKind{
        {"persistence", Text::tr("Persistence"), Text::tr("Redis returns from an outage with its data."), {&kLoading}},
        Threat::Avalanche,
        Text::tr("Loading lengthens the outage, the downtime uses up TTLs, and rows changed meanwhile come back stale. "
                 "It must be in place before the outage."),
        "on restart: replay the append-only file",
        createInertDefense,
        {},
        deploy};
    return kKind;
}

}  // namespace cachestorm::defenses
