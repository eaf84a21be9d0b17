#include "core/events/event_kind.h"

#include "core/scenario/limits.h"

namespace cachestorm {

const std::vector<const EventKind*>& allEvents() {
    using namespace events;
    static const std::vector<const EventKind*> kAll{
        &penetration(), &breakdown(),  &avalanche(),  &cacheOutage(), &crowd(),
        &surge(),       &cacheFlush(), &dbSlowdown(), &appRestart(),  &lockHolderDies(),
        &updateRow(),   &createRow(),  &deleteRow(),  &extendTtls(),  &set(),
    };
    return kAll;
}

namespace events {

Param<Duration> lengthParam() {
    return durationParam("for", 10s, {1ms, limits::kDuration}, {Text::tr("Lasts"), Text::tr("How long it goes on.")});
}

Param<Duration> leadParam() {
    return durationParam(
        "lead", 3s, {0s, limits::kDuration},
        {Text::tr("Lead"), Text::tr("The time left until the expiry. It gives defenses that act early their chance.")});
}

Param<RowId> keyParam(std::optional<RowId> fallback) {
    return countParam("key", fallback, {1, limits::kLargestId},
                      {Text::tr("Key"),
                       Text::tr("The row's id. Row 1 is the most popular; an id past the last row is a missing one.")});
}

Param<double> rateParam(double fallback, Text help) {
    return numberParam("rate", fallback, {0, limits::kRate},
                       {.label = Text::tr("Rate"), .help = help, .unit = Text::tr("per second")});
}

}  // namespace events
}  // namespace cachestorm
