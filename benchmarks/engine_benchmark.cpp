// Times the command line, beside the same model on ns-3.

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <fmt/format.h>
#include <sys/resource.h>

#include "benchmarks/speed_cases.h"
#include "core/scenario/built_in.h"
#include "core/scenario/config.h"
#include "core/scenario/reader.h"
#include "core/service/defense_kind.h"

namespace {

using namespace cachestorm;

struct Timing {
    double seconds = INFINITY;
    double requests = 0;
    /// Only the baseline gives one: by its own clock, and so without its launch.
    double ownRate = 0;

    [[nodiscard]] double rate() const { return requests / seconds; }
};

/// The best of three rounds, or of one if it takes longer than `brief` seconds. Runs of a few milliseconds are noisy,
/// so they get as many rounds as fit into half a second.
Timing timeOf(const QString& program, const QStringList& arguments, double brief = 3) {
    Timing best;
    for (int round = 0; round == 0 || (round < 3 && best.seconds < brief) || round * best.seconds < 0.5; ++round) {
        QProcess process;
        QElapsedTimer timer;
        timer.start();
        process.start(program, arguments);
        process.waitForFinished(-1);
        best.seconds = std::min(best.seconds, static_cast<double>(timer.nsecsElapsed()) / 1e9);
        if (process.exitCode() > 1)
            throw std::runtime_error(fmt::format("{} {} failed. {}\n", program.toStdString(),
                                                 arguments.join(' ').toStdString(),
                                                 process.readAllStandardError().toStdString()));
        const QByteArray output = process.readAllStandardOutput();
        const auto report = QJsonDocument::fromJson(output);
        best.requests = report["requests"].toDouble();
        best.ownRate = std::max(best.ownRate, report["requests_per_s"].toDouble());
        for (QString count : QString(output).section("\nrequests", 1).section('\n', 0, 0).split(' '))
            best.requests += count.remove(',').toDouble();
    }
    return best;
}

using Changes = std::vector<std::string>;

Changes with(Changes changes, const std::string& another) {
    changes.push_back(another);
    return changes;
}

Timing run(const QString& scenario, const Changes& changes = {}, double brief = 3) {
    QStringList arguments{"run", scenario, "--threads", "1"};
    for (const auto& change : changes) arguments << "--set" << change.c_str();
    return timeOf(CACHESTORM_PROGRAM, arguments, brief);
}

/// Of the largest child so far.
double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// In seconds. The large table times a longer run only once.
constexpr double kBrief = 0.3;

Timing baseline(const QString& scheduler, double rate = 50'000, Duration duration = 200s, std::int64_t keys = 100'000) {
    return timeOf(
        BASELINE_PROGRAM,
        {QString::number(rate, 'f'), QString::number(std::ceil(toSeconds(duration))), QString::number(keys), scheduler},
        5);
}

/// A machine's speed drifts, so the baseline is timed again beside each row.
class Table {
public:
    void headlines() {
        // One round, only for its memory.
        run(SPEED_CASE, {}, 0);
        atMost("speed.toml, MB", peakMegabytes(), 150);
        double fastest = 0;
        for (const char* each : {"priority", "map", "heap"}) {
            const double rate = baseline(each, 50'000, kSample).rate();
            if (rate > fastest) scheduler_ = each;
            fastest = std::max(fastest, rate);
        }
        fmt::print("In multiples of ns-3 with its {} scheduler, whole process:\n", scheduler_);
        const QTemporaryDir folder;
        for (const auto& each : speedCases(folder)) headline(each);
        headline({"ten million rows", {"data.keys=10000000", "database.connections=1000"}, 0});
        atMost("ten million rows, MB", peakMegabytes(), 2000);
        const auto sweep = [](const char* threads) {
            return timeOf(CACHESTORM_PROGRAM, {"sweep", "three-attacks", "--vary", "traffic.rate=2000,4000,8000",
                                               "--seeds", "4", "--threads", threads})
                .seconds;
        };
        atLeast("a sweep: two threads against one", sweep("1") / sweep("2"), 1.7);
    }

    void everyScenario() {
        fmt::print("\n{:<36}{:>11}{:>12}{:>14}{:>10}{:>11}{:>23}\n", "Without the launch:", "as it is", "rate x10",
                   "duration x10", "keys x10", "all x10", "keys x10 in ns-3 too");
        for (const auto& builtIn : builtInScenarios())
            atEachSize(std::string(builtIn.name), std::string(builtIn.name), {});
        for (const auto* kind : allDefenses())
            atEachSize(fmt::format("{} alone", kind->key), SPEED_CASE,
                       {kShort, fmt::format("panel.1.{}=true", kind->key)});
        for (const auto& each : {kTypicalStack, kCollapsed})
            atEachSize(each.name, SPEED_CASE, with(each.changes, kShort));
    }

    bool allMet = true;

private:
    static constexpr auto kShort = "duration=20s";
    /// Enough of the baseline's 200 s for its set-up not to count.
    static constexpr Duration kSample = 50s;

    const char* mark(bool met) {
        allMet = allMet && met;
        return met ? " " : "!";
    }
    void atLeast(const char* name, double figure, double least) {
        fmt::print("{:<40}{:8.2f}{}\n", name, figure, mark(figure >= least));
    }
    void atMost(const char* name, double figure, double most) {
        fmt::print("{:<40}{:8.0f}{}\n", name, figure, mark(figure <= most));
    }

    void headline(const SpeedCase& each) {
        const double theirs = baseline(scheduler_).rate();
        const double ours = run(SPEED_CASE, each.changes).rate();
        fmt::print("{:<40}{:8.2f}{} {:5.2f} against {:.2f} million requests/s\n", each.name, ours / theirs,
                   mark(ours / theirs >= each.target), ours / 1e6, theirs / 1e6);
    }

    void atEachSize(const std::string& name, const std::string& file, const Changes& changes) {
        const Scenario scenario = loadScenario(file, changes);
        const Config config(scenario.world);
        const auto moreRate = fmt::format("traffic.rate={}", 10 * config.traffic.rate);
        const auto moreTime = fmt::format("duration={}s", 10 * toSeconds(scenario.duration));
        const auto moreKeys = fmt::format("data.keys={}", 10 * config.keys);

        const double usual = baseline(scheduler_, 50'000, kSample).ownRate;
        const double launch = timeOf(CACHESTORM_PROGRAM, {"--version"}).seconds;
        double requests = 0;
        const auto rateWith = [&](Changes more) {
            more.insert(more.begin(), changes.begin(), changes.end());
            const Timing timing = run(file.c_str(), more, kBrief);
            requests = timing.requests;
            return requests / std::max(timing.seconds - launch, 1e-4);
        };
        const auto judge = [this](double times) { fmt::print("{:11.2f}{}", times, mark(times >= kSlowest)); };

        fmt::print("{:<36}", name);
        for (const auto& more : {Changes{}, {moreRate}, {moreTime}}) judge(rateWith(more) / usual);
        const double onMoreKeys = rateWith({moreKeys});
        const double perPanel = requests / static_cast<double>(scenario.panels.size()) / toSeconds(scenario.duration);
        const double sameJob = baseline(scheduler_, perPanel, scenario.duration, 10 * config.keys).ownRate;
        judge(onMoreKeys / usual);
        judge(rateWith({moreRate, moreTime, moreKeys}) / usual);
        // Not judged. Setting many rows up for a short run slows the baseline too.
        fmt::print("{:22.2f}\n", onMoreKeys / std::min(usual, sameJob));
        std::fflush(stdout);
    }

    const char* scheduler_ = nullptr;
};

}  // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        Table table;
        table.headlines();
        table.everyScenario();
        return table.allMet ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return EXIT_FAILURE;
    }
}
