#pragma once

#include <utility>

#include "core/metrics/frame.h"

namespace cachestorm {

/// Fills the frame of the interval that is under way.
class Recorder {
public:
    Frame& frame() { return frame_; }

    void count(Counter counter, std::uint64_t times = 1) { frame_.counts[counter] += times; }
    void reach(Level level, double value) { frame_.peaks[level] = std::max(frame_.peaks[level], value); }
    void userFinished(Outcome outcome, Duration latency) {
        ++frame_.users[outcome];
        latencies_.record(latency);
    }
    void attackerFinished(Outcome outcome) { ++frame_.attackers[outcome]; }

    Frame close(Time end) {
        Frame closed = std::exchange(frame_, {});
        closed.length = end - closed.start;
        closed.latencies = latencies_.take();
        frame_.start = end;
        return closed;
    }

private:
    Frame frame_;
    LatencyRecorder latencies_;
};

}  // namespace cachestorm
