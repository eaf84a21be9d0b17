#include "core/engine/system.h"
#include "core/events/event_kind.h"

namespace cachestorm::events {
namespace {

Task<> playRestart(System& system, const Event& /*event*/) {
    system.pipeline().forEachDefense(std::mem_fn(&Defense::restart));
    system.ports().cache.reconnect();
    return {};
}

Task<> playHolderDeath(System& system, const Event& /*event*/) {
    ++system.ports().doomedLockHolders;
    return {};
}

}  // namespace

const EventKind& appRestart() {
    static const EventKind kKind{
        {"app_restart",
         Text::tr("App restart"),
         Text::tr("Every instance loses what it holds in memory, such as its local cache. Requests in flight finish."),
         {}},
        playRestart};
    return kKind;
}

const EventKind& lockHolderDies() {
    static const EventKind kKind{
        {"lock_holder_dies",
         Text::tr("Lock holder dies"),
         Text::tr("The next attempt to win a lock never fills or unlocks: the price of a long lease."),
         {}},
        playHolderDeath};
    return kKind;
}

}  // namespace cachestorm::events
