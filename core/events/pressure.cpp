#include "core/engine/system.h"
#include "core/events/event_kind.h"

namespace cachestorm::events {
namespace {

Param<double> factorParam(Text help) {
    return numberParam("factor", 5, {0.001, 10'000}, {Text::tr("Factor"), help});
}

const auto kFor = lengthParam();
const auto kSlower = factorParam(Text::tr("Queries that start meanwhile take this many times as long."));
const auto kFaster = factorParam(Text::tr("The everyday request rate is multiplied by this."));

Timing timing(const Values& values) {
    return {.length = values.get(kFor)};
}

}  // namespace

const EventKind& dbSlowdown() {
    static const EventKind kKind{{"db_slowdown",
                                  Text::tr("Database slowdown"),
                                  Text::tr("Queries take longer, so the database can serve fewer."),
                                  {&kFor, &kSlower}},
                                 [](System& system, const Event& event) {
                                     return system.ports().database.slowDown(event.values.get(kSlower),
                                                                             event.values.get(kFor));
                                 },
                                 timing};
    return kKind;
}

const EventKind& surge() {
    static const EventKind kKind{
        {"surge", Text::tr("Surge"), Text::tr("Real users arrive faster, for all keys."), {&kFor, &kFaster}},
        [](System& system, const Event& event) {
            return system.users().surge(event.values.get(kFaster), event.values.get(kFor));
        },
        timing,
        [](const Values& values) { return Load{.factor = values.get(kFaster)}; }};
    return kKind;
}

}  // namespace cachestorm::events
