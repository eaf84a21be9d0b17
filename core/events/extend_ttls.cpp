#include "core/engine/system.h"
#include "core/events/event_kind.h"
#include "core/scenario/limits.h"

namespace cachestorm::events {
namespace {

const auto kBy = durationParam("by", 60s, {1ms, limits::kDuration},
                               {Text::tr("By"), Text::tr("The time added to each entry's life.")});

Task<> play(System& system, const Event& event) {
    system.ports().cache.extendTtls(event.values.get(kBy));
    return {};
}

}  // namespace

const EventKind& extendTtls() {
    static const EventKind kKind{
        {"extend_ttls",
         Text::tr("Extend TTLs"),
         Text::tr("First aid: every entry lives longer. Keys that would expire together still do, but later."),
         {&kBy}},
        play,
        [](const Values&) { return Timing{}; },
        [](const Values&) { return Load{}; },
        EventScope::Panel};
    return kKind;
}

}  // namespace cachestorm::events
