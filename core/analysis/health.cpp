#include "core/analysis/health.h"

#include "core/analysis/readings.h"

namespace cachestorm {
namespace {

using namespace readings;

constexpr Duration kRecovery = 1s;

}  // namespace

void HealthGauge::update(const Vitals& vitals) {
    const Health measured = measure(vitals);
    for (std::size_t index = 0; index < seen_.size(); ++index) {
        const auto health = static_cast<Health>(index);
        seen_[index].note(health == measured, vitals.now());
        if (seen_[index].seenWithin(kRecovery)) health_ = health;
    }
}

Health HealthGauge::measure(const Vitals& vitals) const {
    const Frame& second = vitals.second();
    if (usersFinished(second) == 0) {
        // If nothing at all comes back, the users have not left: they are waiting.
        const bool waiting = second.finished() == 0 && vitals.inFlight() > second.count(Counter::Requests);
        if (!waiting) return Health::Idle;
        return vitals.requestsStuck() ? Health::Failing : Health::Strained;
    }
    if (usersWho(second, {Outcome::Failed, Outcome::Rejected, Outcome::Wrong}) >= kRealShare) return Health::Failing;
    if (usersWho(second, {Outcome::Degraded, Outcome::Stale}) >= kNoticeableShare) return Health::Degraded;
    const bool slow = vitals.p99() > slow_ || second.latencies.max() >= kLongWait;
    return slow || second.users[Outcome::Failed] > 0 || vitals.congested() ? Health::Strained : Health::Healthy;
}

}  // namespace cachestorm
