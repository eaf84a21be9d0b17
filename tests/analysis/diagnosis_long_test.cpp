#include <QTest>

#include "tests/analysis/incidents.h"
#include "tests/support/runs.h"

using namespace cachestorm;
using namespace cachestorm::testing;

namespace {

/// The environment can ask for other seeds and more of them, to measure on drills that nobody has seen.
int setting(const char* name, int fallback) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : fallback;
}

const int kFirstSeed = setting("CACHESTORM_FIRST_DRILL", 1'000'000);
const int kDrills = setting("CACHESTORM_DRILLS", 200);

}  // namespace

class DiagnosisLongTest : public QObject {
    Q_OBJECT

private slots:
    void namesGeneratedIncidents() {
        std::map<std::string_view, std::pair<int, int>> rightOfAll;
        int right = 0;
        for (int seed = kFirstSeed; seed < kFirstSeed + kDrills; ++seed) {
            const Drill drill = DrillMaker(static_cast<std::uint64_t>(seed)).incident();
            auto& tally = rightOfAll[drill.failure];
            ++tally.second;
            if (!diagnosedRightly(drill, runText(drill.toml).panels.front())) continue;
            ++tally.first;
            ++right;
        }
        for (const auto& [failure, tally] : rightOfAll)
            qInfo("%s", fmt::format("{}: {} of {}", failure, tally.first, tally.second).c_str());
        qInfo("right: %d of %d", right, kDrills);
        QVERIFY(right >= 0.95 * kDrills);
    }

    void isSilentOnHealthyRuns() {
        int warned = 0;
        int noisy = 0;
        for (int seed = kFirstSeed; seed < kFirstSeed + kDrills; ++seed) {
            const Drill drill = DrillMaker(static_cast<std::uint64_t>(seed)).healthy();
            const auto result = runText(drill.toml).panels.front();
            if (!result.alerts.empty()) ++warned;
            if (silent(result)) continue;
            ++noisy;
            qInfo("not silent:\n%s", drill.toml.c_str());
        }
        qInfo("silent: %d of %d; with any alert: %d", kDrills - noisy, kDrills, warned);
        QCOMPARE(noisy, 0);
    }
};

QTEST_APPLESS_MAIN(DiagnosisLongTest)
#include "diagnosis_long_test.moc"
