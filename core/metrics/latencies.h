#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "core/units.h"

namespace cachestorm {

/// A distribution of latencies that can be merged with others. Percentiles are within 0.8%.
class Latencies {
public:
    Latencies& operator+=(const Latencies& other);

    [[nodiscard]] std::optional<Duration> mean() const;
    [[nodiscard]] std::optional<Duration> max() const;
    /// The smallest latency that this share of the requests stayed within.
    [[nodiscard]] std::optional<Duration> percentile(double share) const;
    /// A small copy, of whose percentiles only the median and p99 are right.
    [[nodiscard]] Latencies condensed() const;

private:
    friend class LatencyRecorder;

    struct Bucket {
        std::uint32_t index;
        std::uint64_t count;
    };

    [[nodiscard]] std::uint64_t rankOf(double share) const;

    /// Only those in use, in order.
    std::vector<Bucket> buckets_;
    std::uint64_t count_ = 0;
    double sumSeconds_ = 0;
    Duration min_ = Duration::max();
    Duration max_{};
};

/// Collects one interval's latencies, at a few instructions each.
class LatencyRecorder {
public:
    /// Each doubling of the latency is split into 2^kPrecisionBits buckets.
    static constexpr unsigned kPrecisionBits = 7;

    void record(Duration latency) {
        const auto index = bucketOf(static_cast<std::uint64_t>(latency.count()));
        if (counts_[index]++ == 0) used_.push_back(index);
        sum_ += latency;
        min_ = std::min(min_, latency);
        max_ = std::max(max_, latency);
    }

    /// Hands over what was recorded, and starts afresh.
    Latencies take();

private:
    static std::uint32_t bucketOf(std::uint64_t nanoseconds) {
        const auto shift = static_cast<unsigned>(std::bit_width(nanoseconds >> (kPrecisionBits + 1)));
        return static_cast<std::uint32_t>((shift << kPrecisionBits) + (nanoseconds >> shift));
    }

    std::vector<std::uint32_t> counts_ = std::vector<std::uint32_t>(64U << kPrecisionBits);
    std::vector<std::uint32_t> used_;
    std::chrono::duration<double, std::nano> sum_{};
    Duration min_ = Duration::max();
    Duration max_{};
};

}  // namespace cachestorm
