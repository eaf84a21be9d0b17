#pragma once

#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "core/analysis/run.h"
#include "core/runtime/random.h"
#include "core/workload/popularity.h"

namespace cachestorm::testing {

/// A generated scenario, and what a diagnosis should make of it.
struct Drill {
    std::string toml;
    /// Empty for a healthy run.
    std::string_view failure;
    Time strikes{};
};

/// Draws services that queueing theory calls healthy, and faults that it calls large enough to be felt.
class DrillMaker {
public:
    static constexpr std::array<std::string_view, 7> kFailures{
        "penetration", "breakdown", "avalanche", "cache_outage", "cache_emptied", "slow_database", "surge"};

    explicit DrillMaker(std::uint64_t seed) : seed_(seed), random_(seed, "drill") {}

    Drill healthy() {
        drawService();
        return {text(30, ""), {}, {}};
    }

    /// The failures take turns, by seed.
    Drill incident() {
        const auto failure = kFailures.at(seed_ % kFailures.size());
        drawService();
        const double at = between(3, 8);
        const double length = between(4, 8);
        double lead = 0;
        std::string event;
        if (failure == "penetration") {
            event = penetration(length);
        } else if (failure == "breakdown") {
            lead = between(1, 3);
            event = breakdown(length, lead);
        } else if (failure == "avalanche") {
            lead = between(1, 3);
            cures_ = {"ttl_jitter", "logical_expiry", "never_expire", "early_refresh", "refresh_ahead"};
            event = fmt::format("kind = 'avalanche'\nshare = {}\nlead = '{:.3f}s'", between(0.3, 1), lead);
        } else if (failure == "cache_outage") {
            event =
                fmt::format("kind = 'cache_outage'\nmode = '{}'\nfor = '{:.3f}s'", oneOf({"refuse", "hang"}), length);
        } else if (failure == "cache_emptied") {
            event = "kind = 'cache_flush'";
        } else if (failure == "slow_database") {
            cures_ = {"never_expire"};
            event = fmt::format("kind = 'db_slowdown'\nfactor = {}\nfor = '{:.3f}s'", between(3, 30), length);
        } else {
            event = surge(length);
        }
        constexpr double kAftermath = 4;
        return {text(at + length + kAftermath, fmt::format("[[event]]\nat = '{:.3f}s'\n{}\n", at, event)), failure,
                fromSeconds(at + lead) - 1ms};
    }

private:
    /// Evenly on a logarithmic scale.
    double between(double low, double high) { return low * std::pow(high / low, random_.uniform()); }
    std::string_view oneOf(std::initializer_list<std::string_view> words) {
        return std::data(words)[random_.below(static_cast<std::uint32_t>(words.size()))];
    }

    /// The mean over users' reads of a figure that depends on a key's popularity. Keys of about the same rank are
    /// taken together.
    template <class Figure>
    [[nodiscard]] double overReads(Figure figure) const {
        double sum = 0;
        for (std::size_t rank = 0, step = 1; rank < shares_.size(); rank += step, step = 1 + rank / 50) {
            const auto count = std::min(step, shares_.size() - rank);
            const double share = shares_[rank + count / 2];
            sum += static_cast<double>(count) * share * figure(share);
        }
        return sum;
    }

    /// Renewal theory: a key read r times a second misses 1 + r·d times during a load of length d, then hits r·L times
    /// during its life L. Writes at rate w cut the life to (1 - e^(-w·ttl)) / w.
    [[nodiscard]] double missShareAt(double rate) const {
        return missing_ + (1 - missing_) * overReads([&](double share) {
                              const double writes = share * rate * writes_;
                              const double life = writes > 0 ? -std::expm1(-writes * ttl_) / writes : ttl_;
                              const double misses = 1 + share * rate * queryTime_;
                              return misses / (misses + share * rate * life);
                          });
    }
    /// A fill is stale if a write falls within its load.
    [[nodiscard]] double staleShare() const {
        return overReads([&](double share) { return share * rate_ * writes_ * queryTime_; });
    }
    [[nodiscard]] double loadAt(double rate) const { return rate * (writes_ + (1 - writes_) * missShareAt(rate)); }
    [[nodiscard]] double capacity() const { return connections_ / queryTime_; }

    void drawService() {
        constexpr double kMostMisses = 0.12;
        constexpr double kMostStale = 0.002;
        constexpr double kFewestQueries = 10;
        do {
            rate_ = between(300, 12'000);
            skew_ = 1.2 * random_.uniform();
            ttl_ = between(10, 300);
            writes_ = random_.chance(0.3) ? between(0.001, 0.02) : 0;
            missing_ = random_.chance(0.3) ? between(0.001, 0.02) : 0;
            shares_ = zipfShares(std::llround(between(500, 50'000)), skew_);
            queryTime_ = between(0.002, 0.04);
        } while (missShareAt(rate_) > kMostMisses || staleShare() > kMostStale || loadAt(rate_) < kFewestQueries);
        connections_ = std::max(2.0, std::ceil(loadAt(rate_) * queryTime_ / between(0.05, 0.5)));
    }

    std::string penetration(double length) {
        const auto ids = oneOf({"random", "repeated", "invalid"});
        cures_ = {"bloom", "rate_limit"};
        if (ids == "invalid") cures_.insert("validation");
        if (ids != "random") cures_.insert({"null_cache", "singleflight", "mutex"});
        const double rate = std::min(std::max(between(0.5, 5) * capacity(), rate_ / 10), 15'000.0);
        return fmt::format("kind = 'penetration'\nids = '{}'\npool = {:.0f}\nrate = {}\nfor = '{:.3f}s'", ids,
                           between(20, 2000), rate, length);
    }

    /// The readers that miss during the rebuild are at least 50, and twice the pool.
    std::string breakdown(double length, double lead) {
        cures_ = {"mutex", "singleflight", "logical_expiry", "never_expire", "early_refresh", "refresh_ahead"};
        const double rebuild = between(0.1, 1);
        const double rate = std::max(between(200, 5000), std::max(50.0, 2 * connections_) / rebuild);
        return fmt::format(
            "kind = 'breakdown'\nkey = {:.0f}\nrate = {}\nrebuild = '{:.3f}s'\nlead = '{:.3f}s'\nfor = '{:.3f}s'",
            between(1, 500), rate, rebuild, lead, length);
    }

    /// More traffic also raises the hit rate, so only some services can be overloaded by it.
    std::string surge(double length) {
        constexpr double kOverload = 1.2;
        constexpr double kHighestRate = 30'000;
        cures_ = {"null_cache", "bloom", "logical_expiry", "never_expire", "local_cache", "read_replica"};
        double factor = between(2, 10);
        while (loadAt(factor * rate_) < kOverload * capacity() || factor * rate_ > kHighestRate) {
            drawService();
            factor = between(2, 10);
        }
        return fmt::format("kind = 'surge'\nfactor = {}\nfor = '{:.3f}s'", factor, length);
    }

    /// Any but those that would cure the fault, with limits that leave room for the usual traffic.
    std::string defenses() {
        constexpr double kChance = 0.12;
        std::map<std::string_view, std::string> all{
            {"bulkhead", fmt::format("{{ limit = {} }}", std::max(5.0, connections_))},
            {"db_rate_limit", fmt::format("{{ rate = {}, burst = '1s' }}", capacity())}};
        for (const auto* key :
             {"validation",    "rate_limit",     "bloom",       "null_cache",   "local_cache",   "singleflight",
              "mutex",         "logical_expiry", "ttl_jitter",  "breaker",      "fallback",      "never_expire",
              "refresh_ahead", "early_refresh",  "warm_up",     "retry_budget", "double_delete", "fill_token",
              "failover",      "shards",         "persistence", "read_replica"}) {
            all[key] = "true";
        }
        // With writes, these serve old rows by design, which is rightly diagnosed.
        if (writes_ > 0) cures_.insert({"local_cache", "read_replica", "never_expire"});
        std::string lines;
        for (const auto& [key, value] : all) {
            if (random_.chance(kChance) && !cures_.contains(key)) lines += fmt::format("{} = {}\n", key, value);
        }
        return lines;
    }

    std::string text(double seconds, const std::string& event) {
        // One draw a statement, as the order in which arguments are evaluated differs between compilers.
        auto toml = fmt::format("seed = {}\nduration = '{:.0f}s'\n[data]\nkeys = {}\n", seed_, std::ceil(seconds),
                                shares_.size());
        toml += fmt::format("[traffic]\nrate = {}\nskew = {}\nwrites = {}\nmissing = {}\nretries = {}\n", rate_, skew_,
                            writes_, missing_, oneOf({"0", "0", "0", "1", "2"}));
        toml += fmt::format("[app]\ninstances = {}\n", 1 + random_.below(8));
        toml += fmt::format("workers = {:.0f}\n", between(50, 400) + 2 * connections_);
        toml += fmt::format("[cache]\nttl = '{:.3f}s'\ntimeout = '{:.3f}s'\n", ttl_, between(0.05, 2));
        toml += fmt::format("[database]\nconnections = {}\nquery_time = '{:.6f}s'\ndistribution = '{}'\n", connections_,
                            queryTime_, oneOf({"exponential", "constant", "lognormal"}));
        return toml + event + "[[panel]]\nname = 'Drill'\n" + defenses();
    }

    std::uint64_t seed_;
    Random random_;
    std::vector<double> shares_;
    double rate_ = 0;
    double skew_ = 0;
    double ttl_ = 0;
    double writes_ = 0;
    double missing_ = 0;
    double queryTime_ = 0;
    double connections_ = 0;
    std::set<std::string_view> cures_;
};

/// Nothing is named before the fault; the fault is named within 3 s; and it gets 80% of the time that anything does.
inline bool diagnosedRightly(const Drill& drill, const PanelResult& result) {
    constexpr double kMostOfTheTime = 0.8;
    Duration right{};
    Duration all{};
    bool inTime = false;
    for (const auto& incident : result.diagnoses) {
        if (incident.from < drill.strikes) return false;
        const Duration length = incident.to.value_or(result.total.end()) - incident.from;
        all += length;
        if (incident.failure->key != drill.failure) continue;
        right += length;
        inTime = inTime || incident.from <= drill.strikes + 3s;
    }
    return inTime && right >= scaled(all, kMostOfTheTime);
}

inline bool silent(const PanelResult& result) {
    return result.diagnoses.empty() &&
           std::ranges::none_of(result.alerts, [](const Alert& alert) { return alert.kind->critical; });
}

}  // namespace cachestorm::testing
