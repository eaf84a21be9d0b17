#include "core/analysis/alerts.h"
#include "core/analysis/figures.h"
#include "core/analysis/readings.h"
#include "core/analysis/sentences.h"

namespace cachestorm {
namespace {

using namespace figures;
using namespace readings;

/// Trouble that has no name, or none yet.
std::optional<Message> strain(const Evidence& evidence) {
    const Vitals& vitals = evidence.vitals;
    constexpr Duration kNoticeableWait = 500ms;
    const Frame& second = vitals.second();
    if (usersWho(second, {Outcome::Wrong}) >= kRealShare) return explainFailure(Cause::RowsDenied, evidence);
    if (vitals.usersTurnedAway()) {
        return Message{Text::tr("Only {0}% of users get their row; the database is {1}% busy."),
                       percent(second.successRate().value_or(0)), percent(busy(second))};
    }
    if (usersWho(second, {Outcome::Stale}) >= kNoticeableShare) return explainFailure(Cause::StaleAnswers, evidence);
    if (vitals.workersFull() || vitals.requestsStuck()) {
        return Message{Text::tr("{0} requests are waiting for an answer; the database is {1}% busy."),
                       about(vitals.inFlight()), percent(busy(second))};
    }
    if (vitals.p99() > kNoticeableWait) {
        return Message{Text::tr("The slowest 1% of users wait {0} ms or more; the database is {1}% busy."),
                       about(toMilliseconds(vitals.p99())), percent(busy(second))};
    }
    if (const auto longest = second.latencies.max().value_or(0s); longest >= kLongWait) {
        return Message{Text::tr("Most users are served quickly, but a few waited up to {0} ms."),
                       about(toMilliseconds(longest))};
    }
    return std::nullopt;
}

/// What a defense is visibly holding off.
std::optional<Message> goodNews(const Evidence& evidence) {
    const Frame& second = evidence.vitals.second();
    const Frame& current = evidence.vitals.current();
    const Frame& recent = evidence.vitals.recent();
    const Baseline& baseline = evidence.baseline;
    if (evidence.signs.waiters() > 0) {
        return Message{Text::tr("{0} readers waited for a load under way instead of querying the database."),
                       about(evidence.signs.waiters())};
    }
    if (const double filtered = filteredShare(current); std::min(filtered, filteredShare(recent)) >= kWorthSaying) {
        return Message{Text::tr("The Bloom filter answers {0}% of requests with \"not found\", sparing the database."),
                       percent(filtered)};
    }
    if (const double refused = doorShare(current); std::min(refused, doorShare(recent)) >= kWorthSaying) {
        return Message{Text::tr("{0}% of requests are refused at the door, before they can cost a query."),
                       percent(refused)};
    }
    const double old = second.rate(Counter::ExpiredServed);
    if (old >= kNoticeableShare * second.rate(Counter::Requests) &&
        clearlyAbove(old, 2 * baseline.rate(Counter::ExpiredServed)) && baseline.known()) {
        return Message{Text::tr("{0}% of reads get an expired value at once, while a refresh runs."),
                       percent(expiredShare(current))};
    }
    if (expiryBurst(second, baseline, 2) && missesAreUp(second, baseline) && !evidence.vitals.databaseSaturated()) {
        return Message{Text::tr("{0} keys expire each second, and the database keeps up: it is {1}% busy."),
                       about(second.rate(Counter::ExpiredKeys)), percent(busy(second))};
    }
    return std::nullopt;
}

}  // namespace

Message explainCalm(const Evidence& evidence) {
    const Frame& second = evidence.vitals.second();
    if (auto trouble = strain(evidence)) return *trouble;
    if (auto news = goodNews(evidence)) return *news;
    const auto hitRate = second.hitRate();
    if (!hitRate) {
        if (attempts(second) == 0 && evidence.vitals.inFlight() == 0) return Text::tr("No reads are arriving.");
        return {Text::tr("No read reached the cache in the last second; the database is {0}% busy."),
                percent(busy(second))};
    }
    const auto factor = evidence.baseline.timesTheUsual(second);
    if (factor && trafficIsUp(second, evidence.baseline) && trafficIsUp(evidence.vitals.recent(), evidence.baseline)) {
        return {Text::tr("Traffic is {0} times the usual; the cache answers {1}%, the database is {2}% busy."),
                times(*factor), percent(*hitRate), percent(busy(second))};
    }
    return {Text::tr("The cache answers {0}% of reads, and the database is {1}% busy."), percent(*hitRate),
            percent(busy(second))};
}

}  // namespace cachestorm
