#pragma once

#include <list>

#include "core/runtime/random.h"
#include "core/runtime/scheduler.h"
#include "core/runtime/task.h"
#include "core/scenario/config.h"

namespace cachestorm {

/// How long a query holds its connection. SQLite answers in microseconds, so this is where the time comes from.
class QueryTimes {
public:
    QueryTimes(Scheduler& clock, Random random) : clock_(clock), random_(random) {}

    Duration draw(const DatabaseConfig& config);
    /// The time that reading this row is fixed at, if it is.
    [[nodiscard]] std::optional<Duration> pinned(RowId id) const;

    /// How many times as long as usual queries take now.
    [[nodiscard]] double slowdown() const;

    Task<> slowDown(double factor, Duration length);
    Task<> pin(RowId id, Duration time, Duration length);

private:
    struct Pin {
        RowId id;
        Duration time;
    };

    Scheduler& clock_;
    Random random_;
    std::list<double> slowdowns_;
    /// The newest first.
    std::list<Pin> pins_;
};

}  // namespace cachestorm
