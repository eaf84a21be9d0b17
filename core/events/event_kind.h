#pragma once

#include "core/runtime/task.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

class System;

/// When an event acts, counted from its `at`.
struct Timing {
    /// The moment that it has been counting down to.
    Duration lead{};
    Duration length{};
};

/// The requests that an event adds, for refusing a run that would be too large.
struct Load {
    double rate = 0;
    double factor = 1;
};

enum class EventScope {
    /// It reaches every panel.
    World,
    /// It may name one `panel`.
    Panel,
    /// It may name one `panel`, and has a table `to`.
    Settings,
};

/// What an event says about itself. Files, buttons, forms and the reference page all work from this.
struct EventKind : Schema {
    /// The event outlives the task.
    Task<> (*play)(System&, const Event&);
    Timing (*timing)(const Values&) = [](const Values&) { return Timing{}; };
    Load (*load)(const Values&) = [](const Values&) { return Load{}; };
    EventScope scope = EventScope::World;
    /// What a chart says at `at`, while the lead runs.
    Text prelude = {};
};

/// The attacks first.
const std::vector<const EventKind*>& allEvents();

namespace events {

const EventKind& penetration();
const EventKind& breakdown();
const EventKind& avalanche();
const EventKind& cacheOutage();
const EventKind& crowd();
const EventKind& cacheFlush();
const EventKind& surge();
const EventKind& dbSlowdown();
const EventKind& appRestart();
const EventKind& lockHolderDies();
const EventKind& updateRow();
const EventKind& createRow();
const EventKind& deleteRow();
const EventKind& extendTtls();
const EventKind& set();

/// The parameters that several events have.
Param<Duration> lengthParam();
Param<Duration> leadParam();
Param<RowId> keyParam(std::optional<RowId> fallback);
Param<double> rateParam(double fallback, Text help);

}  // namespace events
}  // namespace cachestorm
