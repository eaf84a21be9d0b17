#include "core/output/label_row.h"

#include <QTest>

#include <fmt/format.h>

#include "core/runtime/random.h"

using namespace cachestorm;
using drawing::LabelRow;

namespace {

/// In a font of one unit for each character.
std::vector<LabelRow::Label> layOut(const std::vector<LabelRow::Event>& events, double width, double now) {
    const auto widthOf = [](const std::string& text) {
        return static_cast<double>(QString::fromStdString(text).size());
    };
    return LabelRow{0, width, now, widthOf}.layOut(events);
}

QStringList shown(const std::vector<LabelRow::Event>& events, double width, double now) {
    QStringList labels;
    for (const auto& label : layOut(events, width, now))
        labels << QString("%1 %2").arg(label.left).arg(QString::fromStdString(label.text));
    return labels;
}

}  // namespace

class LabelRowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void closeEventsShareALabelThatBeginsAtTheFirst() {
        QCOMPARE(shown({{3, "Outage"}, {7, "Avalanche"}, {40, "Surge"}}, 60, 60),
                 QStringList({"3 Outage · Avalanche", "40 Surge"}));
    }

    void aCrowdIsNamedAfterWhatHappenedLast() {
        const std::vector<LabelRow::Event> events{{3, "Outage"}, {4, "Surge"}, {5, "Flush"}, {6, "Restart"}};
        QCOMPARE(shown(events, 60, 0), QStringList{"3 Outage (+3)"});
        QCOMPARE(shown(events, 60, 5.5), QStringList{"5 Flush (+3)"});
        QCOMPARE(shown({{3, "Outage"}, {7, "Avalanche"}}, 17, 17), QStringList{"3 Avalanche (+1)"});
    }

    void everyEventIsInOneLabelAndNoneOverlap() {
        for (std::uint64_t seed = 1; seed <= 2000; ++seed) {
            Random random(seed, "labels");
            const double width = 30 + random.below(300);
            std::vector<LabelRow::Event> events(random.below(1 + random.below(100)));
            for (auto& event : events)
                event = {(1.2 * random.uniform() - 0.2) * width, std::string(1 + random.below(20), 'a')};
            std::ranges::sort(events, {}, &LabelRow::Event::x);

            std::size_t covered = 0;
            double taken = 0;
            for (const auto& label : layOut(events, width, random.uniform() * width)) {
                QCOMPARE(label.first, std::exchange(covered, label.end));
                QVERIFY(label.left >= std::exchange(taken, label.left + label.width));
                const auto others = label.end - label.first - 1;
                QVERIFY(std::cmp_equal(QString::fromStdString(label.text).count(u'·'), others) ||
                        label.text.ends_with(fmt::format("(+{})", others)));
            }
            QCOMPARE(covered, events.size());
            QVERIFY(taken <= width);
        }
    }
};

QTEST_GUILESS_MAIN(LabelRowTest)
#include "label_row_test.moc"
