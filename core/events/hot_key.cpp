#include "core/engine/system.h"
#include "core/events/event_kind.h"
#include "core/workload/burst.h"

namespace cachestorm::events {
namespace {

Param<Duration> rebuildParam(std::optional<Duration> fallback, Text unset) {
    return durationParam("rebuild", fallback, {1us, 1h},
                         {Text::tr("Rebuild"),
                          Text::tr("While the crowd lasts, the query for its key takes exactly this long."), unset});
}

const auto kFor = lengthParam();
const auto kRate = rateParam(2000, Text::tr("Further requests from real users, all for the one key."));
const auto kKey = keyParam(1);
const auto kCrowdRebuild = rebuildParam(kNoDefault, Text::tr("as any other query"));
const auto kBreakdownRebuild = rebuildParam(200ms, {});
const auto kLead = leadParam();

Task<> gather(System& system, const Values& values, std::optional<Duration> rebuild) {
    Ports& ports = system.ports();
    const RowId id = values.get(kKey);
    if (rebuild) ports.background.spawn(ports.database.times().pin(id, *rebuild, values.get(kFor)));
    const Burst burst{values.get(kRate), values.get(kFor), [id](Random&) { return Arrival{.id = id}; }};
    co_return co_await sendBurst(ports.clock, system.clients(), system.eventRandom(), burst);
}

Task<> playBreakdown(System& system, const Event& event) {
    auto crowd = gather(system, event.values, event.values.get(kBreakdownRebuild));
    const RowId id = event.values.get(kKey);
    const Duration lead = event.values.get(kLead);
    Pipeline& pipeline = system.pipeline();
    pipeline.plant(id, pipeline.plan(system.ports().database.rows().truth(id), lead), event.at);

    // A key lives through its deadline, so this is the first moment at which no copy can be made from it.
    co_await system.ports().clock.sleep(lead + 1ns);
    system.pipeline().forEachDefense([id](Defense& defense) { defense.forget(id); });
    co_return co_await crowd;
}

Load crowdLoad(const Values& values) {
    return {.rate = values.get(kRate)};
}

}  // namespace

const EventKind& crowd() {
    static const EventKind kKind{{"crowd",
                                  Text::tr("Crowd"),
                                  Text::tr("More real users arrive, all for one key."),
                                  {&kFor, &kRate, &kKey, &kCrowdRebuild}},
                                 [](System& system, const Event& event) {
                                     return gather(system, event.values, event.values.find(kCrowdRebuild));
                                 },
                                 [](const Values& values) { return Timing{.length = values.get(kFor)}; },
                                 crowdLoad};
    return kKind;
}

const EventKind& breakdown() {
    static const EventKind kKind{{"breakdown",
                                  Text::tr("Breakdown"),
                                  Text::tr("A crowd reads one key, which expires after the lead, whatever the jitter, "
                                           "and is slow to rebuild. Local copies of it end then too."),
                                  {&kFor, &kRate, &kKey, &kBreakdownRebuild, &kLead}},
                                 playBreakdown,
                                 [](const Values& values) { return Timing{values.get(kLead), values.get(kFor)}; },
                                 crowdLoad,
                                 EventScope::World,
                                 Text::tr("crowd arrives")};
    return kKind;
}

}  // namespace cachestorm::events
