#pragma once

#include "core/error.h"
#include "core/live/redis_address.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

/// The Redis that a live run uses. It comes from the user alone, never from a scenario.
struct LiveTarget {
    /// Without one, each panel gets private servers.
    std::optional<RedisAddress> named = {};
    /// The user has confirmed that an address on another machine may get the load.
    bool remoteConfirmed = false;
};

/// Throws `InputError` if the scenario cannot run there. It connects to nothing.
void checkLive(const Scenario& scenario, const LiveTarget& target, const Place& place = {});

[[nodiscard]] Message lagWarning(Duration lag);

/// True if the change needs other servers than those that a panel with these settings has.
[[nodiscard]] bool changesServers(const Settings& before, const Settings& change);

}  // namespace cachestorm
