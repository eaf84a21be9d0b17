#pragma once

#include <boost/circular_buffer.hpp>

#include "core/metrics/trailing_window.h"

namespace cachestorm {

/// The latest measurements, and what they say about congestion without comparing them with anything.
class Vitals {
public:
    static constexpr std::size_t kFramesPerSecond = 1s / kInterval;
    static constexpr std::size_t kRecentFrames = 3;

    void add(const Frame& frame);

    [[nodiscard]] Time now() const { return latest().end(); }
    [[nodiscard]] const Frame& second() const { return second_.sum(); }
    /// The frames of the last second, oldest first. These and the windows below have no latencies.
    [[nodiscard]] const boost::circular_buffer<Frame>& frames() const { return frames_; }
    [[nodiscard]] const Frame& latest() const { return frames_.back(); }
    /// The last three frames: what is sudden stands out in them.
    [[nodiscard]] const Frame& recent() const { return recent_; }
    /// The first three frames of the last second, to compare the recent ones with.
    [[nodiscard]] const Frame& earlier() const { return earlier_; }
    /// The window whose shares describe this moment: the last second, unless that still holds a very different past.
    [[nodiscard]] const Frame& current() const;
    [[nodiscard]] Duration p99() const { return p99_; }
    /// Requests that have arrived and not ended.
    [[nodiscard]] double inFlight() const { return inFlight_.back(); }

    [[nodiscard]] bool databaseSaturated() const;
    [[nodiscard]] bool workersFull() const;
    /// Many more requests are in flight than the latencies of those that finish explain.
    [[nodiscard]] bool requestsStuck() const;
    /// A real share of the users gets an error, a refusal or a stand-in.
    [[nodiscard]] bool usersTurnedAway() const;
    [[nodiscard]] bool congested() const {
        return databaseSaturated() || workersFull() || requestsStuck() || usersTurnedAway();
    }

private:
    TrailingWindow second_{kFramesPerSecond};
    boost::circular_buffer<Frame> frames_{kFramesPerSecond};
    boost::circular_buffer<double> inFlight_{kFramesPerSecond, 0.0};
    Frame recent_;
    Frame earlier_;
    Duration p99_{};
};

/// From this share of the users on, trouble is more than bad luck. It is the share that p99 leaves out.
inline constexpr double kRealShare = 0.01;
/// From this share of the users on, old values and stand-ins are noticeable.
inline constexpr double kNoticeableShare = 0.02;
/// Nobody waits this long in a healthy service, whatever the alert's threshold.
inline constexpr Duration kLongWait = 1s;

}  // namespace cachestorm
