#include "core/metrics/latencies.h"

#include <array>
#include <cmath>
#include <tuple>
#include <utility>

namespace cachestorm {
namespace {

Duration middleOf(std::uint32_t bucket) {
    constexpr auto kBits = LatencyRecorder::kPrecisionBits;
    const auto shift = std::max(bucket >> kBits, 1U) - 1;
    const auto lowest = std::uint64_t{bucket - (shift << kBits)} << shift;
    return Duration(lowest + (std::uint64_t{1} << shift) / 2);
}

}  // namespace

Latencies& Latencies::operator+=(const Latencies& other) {
    if (other.count_ == 0) return *this;
    std::vector<Bucket> merged;
    merged.reserve(buckets_.size() + other.buckets_.size());
    auto own = buckets_.begin();
    for (Bucket bucket : other.buckets_) {
        while (own != buckets_.end() && own->index < bucket.index) merged.push_back(*own++);
        if (own != buckets_.end() && own->index == bucket.index) bucket.count += own++->count;
        merged.push_back(bucket);
    }
    merged.insert(merged.end(), own, buckets_.end());
    buckets_ = std::move(merged);
    count_ += other.count_;
    sumSeconds_ += other.sumSeconds_;
    min_ = std::min(min_, other.min_);
    max_ = std::max(max_, other.max_);
    return *this;
}

std::optional<Duration> Latencies::mean() const {
    if (count_ == 0) return std::nullopt;
    return std::clamp(fromSeconds(sumSeconds_ / static_cast<double>(count_)), min_, max_);
}

std::optional<Duration> Latencies::max() const {
    if (count_ == 0) return std::nullopt;
    return max_;
}

std::uint64_t Latencies::rankOf(double share) const {
    return static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(count_)));
}

std::optional<Duration> Latencies::percentile(double share) const {
    const auto rank = rankOf(share);
    std::uint64_t seen = 0;
    for (const auto& bucket : buckets_) {
        seen += bucket.count;
        if (seen < rank) continue;
        // The top is known exactly, and is where timeouts land.
        if (&bucket == &buckets_.back()) return max_;
        return std::clamp(middleOf(bucket.index), min_, max_);
    }
    return std::nullopt;
}

Latencies Latencies::condensed() const {
    Latencies copy;
    std::tie(copy.count_, copy.sumSeconds_, copy.min_, copy.max_) = std::tie(count_, sumSeconds_, min_, max_);
    const std::array ranks{rankOf(0.5), rankOf(0.99), count_};
    const auto* next = ranks.begin();
    std::uint64_t seen = 0;
    std::uint64_t kept = 0;
    for (const auto& bucket : buckets_) {
        seen += bucket.count;
        if (seen < *next) continue;
        copy.buckets_.push_back({bucket.index, seen - std::exchange(kept, seen)});
        while (next != &ranks.back() && seen >= *next) ++next;
    }
    return copy;
}

Latencies LatencyRecorder::take() {
    Latencies taken;
    std::ranges::sort(used_);
    taken.buckets_.reserve(used_.size());
    for (const auto index : used_) {
        taken.count_ += counts_[index];
        taken.buckets_.push_back({index, std::exchange(counts_[index], 0)});
    }
    used_.clear();
    taken.sumSeconds_ = std::chrono::duration<double>(std::exchange(sum_, {})).count();
    taken.min_ = std::exchange(min_, Duration::max());
    taken.max_ = std::exchange(max_, {});
    return taken;
}

}  // namespace cachestorm
