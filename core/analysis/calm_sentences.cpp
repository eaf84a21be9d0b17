#include "core/analysis/alerts.h"
#include "core/analysis/figures.h"
#include "core/analysis/readings.h"
#include "core/analysis/sentences.h"

namespace cachestorm {
namespace {

using namespace figures;
using namespace readings;

/// A share from which something is worth the one line there is.
constexpr double kWorthSaying = 0.05;

/// Trouble that has no name, or none yet.
std::optional<Message> strain(const Vitals& vitals) {
    constexpr Duration kNoticeableWait = 500ms;
    const Frame& second = vitals.second();
    if (vitals.usersTurnedAway()) {
        return Message{Text::tr("Only {0}% of users get their row; the database is {1}% busy."),
                       percent(second.successRate().value_or(0)), percent(busy(second))};
    }
    if (vitals.workersFull() || vitals.requestsStuck()) {
        return Message{Text::tr("{0} requests are waiting for an answer; the database is {1}% busy."),
                       about(vitals.inFlight()), percent(busy(second))};
    }
    if (vitals.p99() <= kNoticeableWait) return std::nullopt;
    return Message{Text::tr("The slowest 1% of users wait {0} ms or more; the database is {1}% busy."),
                   about(toMilliseconds(vitals.p99())), percent(busy(second))};
}

/// What a defense is visibly holding off.
std::optional<Message> goodNews(const Evidence& evidence) {
    const Frame& second = evidence.vitals.second();
    const Baseline& baseline = evidence.baseline;
    if (evidence.signs.waiters() > 0) {
        return Message{Text::tr("{0} readers waited for another's load instead of querying the database."),
                       about(evidence.signs.waiters())};
    }
    if (const double filtered = share(second.count(Counter::Filtered), attempts(second)); filtered >= kWorthSaying) {
        return Message{Text::tr("The Bloom filter answers {0}% of requests with \"not found\", sparing the database."),
                       percent(filtered)};
    }
    if (const double refused = share(refusedAtDoor(second), attempts(second)); refused >= kWorthSaying) {
        return Message{Text::tr("{0}% of requests are refused at the door, before they can cost a query."),
                       percent(refused)};
    }
    const double old = second.rate(Counter::ExpiredServed);
    if (old >= kNoticeableShare * second.rate(Counter::Requests) &&
        clearlyAbove(old, 2 * baseline.rate(Counter::ExpiredServed)) && baseline.known()) {
        return Message{Text::tr("{0} readers a second get an expired value at once while it is refreshed."),
                       about(old)};
    }
    if (expiryBurst(second, baseline, 2) && missesAreUp(second, baseline) && !evidence.vitals.databaseSaturated()) {
        return Message{Text::tr("Keys expire gradually, {0} a second, and the database keeps up at {1}% busy."),
                       about(second.rate(Counter::ExpiredKeys)), percent(busy(second))};
    }
    return std::nullopt;
}

}  // namespace

Message explainCalm(const Evidence& evidence) {
    const Frame& second = evidence.vitals.second();
    if (auto trouble = strain(evidence.vitals)) return *trouble;
    if (auto news = goodNews(evidence)) return *news;
    const auto hitRate = second.hitRate();
    if (!hitRate) {
        if (attempts(second) == 0 && evidence.vitals.inFlight() == 0) return Text::tr("No reads are arriving.");
        return {Text::tr("No read reached the cache in the last second; the database is {0}% busy."),
                percent(busy(second))};
    }
    const auto factor = ratio(second.rate(Counter::Requests), evidence.baseline.rate(Counter::Requests));
    if (factor && trafficIsUp(second, evidence.baseline)) {
        return {Text::tr("Traffic is {0} times the usual; the cache answers {1}%, the database is {2}% busy."),
                times(*factor), percent(*hitRate), percent(busy(second))};
    }
    return {Text::tr("The cache answers {0}% of reads, and the database is {1}% busy."), percent(*hitRate),
            percent(busy(second))};
}

}  // namespace cachestorm
