#include "core/output/checkup_formats.h"

#include <numeric>

#include "core/metrics/metric.h"
#include "core/output/json_values.h"
#include "core/scenario/limits.h"
#include "core/scenario/value_text.h"

namespace cachestorm {
namespace {

std::string count(std::int64_t number) {
    return formatMetric(MetricUnit::Count, static_cast<double>(number));
}

std::string wholeSeconds(Duration duration) {
    return formatDuration(std::chrono::ceil<std::chrono::seconds>(duration));
}

}  // namespace

std::vector<Message> summaryOf(const Checkup& checkup) {
    const RedisInfo& info = checkup.info;
    const auto megabytes = [&](const char* field) {
        return fmt::format("{:.1f}", static_cast<double>(info.number(field)) / 1e6);
    };
    std::vector<Message> lines{
        {Text::tr("Redis {0} at {1} has {2} keys in database {3}."), info.text("redis_version"), checkup.server,
         count(info.keysIn(checkup.database)), checkup.database},
        {info.number("maxmemory") > 0 ? Text::tr("It uses {0} MB of {2} MB, with the eviction policy {1}.")
                                      : Text::tr("It uses {0} MB and has no limit, with the eviction policy {1}."),
         megabytes("used_memory"), info.text("maxmemory_policy"), megabytes("maxmemory")},
        {checkup.complete ? Text::tr("All {0} keys that match were read, and {1} of them have no TTL.")
                          : Text::tr("A sample of {0} keys was read, and {1} of them have no TTL."),
         count(checkup.sampled), count(checkup.withoutTtl)}};
    if (checkup.beyondHorizon > 0)
        lines.emplace_back(Text::tr("{0} keys live longer than the histogram shows."), count(checkup.beyondHorizon));
    if (info.number("cluster_enabled") == 1) lines.emplace_back(Text::tr("This is one node of a cluster."));
    return lines;
}

void writeText(std::ostream& out, const Checkup& checkup) {
    for (const auto& line : summaryOf(checkup)) out << line.english() << '\n';
    if (checkup.peak) {
        constexpr std::size_t kBinsPerRow = 3;
        constexpr double kWidth = 48;
        std::array<double, Checkup::kBins / kBinsPerRow> rows{};
        for (std::size_t bin = 0; bin < Checkup::kBins; ++bin) rows.at(bin / kBinsPerRow) += checkup.expiring.at(bin);
        out << "\nKeys by life left\n";
        for (std::size_t row = 0; row < rows.size(); ++row) {
            out << fmt::format("  under {:>7} {:>9} {:█<{}}\n",
                               formatDuration(checkup.horizon / rows.size() * (row + 1)),
                               formatMetric(MetricUnit::Count, rows.at(row)), "",
                               static_cast<int>(std::ceil(kWidth * rows.at(row) / std::ranges::max(rows))));
        }
    }
    out << '\n';
    for (const auto& warning : checkup.warnings()) out << "Warning: " << warning.english() << '\n';
    if (checkup.warnings().empty()) out << "No warnings.\n";
}

void writeJson(std::ostream& out, const Checkup& checkup) {
    Json warnings = Json::array();
    for (const auto& warning : checkup.warnings()) warnings.push_back(warning.english());
    const RedisInfo& info = checkup.info;
    const Json json{{"format", 1},
                    {"server", checkup.server},
                    {"version", info.text("redis_version")},
                    {"keys", info.keysIn(checkup.database)},
                    {"used_memory", info.number("used_memory")},
                    {"maxmemory", info.number("maxmemory")},
                    {"maxmemory_policy", info.text("maxmemory_policy")},
                    {"hit_rate", checkup.hitRate() ? Json(*checkup.hitRate()) : Json()},
                    {"sampled", checkup.sampled},
                    {"complete", checkup.complete},
                    {"without_ttl", checkup.withoutTtl},
                    {"peak_expiry_in_s", checkup.peak ? Json(toSeconds(checkup.peak->in)) : Json()},
                    {"peak_expiry_share", checkup.peak ? checkup.peak->share : 0},
                    {"histogram",
                     {{"bin_s", toSeconds(checkup.horizon / Checkup::kBins)},
                      {"keys", std::vector<std::int64_t>(checkup.expiring.begin(), checkup.expiring.end())},
                      {"beyond", checkup.beyondHorizon}}},
                    {"warnings", warnings}};
    out << dump(json) << '\n';
}

std::string scenarioFrom(const Checkup& checkup) {
    // A run must be short enough to watch.
    constexpr Duration kLongestLead = 10min;
    const std::int64_t keys = checkup.complete ? checkup.sampled : checkup.info.keysIn(checkup.database);
    const std::int64_t commands = checkup.info.number("instantaneous_ops_per_sec");
    const bool busy = commands >= 100;

    // Smaller batches first, as the rows are drawn afresh for each and a later one overwrites its share of the others.
    std::string events;
    Duration lastLead{};
    double left = 1;
    for (const auto& burst : checkup.avalanches) {
        const bool far = burst.in > kLongestLead;
        const Duration lead =
            std::chrono::ceil<std::chrono::seconds>(far ? std::max<Duration>(lastLead, 10s) + 20s : burst.in);
        events.insert(0, fmt::format("\n[[event]]\nat = \"0s\"\nkind = \"avalanche\"\n"
                                     "share = {:.3f}  # measured: {:.1f}% of the keys\nlead = \"{}\"  # {}\n",
                                     std::min(1.0, burst.share / left), 100 * burst.share, formatDuration(lead),
                                     far ? "brought forward from " + wholeSeconds(burst.in) : "measured"));
        left -= burst.share;
        lastLead = std::max(lastLead, lead);
    }
    return fmt::format(
        R"(# A starting point, from a look at a running Redis. Replace each value marked "not measured" with your own.
# Of {} keys read, {} have no TTL; here every row has one.
format = 1
name = "Your Redis"
duration = "{}"

[data]
keys = {}  # {}

[traffic]
rate = {}  # {}
skew = 0.8  # not measured

[cache]
ttl = "{}"  # {}

[database]
connections = 10  # not measured
query_time = "10ms"  # not measured
{}
[[panel]]
name = "As it is"

[[panel]]
name = "With TTL jitter"
ttl_jitter = true
)",
        checkup.sampled, checkup.withoutTtl, formatDuration(std::max<Duration>(lastLead + 30s, 60s)),
        std::clamp<std::int64_t>(keys, 1, limits::kRows),
        checkup.complete ? "measured: the keys that match" : "measured: all keys of the database",
        busy ? std::min<std::int64_t>(commands, 1'000'000) : 5000,
        busy ? "measured: the server's commands a second, of any kind" : "not measured: the server was idle",
        checkup.peak ? wholeSeconds(std::clamp<Duration>(checkup.longestLife, 1s, limits::kDuration)) : "60s",
        checkup.peak ? "not measured: the longest life left, which the TTL is at least"
                     : "not measured: no key has a TTL",
        events);
}

}  // namespace cachestorm
