#include <cmath>

#include <QTest>

#include "core/runtime/random.h"
#include "ui/charts/thinning.h"

using namespace cachestorm;
using namespace cachestorm::ui;

namespace {

void append(History& history, const std::vector<float>& loads) {
    Report report;
    report.firstInterval = history.endInterval();
    for (const float load : loads) report.intervals.emplace_back().reading.plotted[Signal::Load] = load;
    report.reached = history.reached() + kInterval * std::ssize(loads);
    history.add(std::move(report));
}

}  // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsAnHourHoweverLongTheRun() {
        History history;
        for (const float hour : {1.0F, 2.0F, 3.0F}) append(history, std::vector(36'000, hour));
        QCOMPARE(history.firstInterval(), 72'000);
        QCOMPARE(history.endInterval(), 108'000);
        QCOMPARE(history.reading(71'999), nullptr);
        QCOMPARE(history.reading(72'000)->plotted[Signal::Load], 3);
    }

    void thinningKeepsEveryPeakWhereItWas() {
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            Random random(seed, "thinning");
            std::vector<float> loads(2 + random.below(6000));
            for (float& load : loads) load = static_cast<float>(random.exponential());
            History history;
            append(history, loads);
            const int buckets = 1 + static_cast<int>(random.below(200));
            const Polyline line = thin(history, Signal::Load, {0s, history.reached()}, buckets).at(0);

            QVERIFY(line.size() <= qsizetype{2} * buckets);
            QVERIFY(std::ranges::is_sorted(line, {}, &QPointF::x));
            for (const auto extreme : {std::ranges::max_element(loads), std::ranges::min_element(loads)}) {
                QVERIFY(line.contains(QPointF(0.1 * static_cast<double>(extreme - loads.begin()) + 0.05, *extreme)));
            }
        }
    }

    void aLineBreaksWhereNothingWasMeasured() {
        History history;
        for (const float load : {1.0F, NAN, 2.0F}) append(history, std::vector(100, load));
        const auto lines = thin(history, Signal::Load, {0s, 60s}, 600);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].back(), QPointF(9.95, 1));
        QCOMPARE(lines[1].front(), QPointF(20.05, 2));
    }
};

QTEST_APPLESS_MAIN(HistoryTest)
#include "history_test.moc"
