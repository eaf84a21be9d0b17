#include "core/engine/system.h"
#include "core/events/event_kind.h"

namespace cachestorm::events {

const EventKind& set() {
    static const EventKind kKind{{"set",
                                  Text::tr("Switch"),
                                  Text::tr("Changes settings in mid-run. Requests in flight finish under their old "
                                           "settings, and entries keep their TTL until they are rewritten."),
                                  {}},
                                 [](System& system, const Event& event) {
                                     system.change(event.change);
                                     return Task<>();
                                 },
                                 [](const Values&) { return Timing{}; },
                                 [](const Values&) { return Load{}; },
                                 EventScope::Settings};
    return kKind;
}

}  // namespace cachestorm::events
