#include "core/analysis/alerts.h"

#include "core/analysis/readings.h"

namespace cachestorm {
namespace {

using namespace readings;

struct Facts {
    const AlertConfig& limits;
    const Vitals& vitals;
    const Frame& second;
    const Baseline& baseline;
    bool firing;

    /// It takes more than chance to fire an alert, but not to keep it: so a figure near its limit does not flap.
    [[nodiscard]] bool over(double count, double limit) const {
        return firing ? count > limit : clearlyAbove(count, limit);
    }
    /// The same for a figure that is not a count.
    [[nodiscard]] double eased(double limit) const {
        constexpr double kHysteresis = 0.9;
        return firing ? kHysteresis * limit : limit;
    }
};

bool hitRateUnder(const Facts& facts, double limit) {
    // With every worker blocked there are no lookups, which is no recovery.
    if (lookups(facts.second) == 0) return facts.firing && facts.vitals.workersFull();
    return facts.over(facts.second.count(Counter::CacheMisses), (1 - limit) * lookups(facts.second));
}

bool databaseLoadHigh(const Facts& facts) {
    // After a batch load the baseline can be nothing, and any load is many times that.
    constexpr double kBusyThatMatters = 0.25;
    constexpr double kShareThatMatters = 0.1;
    const Frame& second = facts.second;
    const double load = second.databaseLoad();
    const bool matters = busy(second) >= facts.eased(kBusyThatMatters) ||
                         load >= facts.eased(kShareThatMatters) * second.rate(Counter::Requests);
    return facts.baseline.known() && matters &&
           facts.over(load, facts.limits.databaseLoad * facts.baseline.highestLoad());
}

struct Rule {
    AlertKind kind;
    bool (*holds)(const Facts&);
};

constexpr std::array kRules{
    Rule{{"hit_rate_low", Text::tr("Hit rate low"), false},
         [](const Facts& facts) { return hitRateUnder(facts, facts.limits.hitRate); }},
    Rule{{"hit_rate_critical", Text::tr("Hit rate critical"), true},
         [](const Facts& facts) { return hitRateUnder(facts, facts.limits.criticalHitRate); }},
    Rule{{"db_load_high", Text::tr("Database load high"), false}, databaseLoadHigh},
    Rule{{"p99_high", Text::tr("p99 latency high"), true},
         [](const Facts& facts) { return toSeconds(facts.vitals.p99()) > facts.eased(toSeconds(facts.limits.p99)); }},
    Rule{{"expiry_burst", Text::tr("Burst of expired keys"), false},
         [](const Facts& facts) {
             return expiryBurst(facts.second, facts.baseline, facts.eased(facts.limits.expiredKeys));
         }},
    Rule{{"pool_nearly_full", Text::tr("Connection pool nearly full"), false},
         [](const Facts& facts) { return busy(facts.second) > facts.eased(facts.limits.poolBusy); }},
    Rule{{"breaker_open", Text::tr("Breaker open"), true},
         [](const Facts& facts) { return facts.vitals.latest().peaks[Level::BreakersOpen] > 0; }},
};

}  // namespace

bool expiryBurst(const Frame& window, const Baseline& baseline, double factor) {
    // One round of Redis's sweep can remove a few dozen keys by chance.
    constexpr double kFewestKeys = 50;
    constexpr double kShareThatMatters = 0.05;
    const double expired = window.count(Counter::ExpiredKeys);
    const double keys = window.peaks[Level::CacheKeys];
    if (expired < std::max(kFewestKeys, kShareThatMatters * std::min(keys, lookups(window)))) return false;
    // Without a baseline: more than were left, and more than the window's own queries can have stored.
    if (!baseline.known()) return expired > std::max(keys, factor * window.count(Counter::DbFinished));
    return clearlyAbove(expired, factor * baseline.expiriesIn(window));
}

AlertWatch::AlertWatch(const AlertConfig& config) : config_(config), states_(kRules.size()) {}

void AlertWatch::update(const Vitals& vitals, const Baseline& baseline) {
    changed_.clear();
    const Time now = vitals.now();
    for (std::size_t index = 0; index < kRules.size(); ++index) {
        const Rule& rule = kRules[index];
        State& state = states_[index];
        state.condition.note(rule.holds({config_, vitals, vitals.second(), baseline, state.firedAt.has_value()}), now);
        if (!state.firedAt && state.condition.heldFor(config_.hold)) {
            state.firedAt = now;
            changed_.push_back({&rule.kind, now, std::nullopt});
        } else if (state.firedAt && !state.condition.seenWithin(config_.clear)) {
            changed_.push_back({&rule.kind, *state.firedAt, now});
            state.firedAt.reset();
        }
    }
}

}  // namespace cachestorm
