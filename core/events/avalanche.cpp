#include <utility>

#include "core/engine/system.h"
#include "core/events/event_kind.h"

namespace cachestorm::events {
namespace {

const auto kShare =
    shareParam("share", 1, {Text::tr("Share of rows"), Text::tr("How much of the table the batch job stored.")});
const auto kLead = leadParam();

// Deleting the keys instead would make jitter look useless: each panel must get to write them its own way.
Task<> play(System& system, const Event& event) {
    Pipeline& pipeline = system.pipeline();
    const Time storedAt = event.at + event.values.get(kLead) - pipeline.setup().cache.ttl;
    Random random = system.eventRandom();
    auto wanted = std::llround(event.values.get(kShare) * static_cast<double>(pipeline.setup().keys));
    for (RowId id = pipeline.setup().keys; id >= 1; --id) {
        // Of the `id` rows left, exactly `wanted` are taken.
        if (std::cmp_greater_equal(random.below(static_cast<std::uint32_t>(id)), wanted)) continue;
        --wanted;
        const Row row = system.ports().database.rows().truth(id);
        if (row.exists) pipeline.plant(id, pipeline.plan(row), storedAt);
    }
    return {};
}

}  // namespace

const EventKind& avalanche() {
    static const EventKind kKind{
        {"avalanche",
         Text::tr("Avalanche"),
         Text::tr("A batch job stored many rows at once, through each panel's own write policy. They expire together "
                  "after the lead, unless the panel spreads them."),
         {&kShare, &kLead}},
        play,
        [](const Values& values) { return Timing{values.get(kLead), values.get(kLead)}; },
        [](const Values&) { return Load{}; },
        EventScope::World,
        Text::tr("batch loaded")};
    return kKind;
}

}  // namespace cachestorm::events
