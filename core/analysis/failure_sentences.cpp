#include "core/analysis/figures.h"
#include "core/analysis/readings.h"
#include "core/analysis/sentences.h"

namespace cachestorm {
namespace {

using namespace figures;
using namespace readings;

/// A share from which something is worth the one line there is.
constexpr double kWorthSaying = 0.05;

class Explainer {
public:
    explicit Explainer(const Evidence& evidence)
        : vitals_(evidence.vitals), baseline_(evidence.baseline), signs_(evidence.signs), second_(vitals_.second()) {}

    [[nodiscard]] Message explain(Cause cause) const {
        const bool shows = signs_.of(cause).holds();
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
            case Cause::Surge: return shows ? surge() : aftermath();
            case Cause::ColdCache:
                return {Text::tr("The cache started empty: {0}% of reads still miss and need the database."), misses()};
            case Cause::RetryStorm:
                if (!shows) break;
                return {Text::tr("Clients retry {0} times a second, which adds to the overload that fails them."),
                        rate(Counter::Retries)};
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
    [[nodiscard]] std::string users(Outcome outcome) const { return percent(usersWho(second_, {outcome})); }
    [[nodiscard]] bool many(Outcome outcome) const { return usersWho(second_, {outcome}) >= kNoticeableShare; }
    [[nodiscard]] std::string misses() const { return percent(missShare(current())); }
    [[nodiscard]] double queue() const { return vitals_.latest().peaks[Level::DbQueue]; }
    [[nodiscard]] bool jammed() const { return vitals_.databaseSaturated() && queue() > 1; }

    /// In the first second of a failure, the last second still holds the calm before it.
    [[nodiscard]] const Frame& current() const {
        constexpr double kSudden = 0.15;
        constexpr double kFewestLookups = 30;
        const Frame& recent = vitals_.recent();
        return lookups(recent) >= kFewestLookups && missShare(recent) > missShare(second_) + kSudden ? recent : second_;
    }

    [[nodiscard]] Message outage() const {
        if (signs_.redisSilent())
            return {Text::tr("Redis does not answer, and {0} requests are stuck waiting."), about(vitals_.inFlight())};
        const Frame& recent = vitals_.recent();
        if (redisHits(recent) > 0) {
            if (recent.counts[Counter::CacheErrors] == 0) return afterOutage();
            return {Text::tr("Redis fails {0} commands a second, and {1}% of reads miss."), rate(Counter::CacheErrors),
                    misses()};
        }
        const double local = share(current().count(Counter::LocalHits), lookups(current()));
        if (local >= kWorthSaying)
            return {Text::tr("Redis is down, but local caches still answer {0}% of reads."), percent(local)};
        if (many(Outcome::Degraded))
            return {Text::tr("Redis is down: {0}% of users get a stand-in instead of an error."),
                    users(Outcome::Degraded)};
        if (many(Outcome::Rejected))
            return {Text::tr("Redis is down: {0}% of users are refused, which shields the database."),
                    users(Outcome::Rejected)};
        if (jammed())
            return {Text::tr("Redis is down, so every read needs the database: {0} queries are waiting."),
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
        if (second_.count(Counter::Filtered) >= kWorthSaying * handled(second_))
            return {Text::tr("Missing ids slip past the Bloom filter: {0} queries a second find no row."),
                    rate(Counter::DbEmpty)};
        if (second_.count(Counter::EvictedKeys) >= second_.count(Counter::DbEmpty) / 2)
            return {Text::tr("{0}% of queries find no row, and a full Redis evicts {1} keys a second."), empty,
                    rate(Counter::EvictedKeys)};
        if (markersPileUp())
            return {Text::tr("{0}% of queries find no row: the ids keep changing, so null markers do not help."),
                    empty};
        if (vitals_.workersFull())
            return {Text::tr("{0}% of queries find no row. They tie up the workers, so even cached reads wait."),
                    empty};
        return {Text::tr("{0}% of queries find no row: the cache cannot answer for ids that do not exist."), empty};
    }

    /// Redis grows by more keys than the rows found and the locks of waiting queries explain.
    [[nodiscard]] bool markersPileUp() const {
        const auto growth = [&](Level level) {
            return vitals_.latest().peaks[level] - vitals_.frames().front().peaks[level];
        };
        const double empty = second_.count(Counter::DbEmpty);
        const double found = second_.count(Counter::DbFinished) - empty;
        return growth(Level::CacheKeys) - std::max(growth(Level::DbQueue), 0.0) - found >= empty / 4;
    }

    [[nodiscard]] Message avalanche() const {
        const double expired = signs_.expiredInBurst();
        const double old = share(second_.count(Counter::ExpiredServed), lookups(second_));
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
            return {Text::tr("A hot key is missing: {0}% of queries ask for a row that is already being loaded."),
                    percent(repeatedShare(vitals_.recent()))};
        if (jammed())
            return {Text::tr("A stampede for a hot key has jammed the database: {0} queries are waiting."),
                    about(queue())};
        return aftermath();
    }

    [[nodiscard]] Message slowDatabase() const {
        if (second_.counts[Counter::DbFinished] == 0)
            return {Text::tr("The database has finished no query for a second; {0} are waiting."), about(queue())};
        const auto time = times(toMilliseconds(queryTime(second_)));
        const auto usual = times(toMilliseconds(baseline_.queryTime().value_or(0s)));
        if (jammed())
            return {Text::tr("Queries take {0} ms instead of {1} ms, and {2} are waiting for a connection."), time,
                    usual, about(queue())};
        return {Text::tr("Queries take {0} ms instead of {1} ms; the database is {2}% busy."), time, usual,
                percent(busy(second_))};
    }

    [[nodiscard]] Message lockWaits() const {
        if (many(Outcome::Rejected))
            return {Text::tr("Readers wait for another's load until they give up: {0}% of users are refused."),
                    users(Outcome::Rejected)};
        if (vitals_.workersFull())
            return Text::tr("Readers waiting for another's load hold the workers, so even cached reads wait.");
        return {Text::tr("Readers wait for another's load: the database is only {0}% busy, but users wait."),
                percent(busy(second_))};
    }

    [[nodiscard]] Message surge() const {
        const auto factor = ratio(second_.rate(Counter::Requests), baseline_.rate(Counter::Requests));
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
            return {Text::tr("The cause has passed, but {0} queries are still waiting for the database."),
                    about(queue())};
        if (vitals_.latest().peaks[Level::BreakersOpen] > 0)
            return {Text::tr("The breaker has not closed yet: only {0}% of users get their row."),
                    percent(second_.successRate().value_or(0))};
        return {Text::tr("Recovering: the cache answers {0}% of reads, and the database is {1}% busy."),
                percent(second_.hitRate().value_or(0)), percent(busy(second_))};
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
