// Times the command line, beside the same model on ns-3.

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include <fmt/format.h>
#include <sys/resource.h>

#include "benchmarks/speed_cases.h"
#include "core/scenario/built_in.h"
#include "core/scenario/config.h"
#include "core/scenario/reader.h"
#include "core/scenario/writer.h"
#include "core/service/defense_kind.h"

namespace {

using namespace cachestorm;

struct Timing {
    double seconds = INFINITY;
    double requests = 0;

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
        if (process.exitCode() > 1) throw std::runtime_error(process.readAllStandardError().toStdString());
        const QByteArray output = process.readAllStandardOutput();
        best.requests = QJsonDocument::fromJson(output)["requests"].toDouble();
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

/// In seconds. It keeps the large table to a few minutes.
constexpr double kBrief = 0.3;

/// The time of a run that ends as soon as it has begun.
double setUpSeconds(Scenario scenario, const std::string& change) {
    scenario.duration = 1ms;
    scenario.events.clear();
    scenario.expectations.clear();
    QTemporaryFile file;
    if (!file.open() || file.write(toToml(scenario).c_str()) < 0 || !file.flush())
        throw std::runtime_error("Cannot write the scenario");
    return run(file.fileName(), {change}, kBrief).seconds;
}

class Table {
public:
    void headlines() {
        // One round, only for its memory.
        run(SPEED_CASE, {}, 0);
        atMost("speed.toml, MB", peakMegabytes(), 150);
        for (const char* scheduler : {"priority", "map", "heap"})
            baseline_ = std::max(baseline_, timeOf(BASELINE_PROGRAM, {"50000", "200", "100000", scheduler}).rate());
        fmt::print("ns-3 with its fastest scheduler: {:.2f} million requests/s. In multiples of that, whole process:\n",
                   baseline_ / 1e6);
        const QTemporaryDir folder;
        for (const auto& each : speedCases(folder))
            atLeast(each.name, run(SPEED_CASE, each.changes).rate() / baseline_, each.target);
        atLeast("ten million rows",
                run(SPEED_CASE, {"data.keys=10000000", "database.connections=1000"}).rate() / baseline_, 0);
        atMost("ten million rows, MB", peakMegabytes(), 2000);
        const auto sweep = [](const char* threads) {
            return timeOf(CACHESTORM_PROGRAM, {"sweep", "three-attacks", "--vary", "traffic.rate=2000,4000,8000",
                                               "--seeds", "4", "--threads", threads})
                .seconds;
        };
        atLeast("a sweep: two threads against one", sweep("1") / sweep("2"), 1.7);
    }

    void everyScenario() {
        launch_ = timeOf(CACHESTORM_PROGRAM, {"--version"}).seconds;
        fmt::print("\nWithout the {:.0f} ms of launch:{:>21}{:>12}{:>14}{:>10}{:>17}\n", launch_ * 1000, "as it is",
                   "rate x10", "duration x10", "keys x10", "without set-up");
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

    void atEachSize(const std::string& name, const std::string& file, const Changes& changes) {
        const Scenario scenario = loadScenario(file, changes);
        const Config config(scenario.world);
        fmt::print("{:<36}", name);
        const auto timesBaseline = [this](const Timing& timing, double without) {
            return timing.requests / std::max(timing.seconds - without, 1e-4) / baseline_;
        };
        const std::string moreKeys = fmt::format("data.keys={}", 10 * config.keys);
        Timing timing;
        for (const auto& change :
             {fmt::format("seed={}", scenario.seed), fmt::format("traffic.rate={}", 10 * config.traffic.rate),
              fmt::format("duration={}s", 10 * toSeconds(scenario.duration)), moreKeys}) {
            timing = run(file.c_str(), with(changes, change), kBrief);
            const double times = timesBaseline(timing, launch_);
            fmt::print("{:11.2f}{}", times, mark(times >= kSlowest));
        }
        // Not judged. It shows how much of the last run went into setting its rows up.
        fmt::print("{:16.2f}\n", timesBaseline(timing, setUpSeconds(scenario, moreKeys)));
    }

    double baseline_ = 0;
    double launch_ = 0;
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
