// Times whole processes on one thread: the speed case beside the same model on ns-3.
#include <algorithm>
#include <cstdlib>

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <fmt/core.h>
#include <sys/resource.h>

namespace {

constexpr int kRounds = 3;
constexpr double kLeastRatio = 2;
constexpr double kMostMegabytes = 150;

/// Requests per second, in the best of a few rounds.
double rateOf(const QString& program, const QStringList& arguments) {
    double best = 0;
    for (int round = 0; round < kRounds; ++round) {
        QProcess process;
        QElapsedTimer timer;
        timer.start();
        process.start(program, arguments);
        process.waitForFinished(-1);
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        const auto output = QJsonDocument::fromJson(process.readAllStandardOutput());
        const auto totals = output["panels"].isArray() ? output["panels"][0]["totals"].toObject() : output.object();
        if (!totals.contains("requests")) {
            fmt::print(stderr, "{} failed: {}\n", program.toStdString(), process.readAllStandardError().toStdString());
            std::exit(EXIT_FAILURE);
        }
        best = std::max(best, totals["requests"].toDouble() / seconds);
    }
    return best;
}

double cachestormRate(const QStringList& overrides) {
    QStringList arguments{"run", SPEED_CASE, "--threads", "1", "--json"};
    for (const auto& assignment : overrides) arguments << "--set" << assignment;
    return rateOf(CACHESTORM_PROGRAM, arguments);
}

/// Of the largest child so far.
double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

}  // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const double plain = cachestormRate({});
    const double megabytes = peakMegabytes();

    double baseline = 0;
    for (const char* scheduler : {"priority", "map", "heap"}) {
        baseline = std::max(baseline, rateOf(BASELINE_PROGRAM, {"50000", "200", "100000", scheduler}));
    }
    QStringList stack;
    for (const char* defense :
         {"validation", "bloom", "null_cache", "local_cache", "mutex", "ttl_jitter", "bulkhead"}) {
        stack << QString("panel.1.%1=true").arg(defense);
    }

    const auto report = [baseline](const char* name, double rate) {
        fmt::print("{:<44}{:6.2f} million requests/s {:6.2f}x\n", name, rate / 1e6, rate / baseline);
    };
    report("ns-3, its fastest scheduler", baseline);
    report("speed.toml", plain);
    report("with seven defenses on", cachestormRate(stack));
    report("collapsed: a cold cache and 5 connections", cachestormRate({"cache.start=cold", "database.connections=5"}));
    report("with a million rows", cachestormRate({"data.keys=1000000", "database.connections=500"}));
    fmt::print("speed.toml needs {:.0f} MB\n", megabytes);
    return plain >= kLeastRatio * baseline && megabytes < kMostMegabytes ? EXIT_SUCCESS : EXIT_FAILURE;
}
