#include "core/analysis/figures.h"
#include "core/analysis/readings.h"
#include "core/analysis/sentences.h"

namespace cachestorm {
namespace {

using namespace figures;
using namespace readings;

class Explainer {
public:
    explicit Explainer(const Evidence& evidence)
        : vitals_(evidence.vitals), baseline_(evidence.baseline), signs_(evidence.signs), second_(vitals_.second()) {}

    [[nodiscard]] Message explain(Cause cause) const {
        const bool shows = signs_.of(cause).holds();
        if (!shows || cause >= Cause::RetryStorm) {
            if (const auto circle = viciousCircle()) return *circle;
        }
        switch (cause) {
            case Cause::CacheOutage: return shows ? outage() : afterOutage();
            case Cause::CacheEmptied: return emptied();
            case Cause::Penetration: return shows ? penetration() : aftermath();
            case Cause::Avalanche: return avalanche();
            case Cause::Breakdown: return breakdown();
            case Cause::SlowDatabase: return shows ? slowDatabase() : aftermath();
            case Cause::CacheErrors:
                if (!shows) break;
                return {Text::tr("Redis answers, yet {0} commands a second fail: it may be full or read-only."),
                        rate(Counter::CacheErrors)};
            case Cause::LockWaits: return shows ? lockWaits() : aftermath();
            case Cause::Surge: return surge();
            case Cause::ColdCache:
                return {Text::tr("The cache started empty: {0}% of reads still miss and need the database."), misses()};
            case Cause::RetryStorm: break;
            case Cause::CacheTooSmall:
                if (!shows) break;
                return {Text::tr("Redis is full and evicts {0} keys a second; {1}% of reads miss."),
                        rate(Counter::EvictedKeys), misses()};
            case Cause::Overload: return shows ? overload() : aftermath();
            case Cause::Refusals: return refusals();
            case Cause::Timeouts:
                return {Text::tr("{0}% of users get a timeout or an error; the database is {1}% busy."),
                        users(Outcome::Failed), percent(busy(second_))};
            case Cause::RowsDenied:
                return {Text::tr("{0}% of users are told \"not found\" about a row that exists."),
                        users(Outcome::Wrong)};
            case Cause::StaleAnswers:
                return {Text::tr("{0}% of users get an old version of a row that has since changed."),
                        users(Outcome::Stale)};
            case Cause::Size: break;
        }
        return aftermath();
    }

private:
    [[nodiscard]] std::string rate(Counter counter) const { return about(second_.rate(counter)); }
    [[nodiscard]] std::string users(Outcome outcome) const {
        return percent(std::max(usersWho(second_, {outcome}), usersWho(current(), {outcome})));
    }
    [[nodiscard]] bool many(Outcome outcome) const { return usersWho(second_, {outcome}) >= kNoticeableShare; }
    [[nodiscard]] std::string misses() const { return percent(missShare(current())); }
    [[nodiscard]] double queue() const { return vitals_.latest().peaks[Level::DbQueue]; }
    [[nodiscard]] bool jammed() const { return vitals_.databaseSaturated() && queue() > 1; }

    [[nodiscard]] const Frame& current() const { return vitals_.current(); }
    [[nodiscard]] double growth(Level level) const {
        return vitals_.latest().peaks[level] - vitals_.frames().front().peaks[level];
    }

    /// Queries run and users fail, yet hardly any key is stored.
    [[nodiscard]] bool cannotRefill() const {
        constexpr double kMost = 0.5;
        const double stored =
            growth(Level::CacheKeys) + second_.count(Counter::ExpiredKeys) + second_.count(Counter::EvictedKeys);
        const double found = second_.count(Counter::DbFinished) - second_.count(Counter::DbEmpty);
        return jammed() && second_.counts[Counter::CacheErrors] == 0 && missShare(second_) >= kMost &&
               usersWho(second_, {Outcome::Failed}) >= kMost && std::abs(stored) < kRealShare * found;
    }

    /// What keeps an overload going when its cause no longer does.
    [[nodiscard]] std::optional<Message> viciousCircle() const {
        if (cannotRefill())
            return Message{Text::tr("Queries time out before they can refill the cache, so {0}% of reads still miss."),
                           misses()};
        if (!signs_.of(Cause::RetryStorm).holds()) return std::nullopt;
        return Message{Text::tr("Clients retry {0} times a second, which adds to the overload that fails them."),
                       rate(Counter::Retries)};
    }

    [[nodiscard]] Message outage() const {
        if (signs_.redisSilent())
            return {Text::tr("Redis does not answer, and {0} requests are stuck waiting."), about(vitals_.inFlight())};
        // The shortest window that says enough, as Redis goes and returns at once.
        constexpr double kFewestLookups = 20;
        const Frame& now = redisLookups(vitals_.latest()) >= kFewestLookups ? vitals_.latest() : vitals_.recent();
        if (redisLookups(now) > 0 && now.counts[Counter::CacheErrors] == 0) return afterOutage();
        if (redisHits(now) > 0) {
            return {Text::tr("{0}% of reads meet an error in Redis, and need the database."),
                    percent(share(now.count(Counter::CacheErrors), redisLookups(now)))};
        }
        const double local = share(current().count(Counter::LocalHits), lookups(current()));
        if (local >= kWorthSaying)
            return {Text::tr("Redis is down, but local caches still answer {0}% of reads."), percent(local)};
        if (many(Outcome::Degraded) && !many(Outcome::Failed))
            return {Text::tr("Redis is down: {0}% of users get a stand-in instead of an error."),
                    users(Outcome::Degraded)};
        if (many(Outcome::Rejected))
            return {Text::tr("Redis is down: {0}% of users are refused, which shields the database."),
                    users(Outcome::Rejected)};
        if (jammed())
            return {Text::tr("Redis is down, so reads go to the database, where {0} queries are waiting."),
                    about(queue())};
        return {Text::tr("Redis is down, so reads go to the database, which is {0}% busy."), percent(busy(second_))};
    }

    [[nodiscard]] Message afterOutage() const {
        if (!missesAreUp(second_, baseline_) || redisLookups(second_) == 0) return aftermath();
        return {Text::tr("Redis is back, but {0}% of reads still miss until it has refilled."), misses()};
    }

    [[nodiscard]] Message emptied() const {
        if (many(Outcome::Wrong))
            return {Text::tr("Redis lost its keys: {0}% of users are wrongly told \"not found\"."),
                    users(Outcome::Wrong)};
        if (many(Outcome::Degraded))
            return {Text::tr("Redis lost its keys: {0}% of users get a stand-in while it refills."),
                    users(Outcome::Degraded)};
        return {Text::tr("Redis lost its keys: {0}% of reads miss until it has refilled."), misses()};
    }

    [[nodiscard]] Message penetration() const {
        const auto empty = percent(emptyShare(current()));
        if (filteredShare(second_) >= kWorthSaying)
            return {Text::tr("Missing ids slip past the Bloom filter: {0} queries a second find no row."),
                    rate(Counter::DbEmpty)};
        if (second_.count(Counter::EvictedKeys) >= second_.count(Counter::DbEmpty) / 2)
            return {Text::tr("{0}% of queries find no row, and a full Redis evicts {1} keys a second."), empty,
                    rate(Counter::EvictedKeys)};
        if (markersPileUp() && signs_.of(Cause::Penetration).heldFor(1s))
            return {Text::tr("{0}% of queries find no row: each id is new, so no null marker covers it yet."), empty};
        if (vitals_.workersFull())
            return {Text::tr("{0}% of queries find no row. They tie up the workers, so even cached reads wait."),
                    empty};
        return {Text::tr("{0}% of queries find no row: ids that do not exist go straight past the cache."), empty};
    }

    /// Redis grows by more keys than the rows found and the locks of waiting queries explain.
    [[nodiscard]] bool markersPileUp() const {
        const double empty = second_.count(Counter::DbEmpty);
        const double found = second_.count(Counter::DbFinished) - empty;
        return growth(Level::CacheKeys) - std::max(growth(Level::DbQueue), 0.0) - found >= empty / 4;
    }

    [[nodiscard]] Message avalanche() const {
        const double expired = signs_.expiredInBurst();
        const double old = expiredShare(current());
        if (old > missShare(second_))
            return {Text::tr("Many entries expired together: {0}% of reads get old values while they refresh."),
                    percent(old)};
        if (many(Outcome::Degraded))
            return {Text::tr("Many keys expired together: {0}% of users get a stand-in while they reload."),
                    users(Outcome::Degraded)};
        if (signs_.of(Cause::Avalanche).holds() && expired > 0)
            return {Text::tr("{0} keys expired within a second, so {1}% of reads miss and need the database."),
                    about(expired), misses()};
        if (jammed())
            return {Text::tr("Many keys expired together: {0}% of reads miss, and {1} queries are waiting."), misses(),
                    about(queue())};
        return {Text::tr("The cache is refilling after many keys expired together: {0}% of reads miss."), misses()};
    }

    [[nodiscard]] Message breakdown() const {
        if (signs_.of(Cause::Breakdown).holds())
            return {Text::tr("A hot key is missing: {0}% of queries ask for a row that is already being read."),
                    percent(repeatedShare(vitals_.recent()))};
        if (jammed())
            return {Text::tr("A stampede for a hot key has jammed the database: {0} queries are waiting."),
                    about(queue())};
        return aftermath();
    }

    [[nodiscard]] Message slowDatabase() const {
        constexpr double kSlower = 1.5;
        const double usualMs = toMilliseconds(baseline_.queryTime().value_or(0s));
        const double secondMs = toMilliseconds(queryTime(second_));
        const double recentMs = toMilliseconds(queryTime(vitals_.recent()));
        const double nowMs = recentMs > kSlower * secondMs ? recentMs : secondMs;
        if (nowMs < kSlower * usualMs) {
            return {Text::tr("Queries hold their connections without finishing, and {0} more are waiting."),
                    about(queue())};
        }
        const auto time = times(nowMs);
        const auto usual = times(usualMs);
        if (jammed())
            return {Text::tr("Queries take {0} ms instead of {1} ms, and {2} are waiting for a connection."), time,
                    usual, about(queue())};
        return {Text::tr("Queries take {0} ms instead of {1} ms; the database is {2}% busy."), time, usual,
                percent(busy(second_))};
    }

    [[nodiscard]] Message lockWaits() const {
        if (many(Outcome::Rejected))
            return {Text::tr("Readers pile up behind a load under way, and {0}% of users are refused."),
                    users(Outcome::Rejected)};
        if (vitals_.workersFull())
            return Text::tr("Readers waiting for a load under way hold the workers, so even cached reads wait.");
        return {Text::tr("Readers pile up behind a load under way, though the database is only {0}% busy."),
                percent(busy(second_))};
    }

    [[nodiscard]] Message surge() const {
        const auto factor = baseline_.timesTheUsual(vitals_.recent());
        if (!trafficIsUp(vitals_.recent(), baseline_)) return aftermath();
        if (!factor) return overload();
        if (many(Outcome::Rejected))
            return {Text::tr("Traffic is {0} times the usual, and {1}% of users are refused."), times(*factor),
                    users(Outcome::Rejected)};
        if (many(Outcome::Degraded))
            return {Text::tr("Traffic is {0} times the usual, and {1}% of users get a stand-in."), times(*factor),
                    users(Outcome::Degraded)};
        if (jammed())
            return {Text::tr("Traffic is {0} times the usual, and {1} queries are waiting for the database."),
                    times(*factor), about(queue())};
        return {Text::tr("Traffic is {0} times the usual, and the service is at its limit."), times(*factor)};
    }

    [[nodiscard]] Message overload() const {
        if (jammed())
            return {Text::tr("The database cannot keep up: {0}% of reads miss, and {1} queries are waiting."), misses(),
                    about(queue())};
        if (vitals_.workersFull())
            return {Text::tr("There are too few workers: {0} requests are waiting for one."),
                    about(vitals_.latest().peaks[Level::Backlog])};
        return {Text::tr("The database is at its limit: it is {0}% busy, and {1}% of reads miss."),
                percent(busy(second_)), misses()};
    }

    [[nodiscard]] Message refusals() const {
        if (many(Outcome::Degraded))
            return {Text::tr("{0}% of users get a stand-in instead of their row; the database is {1}% busy."),
                    users(Outcome::Degraded), percent(busy(second_))};
        return {Text::tr("A defense refuses {0}% of real users; the database is {1}% busy."), users(Outcome::Rejected),
                percent(busy(second_))};
    }

    /// The cause no longer shows.
    [[nodiscard]] Message aftermath() const {
        if (jammed())
            return {Text::tr("The after-effects last: {0} queries are still waiting for the database."),
                    about(queue())};
        if (vitals_.latest().peaks[Level::BreakersOpen] > 0)
            return {Text::tr("The breaker has not closed yet: only {0}% of users get their row."),
                    percent(second_.successRate().value_or(0))};
        if (lookups(current()) == 0)
            return {Text::tr("No read reached the cache in the last second; the database is {0}% busy."),
                    percent(busy(second_))};
        return {Text::tr("Recovering: the cache answers {0}% of reads, and the database is {1}% busy."),
                percent(1 - missShare(current())), percent(busy(second_))};
    }

    const Vitals& vitals_;
    const Baseline& baseline_;
    const Signs& signs_;
    const Frame& second_;
};

}  // namespace

Message explainFailure(Cause cause, const Evidence& evidence) {
    return Explainer(evidence).explain(cause);
}

}  // namespace cachestorm
