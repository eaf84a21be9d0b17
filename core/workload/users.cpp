#include "core/workload/users.h"

#include "core/runtime/memo.h"

namespace cachestorm {

Users::Users(Scheduler& clock, ArrivalSink& sink, const Config& config, std::uint64_t seed)
    : Traffic(clock, sink),
      rows_(config.keys),
      missingIds_(config.keys),
      traffic_(config.traffic),
      random_(seed, "users"),
      mix_(seed, "kinds of request") {}

// Panels are configured at different moments, so nothing may be drawn here unless the traffic itself has changed.
void Users::configure(const TrafficConfig& traffic) {
    if (traffic.skew != traffic_.skew) {
        popularity_.reset();
        next_ = batch_.size();
        rate_ = 0;
        cancel();
    }
    traffic_ = traffic;
    retime();
}

void Users::retime() {
    const double rate = surged(traffic_.rate);
    if (rate == rate_) return;
    rate_ = rate;
    // A Poisson process has no memory, so the wait can start afresh.
    cancel();
    if (rate == 0) return;
    meanGapNanoseconds_ = 1e9 / rate;
    if (next_ < batch_.size()) ++next_;
    scheduleNext();
}

void Users::fire() {
    Arrival arrival = batch_[next_++].arrival;
    if (traffic_.writes + traffic_.missing + traffic_.optional > 0) mixIn(arrival);
    scheduleNext();
    sink_.arrive(arrival);
}

void Users::mixIn(Arrival& arrival) {
    if (mix_.chance(traffic_.writes)) {
        arrival.kind = Arrival::Kind::Write;
        return;
    }
    if (mix_.chance(traffic_.missing)) arrival.id = missingIds_.deadLink(mix_.below(static_cast<std::uint32_t>(rows_)));
    if (mix_.chance(traffic_.optional)) arrival.kind = Arrival::Kind::OptionalRead;
}

void Users::scheduleNext() {
    if (next_ == batch_.size()) drawBatch();
    const auto gap = scaled(1ns, batch_[next_].gap * meanGapNanoseconds_ + 0.5);
    clock_.schedule(*this, clock_.now() + gap, Scheduler::Lane::Arrival);
}

void Users::drawBatch() {
    if (!popularity_) popularity_ = memoized<Popularity>(rows_, traffic_.skew);
    std::array<std::uint32_t, kBatch> ranks{};
    popularity_->ranks.draw(random_, ranks);
    for (std::size_t index = 0; index < kBatch; ++index)
        batch_[index] = {random_.exponential(), {.id = ranks[index] + 1, .route = random_.bits()}};
    next_ = 0;
}

}  // namespace cachestorm
