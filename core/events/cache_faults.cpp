#include "core/engine/system.h"
#include "core/events/event_kind.h"

namespace cachestorm::events {
namespace {

const auto kFor = lengthParam();
const auto kMode = wordParam<OutageMode>(
    "mode", {{"refuse", Text::tr("Refuses connections")}, {"hang", Text::tr("Hangs")}},
    {Text::tr("Mode"),
     Text::tr("A refusal comes back in one round trip. A hang costs each attempt the whole cache timeout.")});
const auto kShard = countParam(
    "shard", 0, {0, 999},
    {Text::tr("Shard"),
     Text::tr("Which shard dies, counted from 0 and wrapping around. A panel without shards loses all of Redis.")});

Task<> playOutage(System& system, const Event& event) {
    const Outage outage{event.values.get(kFor), event.values.get(kMode), event.values.get(kShard)};
    const bool emptied = co_await system.ports().cache.suffer(outage);
    if (emptied) system.cacheEmptied();
    co_return {};
}

Task<> playFlush(System& system, const Event& /*event*/) {
    system.ports().cache.flush();
    system.cacheEmptied();
    return {};
}

}  // namespace

const EventKind& cacheOutage() {
    static const EventKind kKind{{"cache_outage",
                                  Text::tr("Redis outage"),
                                  Text::tr("Redis dies, and returns empty unless it persists."),
                                  {&kFor, &kMode, &kShard}},
                                 playOutage,
                                 [](const Values& values) { return Timing{.length = values.get(kFor)}; }};
    return kKind;
}

const EventKind& cacheFlush() {
    static const EventKind kKind{
        {"cache_flush", Text::tr("Redis flush"), Text::tr("Redis loses every key at once."), {}}, playFlush};
    return kKind;
}

}  // namespace cachestorm::events
