#include <QAbstractItemModelTester>
#include <QContextMenuEvent>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>

#include "core/events/event_kind.h"
#include "core/scenario/config.h"
#include "core/scenario/reader.h"
#include "core/service/defense_kind.h"
#include "tests/support/worlds.h"
#include "tests/ui/driver.h"
#include "ui/charts/time_chart.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"
#include "ui/window/notice.h"
#include "ui/window/timeline.h"

using namespace cachestorm;
using testing::Driver;

namespace {

constexpr std::size_t kUnprotected = 0;
constexpr std::size_t kLayered = 2;

}  // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { ui::applyLanguage(QLocale::English); }

    void eachAttackHurtsOnlyTheUnprotected_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("key");
        QTest::newRow("penetration") << "penetration" << int{Qt::Key_1};
        QTest::newRow("breakdown") << "breakdown" << int{Qt::Key_2};
        QTest::newRow("avalanche") << "avalanche" << int{Qt::Key_3};
        QTest::newRow("outage") << "cache_outage" << int{Qt::Key_4};
    }
    void eachAttackHurtsOnlyTheUnprotected() {
        QFETCH(QString, kind);
        QFETCH(int, key);
        Driver user;
        user.press(static_cast<Qt::Key>(key));
        QVERIFY(user.player().playing());
        user.runFor(10s);
        QCOMPARE(ui::toQString(user.scenario().events.at(0).kind->key), kind);
        QVERIFY(user.standing(kUnprotected).total.users[Outcome::Failed] > 0);
        QVERIFY(user.standing(kUnprotected).total.peaks[Level::DbQueue] > 300);
        QCOMPARE(user.standing(kLayered).total.users[Outcome::Failed], 0);
        // Twenty bulkhead permits, less ten connections.
        QVERIFY(user.standing(kLayered).total.peaks[Level::DbQueue] <= 10);

        user.click(kind);
        QCOMPARE(ui::toQString(user.scenario().events.at(1).kind->key), kind);
    }

    void anAttackTakesItsOptions() {
        Driver user;
        user.click("penetration options");
        Driver::type(Driver::sheet(), "rate", "fast");
        QVERIFY(Driver::find<QLabel>(Driver::sheet(), "complaint")->text().contains("number"));
        Driver::click(Driver::sheet(), "launch");
        QVERIFY(user.scenario().events.empty());

        auto* rate = Driver::find<QLineEdit>(Driver::sheet(), "rate");
        rate->selectAll();
        QTest::keyClicks(rate, "700");
        Driver::click(Driver::sheet(), "launch");
        user.press(Qt::Key_1);
        QCOMPARE(user.scenario().events.size(), 2);
        for (const auto& event : user.scenario().events) QCOMPARE(std::get<double>(event.values.given.at("rate")), 700);
    }

    void everyOtherEventCanBeLaunched() {
        Driver user;
        for (const auto* kind : std::span(allEvents()).subspan(4)) {
            if (kind == &events::set()) continue;
            Driver::choose(&user.window, "more events", ui::translated(kind->label));
            if (!kind->parameters.empty()) Driver::click(Driver::sheet(), "launch");
            user.runFor(20ms);
            QCOMPARE(user.scenario().events.back().kind, kind);
        }
    }

    void aSwitchWorksInMidRun() {
        Driver user;
        user.press(Qt::Key_1);
        user.runFor(6s);
        QVERIFY(Driver::find(user.card(kUnprotected), "health")->accessibleName().contains("Failing"));
        Driver::click(user.card(kUnprotected), "bloom");
        QVERIFY(Driver::find<QAbstractButton>(user.card(kUnprotected), "bloom")->isChecked());
        // The backlog drains within 2 s, and the last clients that it dropped time out 3 s later.
        user.runFor(6s);
        QCOMPARE(user.standing(kUnprotected).lastSecond.successRate(), 1);
        QVERIFY(user.standing(1).lastSecond.successRate() < 0.7);

        Driver::click(user.card(kUnprotected), "ttl_jitter");
        QVERIFY(Driver::find<QLabel>(&user.window.notice())->text().contains("only later writes"));
    }

    void everyDefenseHasASwitchAndAForm() {
        Driver user;
        user.runFor(100ms);
        Driver::choose(user.card(0), "panel menu", "All defenses");
        QWidget* catalogue = Driver::sheet();
        for (const auto* kind : allDefenses()) {
            auto* chip = Driver::find(catalogue, ui::toQString(kind->key));
            QTest::mouseClick(chip, Qt::LeftButton);
            QVERIFY(user.session().settings(0).defense(kind->key) != nullptr);
            QVERIFY(chip->toolTip().contains(ui::translated(kind->cost).toHtmlEscaped()));
            QTest::keyClick(chip, Qt::Key_Down);
            for (const auto* parameter : kind->parameters)
                QVERIFY(Driver::sheet()->findChild<QWidget*>(ui::toQString(parameter->key)));
            QTest::keyClick(Driver::sheet(), Qt::Key_Escape);
        }
        QCOMPARE(Driver::sheet(), catalogue);
    }

    void parametersSurviveSwitchingOff() {
        Driver user;
        user.runFor(100ms);
        auto* chip = Driver::find(user.card(0), "mutex");
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {}, {});
        QApplication::sendEvent(chip, &rightClick);
        Driver::type(Driver::sheet(), "lease", "1.5 S");
        QTest::keyClick(Driver::sheet(), Qt::Key_Escape);
        QTest::mouseClick(chip, Qt::LeftButton);
        QCOMPARE(user.session().settings(0).defense("mutex"), nullptr);
        QTest::mouseClick(chip, Qt::LeftButton);
        QVERIFY(user.session().settings(0).defense("mutex")->given.at("lease") == Value(Duration(1500ms)));
    }

    void playbackFollowsTheKeys() {
        Driver user;
        user.press(Qt::Key_Period);
        user.click("step");
        user.settle();
        QCOMPARE(Driver::find<QLabel>(&user.window, "clock")->text(), "0:00.2");
        for (int press = 0; press < 12; ++press) user.press(Qt::Key_Minus);
        QCOMPARE(user.player().speed(), 0.01);
        Driver::choose(&user.window, "speed", "Flat out");
        user.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(user.player().reached() > 2s, 60'000);
        user.click("play");
        QVERIFY(!user.player().playing());
    }

    void resetKeepsSwitchesAndDropsAttacks() {
        Driver user;
        user.press(Qt::Key_4);
        user.runFor(1s);
        Driver::click(user.card(0), "local_cache");
        // Hundreds of requests are in flight.
        user.click("reset");
        user.settle();
        QCOMPARE(user.player().now(), 0s);
        QVERIFY(user.scenario().events.empty());
        QVERIFY(user.scenario().panels[0].settings.defense("local_cache") != nullptr);
    }

    void panelsComeAndGo() {
        Driver user;
        user.runFor(500ms);
        Driver::click(user.card(1), "bulkhead");
        user.press(Qt::Key_4);
        user.runFor(1s);
        Driver::choose(user.card(1), "panel menu", "Duplicate");
        user.click("add panel");
        user.settle();
        QCOMPARE(user.session().panelName(3), "Lock and null cache 2");
        QVERIFY(user.standing(3).total.counts == user.standing(1).total.counts);
        QVERIFY(user.standing(4).total.counts == user.standing(0).total.counts);

        Driver::choose(user.card(1), "panel menu", "Rename");
        Driver::type(Driver::sheet(), {}, "layered");
        QVERIFY(user.window.notice().standingError().contains("Another panel"));
        Driver::choose(user.card(1), "panel menu", "Rename");
        Driver::type(Driver::sheet(), {}, "=1+1<b>");
        QCOMPARE(user.scenario().events[0].panel, "=1+1<b>");
        QVERIFY(user.card(1)->findChild<ui::PanelHeader*>()->toolTip().contains("&lt;b&gt;"));

        Driver::choose(user.card(1), "panel menu", "Remove");
        user.runFor(100ms);
        QCOMPARE(user.session().panelCount(), 4);
        QCOMPARE(user.scenario().events.size(), 2);
    }

    void trafficAndCapacityCanBeChanged() {
        Driver user;
        user.runFor(100ms);
        user.press(Qt::Key_T);
        Driver::type(Driver::find(&user.window, "traffic"), "rate", "1000");
        QTest::keyClick(Driver::find<QSlider>(Driver::find(&user.window, "database"), "connections"), Qt::Key_Right);
        user.runFor(1s);
        // Poisson, so within four standard deviations of 1,000.
        QVERIFY(std::abs(user.standing(0).lastSecond.rate(Counter::Requests) - 1000) < 127);
        QCOMPARE(qRound(user.standing(0).lastSecond.capacity()), 1200);

        Driver::type(Driver::find(&user.window, "data"), "keys", "50");
        user.settle();
        QCOMPARE(user.player().reached(), 1100ms);
        QVERIFY(user.standing(0).total.peaks[Level::CacheKeys] <= 50);
    }

    void chartsShareScaleAndCursor() {
        Driver user;
        user.press(Qt::Key_4);
        user.runFor(8s);
        auto* collapsed = Driver::find<ui::TimeChart>(user.card(kUnprotected), "load");
        auto* calm = Driver::find<ui::TimeChart>(user.card(kLayered), "load");
        QCOMPARE(calm->plot().top, collapsed->plot().top);
        // All 800 workers wait for the database, and ten have a connection.
        QCOMPARE(collapsed->headline(kUnprotected).aside, "790 waiting");

        auto* served = Driver::find<ui::TimeChart>(user.card(kUnprotected), "served");
        QCOMPARE(served->headline(kUnprotected).figure, "0%");
        QTest::mouseMove(user.window.windowHandle(),
                         calm->mapTo(&user.window, QPoint(qRound(calm->plot().x(1s)), calm->height() / 2)));
        QCOMPARE(served->headline(kUnprotected).figure, "100%");

        const auto happening = Driver::find<ui::Timeline>(&user.window)->happeningAt(7s).join('\n');
        QVERIFY(happening.contains("Redis outage") && happening.contains("No defense: Hit rate critical"));
    }

    // Redis is gone from 4 s on, and then every query times out.
    void aBandIsEvenAndEndsWithItsData() {
        Driver user;
        user.window.files().openBuiltIn(parseScenario(testing::cachedWorld("8s", 300) + "database.timeout = '1ms'" +
                                                          testing::eventAt("4s", "cache_outage", "for = '4s'"),
                                                      "band"));
        user.runFor(8s);
        auto* chart = Driver::find<ui::TimeChart>(user.card(0), "served");
        const QImage picture = chart->grab().toImage();
        const auto& plot = chart->plot();
        const auto at = [&](double x, double share) { return picture.pixelColor(qRound(x), qRound(plot.y(share))); };
        const QColor band = at(plot.x(1s), 0.3);
        QVERIFY(band != ui::theme().card);
        for (int x = qRound(plot.x(100ms)); x < plot.x(3900ms); ++x) QCOMPARE(at(x, 0.3), band);
        // Where there is no band, the attack tints the whole height alike.
        const QColor tint = at(plot.x(6s), 0.9);
        for (int x = qRound(plot.x(4200ms)); x < plot.x(7900ms); ++x) QCOMPARE(at(x, 0.1), tint);
    }

    void theTableShowsTheTotals() {
        Driver user;
        user.runFor(1s);
        user.click("compare");
        user.settle();
        auto* model = Driver::find<QTableView>(&user.window)->model();
        const QAbstractItemModelTester tester(model);
        QCOMPARE(model->headerData(0, Qt::Vertical), "Requests");
        QCOMPARE(model->index(0, 2).data(), ui::countText(user.standing(0).total.count(Counter::Requests)));
    }

    void theInspectorShowsAnAvalancheComing() {
        Driver user;
        user.press(Qt::Key_I);
        Driver::choose(&user.window, "charts", "Keys in Redis");
        user.press(Qt::Key_3);
        user.runFor(500ms);
        QCOMPARE(std::ranges::max(user.player().history(kUnprotected).inspection().expiring), 10'000);
        // 12 s of jitter over bins of 80 s / 60 is 1,111 keys a bin.
        QVERIFY(std::ranges::max(user.player().history(kLayered).inspection().expiring) < 1250);
        QVERIFY(Driver::find(user.card(kLayered), "inspector")->accessibleDescription().contains("1.0% expected"));
        QCOMPARE(Driver::find<ui::TimeChart>(user.card(0), "cache_size")->headline(0).figure, "10,000");
    }

    void themeAndLanguageChangeWithoutLosingTheRun() {
        Driver user;
        user.runFor(1s);
        user.press(Qt::Key_D);
        user.window.findChild<QAction*>("zh_CN")->trigger();
        user.settle();
        QVERIFY(user.window.grab().toImage().pixelColor(2, 400).lightness() < 50);
        QVERIFY(Driver::find<QAbstractButton>(&user.window, "avalanche")->text().contains("雪崩"));
        QCOMPARE(user.player().reached(), 1s);
    }

    void fourPanelsFitASmallScreen_data() {
        QTest::addColumn<QString>("language");
        for (const auto& language : ui::kLanguages) QTest::newRow(language.code) << language.code;
    }
    void fourPanelsFitASmallScreen() {
        QFETCH(QString, language);
        Driver user({.language = language}, {1366, 700});
        user.click("add panel");
        user.settle();
        const auto* area = Driver::find<QScrollArea>(&user.window);
        QCOMPARE(area->horizontalScrollBar()->maximum() + area->verticalScrollBar()->maximum(), 0);
        QVERIFY(user.window.centralWidget()->minimumSizeHint().width() <= 1366);
        for (const auto* button : user.window.findChildren<QAbstractButton*>()) {
            QVERIFY(!button->isVisible() || !(button->text() + button->accessibleName()).isEmpty());
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
