#include "ui/charts/chart_row.h"

#include <cmath>

#include <QStringList>

#include "core/analysis/readings.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

using Shape = Trace::Shape;

QString aside(Text pattern, const QString& figure) {
    return translated({pattern, figure.toStdString()});
}

bool queueIsLong(const Signals& now) {
    return readings::queueIsLong(now[Signal::Queue], now[Signal::Capacity]);
}

Headline load(const Signals& now) {
    return {rateText(now[Signal::Load]), queueIsLong(now) || now[Signal::Load] > now[Signal::Capacity],
            queueIsLong(now) ? aside(Text::tr("{0} waiting"), countText(now[Signal::Queue])) : QString()};
}

Headline served(const Signals& now) {
    const float degraded = now[Signal::UpToDegraded] - now[Signal::UpToStale];
    const float stale = now[Signal::UpToStale] - now[Signal::Correct];
    Headline headline{shareText(now[Signal::UpToDegraded]), now[Signal::UpToDegraded] < 0.99F};
    if (stale > 0) headline.aside = aside(Text::tr("{0} stale"), shareText(stale));
    if (degraded > stale) headline.aside = aside(Text::tr("{0} degraded"), shareText(degraded));
    return headline;
}

const Trace kStale{Signal::UpToStale, Shape::Dotted, Ink::Own, Text::tr("stale"), Signal::Correct};
const Trace kDegraded{Signal::UpToDegraded, Shape::Hatched, Ink::Warning, Text::tr("degraded"), Signal::UpToStale};

const ChartRow kLoad{"load",
                     Text::tr("Database load"),
                     Text::tr("Queries and writes sent each second, and how many wait for a connection. Under "
                              "overload, blocked workers hold the rate down to capacity: the queue shows the trouble."),
                     Scale::Count,
                     Signal::Load,
                     {{Signal::Queue, Shape::Hatched, Ink::Danger, Text::tr("waiting")}, {Signal::Load, Shape::Line}},
                     load,
                     true};

const ChartRow kHitRate{
    "hit_rate",
    Text::tr("Hit rate"),
    Text::tr("The share of cache lookups that got an answer. Attackers' lookups count too."),
    Scale::Share,
    Signal::HitRate,
    {{Signal::HitRate, Shape::Line}},
    [](const Signals& now) { return Headline{shareText(now[Signal::HitRate]), now[Signal::HitRate] < 0.8F}; }};

const ChartRow kLatency{
    "latency",
    Text::tr("Latency, p99"),
    Text::tr("What real users waited, over the trailing second, timeouts included. The scale is logarithmic."),
    Scale::Latency,
    Signal::P99,
    {{Signal::Median, Shape::ThinLine, Ink::Muted, Text::tr("median")}, {Signal::P99, Shape::Line}},
    [](const Signals& now) { return Headline{latencyText(now[Signal::P99]), now[Signal::P99] > 500}; }};

const ChartRow kServed{
    "served",
    Text::tr("Users served"),
    Text::tr("Among real users' finished requests, the share that got an answer: correct, stale or degraded."),
    Scale::Share,
    Signal::UpToDegraded,
    {{Signal::Correct, Shape::Band}, kStale, kDegraded, {Signal::UpToDegraded, Shape::Line}},
    served};

const ChartRow kOutcomes{
    "outcomes",
    Text::tr("Correct answers"),
    Text::tr("How real users' requests ended, stacked. The plain band is the correct answers."),
    Scale::Share,
    Signal::Correct,
    {{Signal::Correct, Shape::Band},
     kStale,
     kDegraded,
     {Signal::UpToWrong, Shape::Dotted, Ink::Danger, Text::tr("wrong"), Signal::UpToDegraded},
     {Signal::UpToRejected, Shape::BackHatched, Ink::Muted, Text::tr("rejected"), Signal::UpToWrong},
     {Signal::UpToFailed, Shape::Solid, Ink::Danger, Text::tr("failed"), Signal::UpToRejected}},
    [](const Signals& now) { return Headline{shareText(now[Signal::Correct]), now[Signal::Correct] < 0.99F}; }};

const ChartRow kQueues{
    "queues",
    Text::tr("Query queue"),
    Text::tr("Queries waiting for a connection, and attempts in the backlog waiting for a worker."),
    Scale::Count,
    Signal::Queue,
    {{Signal::Backlog, Shape::BackHatched, Ink::Muted, Text::tr("backlog")}, {Signal::Queue, Shape::Line}},
    [](const Signals& now) {
        return Headline{
            countText(now[Signal::Queue]), queueIsLong(now),
            now[Signal::Backlog] > 0 ? aside(Text::tr("{0} in backlog"), countText(now[Signal::Backlog])) : QString()};
    }};

const ChartRow kWorkers{
    "workers",
    Text::tr("Workers busy"),
    Text::tr("The share of workers in use. At 100%, even cache hits must wait."),
    Scale::Share,
    Signal::Workers,
    {{Signal::Workers, Shape::Band}, {Signal::Workers, Shape::Line}},
    [](const Signals& now) { return Headline{shareText(now[Signal::Workers]), now[Signal::Workers] > 0.95F}; }};

const ChartRow kCacheSize{"cache_size",
                          Text::tr("Keys in Redis"),
                          Text::tr("Entries, null markers and locks. A dead key counts until Redis removes it."),
                          Scale::Count,
                          Signal::CacheKeys,
                          {{Signal::CacheKeys, Shape::Band}, {Signal::CacheKeys, Shape::Line}},
                          [](const Signals& now) { return Headline{countText(now[Signal::CacheKeys])}; }};

const ChartRow kExpiries{
    "expiries",
    Text::tr("Expiries"),
    Text::tr("Keys removed each second because their TTL ran out, and keys evicted to make room."),
    Scale::Count,
    Signal::Expiries,
    {{Signal::Evictions, Shape::Hatched, Ink::Warning, Text::tr("evicted")}, {Signal::Expiries, Shape::Line}},
    [](const Signals& now) {
        return Headline{
            rateText(now[Signal::Expiries]), false,
            now[Signal::Evictions] > 0 ? aside(Text::tr("{0} evicted"), rateText(now[Signal::Evictions])) : QString()};
    }};

}  // namespace

const std::vector<const ChartRow*>& allChartRows() {
    static const std::vector<const ChartRow*> kAll{&kLoad,   &kHitRate, &kLatency,   &kServed,  &kOutcomes,
                                                   &kQueues, &kWorkers, &kCacheSize, &kExpiries};
    return kAll;
}

QStringList defaultChartRows() {
    return {toQString(kLoad.key), toQString(kHitRate.key), toQString(kLatency.key), toQString(kServed.key)};
}

}  // namespace cachestorm::ui
