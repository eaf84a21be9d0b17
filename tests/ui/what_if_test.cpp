#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QSvgRenderer>
#include <QTableView>
#include <QTemporaryDir>

#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/scenario/reader.h"
#include "tests/support/files.h"
#include "tests/support/worlds.h"
#include "tests/ui/driver.h"
#include "ui/charts/time_chart.h"
#include "ui/whatif/sweep_plot.h"
#include "ui/window/notice.h"
#include "ui/window/timeline.h"

using namespace cachestorm;
using namespace testing;

class WhatIfTest : public QObject {
    Q_OBJECT

    /// Redis is gone from 4 s to 6 s.
    QString open(Driver& user) {
        const std::string text = cachedWorld("10s", 300) + eventAt("4s", "cache_outage", "for = '2s'") +
                                 "[[panel]]\nname = '=1+1<b>'\n[[expect]]\nmetric = 'db_busy'\nmax = 0.3";
        QString path = writeFile(folder_.filePath("a.toml"), text.c_str());
        user.window.files().open(path);
        user.player().runTo(10s);
        user.settle();
        return path;
    }

    static QWidget* dialog() { return QApplication::activeModalWidget(); }

    QByteArray saved(const char* name, const std::function<void()>& ask) {
        const QString path = folder_.filePath(name);
        typeFileName(path);
        ask();
        std::ignore = QTest::qWaitFor([&] { return QFile::exists(path); }, 60'000);
        return readFile(path);
    }

    static void fromChart(Driver& user, int item) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, {50, 50}, {50, 50});
        QApplication::sendEvent(Driver::find<ui::TimeChart>(&user.window)->viewport(), &event);
        auto* menu = qobject_cast<QMenu*>(Driver::sheet());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(item)).center());
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void aBranchEqualsItsParentUntilItIsChanged() {
        Driver user;
        open(user);
        auto* timeline = Driver::find<ui::Timeline>(&user.window);
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() / 2, timeline->height() * 2 / 3});
        // From stored frames, before any engine has answered.
        QVERIFY(user.player().reached() == 5s);
        user.press(Qt::Key_B);
        user.press(Qt::Key_B);
        Driver::click(user.card(2), "bulkhead");
        user.session().switchDefense(2, "db_rate_limit", Values{{{"rate", 1.0}}});
        user.runFor(5s);
        for (const auto* metric : allMetrics())
            QVERIFY(metric->measure(user.standing(0).total) == metric->measure(user.standing(1).total));
        QVERIFY(user.standing(2).total.users[Outcome::Rejected] > 0);
        user.runFor(-5s);
        QCOMPARE(user.standing(2).total.users, user.standing(0).total.users);
    }

    void aPanelCanGoWhileTheTableShowsIt() {
        Driver user;
        user.press(Qt::Key_C);
        user.press(Qt::Key_B);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(Driver::find<QTableView>(&user.window)->model()->columnCount(), 3);
    }

    void eventsAreDraggedDeletedAndBroughtBack() {
        Driver user;
        open(user);
        auto* timeline = Driver::find<ui::Timeline>(&user.window);
        const auto at = [&](int percent) { return QPoint(timeline->width() * percent / 100, timeline->height() / 4); };
        QTest::mousePress(timeline, Qt::LeftButton, {}, at(50));
        QTest::mouseMove(timeline, at(70));
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, at(70));
        QVERIFY(user.scenario().events.at(0).at == 6s);
        QTest::keyClick(timeline, Qt::Key_Delete);
        QVERIFY(user.scenario().events.empty());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.session().modified());
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(user.scenario().events.at(0).at == 6s);
    }

    void theEditorReachesEveryPartAndRefusesWhatAFileCouldNotHold() {
        Driver user;
        open(user);
        user.press(Qt::Key_E);
        const auto turnTo = [](const QString& text) {
            auto* list = Driver::find<QListWidget>(dialog());
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(list->findItems(text, Qt::MatchContains).at(0)).center());
        };
        Driver::type(dialog(), "duration", "20s");
        turnTo("Traffic");
        Driver::type(dialog(), "trace", "missing.csv");
        QVERIFY(Driver::find<QLabel>(dialog(), "refusal")->text().contains("missing.csv: The trace is not a file"));
        turnTo("=1+1<b>");
        Driver::click(dialog(), "mutex");
        Driver::type(dialog(), "lease", "1s");
        turnTo("Redis outage");
        Driver::type(dialog(), "at", "15s");
        turnTo("Expect");
        Driver::type(dialog(), "min", "0.5");
        QVERIFY(Driver::find<QLabel>(dialog(), "refusal")->text().contains("Not applied: min is greater than max"));
        Driver::type(dialog(), "max", "0.9");
        const Scenario& edited = user.scenario();
        QVERIFY(edited.duration == 20s && edited.events[0].at == 15s && edited.expectations[0].min == 0.5 &&
                !edited.world.recorded);
        QCOMPARE(edited.panels[0].settings.defense("mutex")->given.at("lease"), Value(Duration(1s)));
    }

    void aFileThatChangesReloadsUnlessThatWouldLoseWork() {
        Driver user;
        const QString path = open(user);
        writeFile(path, "name = 'Changed'\ntraffic.rate = 1");
        QTRY_COMPARE_WITH_TIMEOUT(user.scenario().name, "Changed", 30'000);
        user.press(Qt::Key_1);
        writeFile(path, "name = 'Again'");
        QTRY_VERIFY_WITH_TIMEOUT(user.window.notice().standingError().contains("changed on disk"), 30'000);
        answer(QMessageBox::Cancel);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(path), "name = 'Again'");
        QCOMPARE(user.scenario().events.size(), 1);
    }

    void aDroppedFileOpensAndIsRecent() {
        Driver user;
        const QString path = writeFile(folder_.filePath("dropped.toml"), "name = 'Dropped'");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window, &enter);
        QApplication::sendEvent(&user.window, &drop);
        QTRY_COMPARE(user.scenario().name, "Dropped");
        QCOMPARE(user.window.preferences().recentFiles, QStringList{path});
    }

    void aPointOfASweepOpensItsRun() {
        Driver user;
        open(user);
        user.press(Qt::Key_W);
        Driver::type(dialog(), "values 2", "5, 20");
        auto* plot = Driver::find<ui::SweepPlot>(dialog());
        QTRY_VERIFY_WITH_TIMEOUT(!plot->accessibleDescription().isEmpty(), 60'000);
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->placeOf(3).center().toPoint());
        const Config opened(user.scenario().world);
        QCOMPARE(opened.traffic.rate, 150);
        QCOMPARE(opened.database.connections, 20);
    }

    void theSearchesAreInTheWindow() {
        Driver user;
        open(user);
        user.press(Qt::Key_W, Qt::ShiftModifier);
        Driver::click(dialog(), "run");
        QVERIFY(user.await<QLabel>("finding")->text().startsWith("Meets its expectations up to traffic.rate"));
        user.clickWhenShown("open run");
        QVERIFY(Config(user.scenario().world).traffic.rate > 300);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_G);
        Driver::click(dialog(), "run");
        QVERIFY(user.await<QLabel>("finding")->text().startsWith("No defense is needed."));
    }

    void aRunIsHandedOver() {
        Driver user;
        open(user);
        QVERIFY(saved("r.html", [&] { user.press(Qt::Key_R, Qt::ControlModifier); }).contains("=1+1&lt;b&gt;"));
        QVERIFY(saved("d.csv", [&] { user.press(Qt::Key_D, Qt::ControlModifier); }).contains("\n'=1+1<b>,9.9,"));
        fromChart(user, 0);
        QVERIFY(QApplication::clipboard()->image().width() > 1000);
        QVERIFY(saved("c.png", [&] { fromChart(user, 1); }).startsWith("\x89PNG"));
        QVERIFY(saved("c.svg", [&] { fromChart(user, 2); }).contains(">Database load</text>"));
    }

    void anSvgShowsTheWaitingQueue() {
        Driver user;
        // Far more than the database can serve, so that the queue soon stands above the load.
        user.window.files().openBuiltIn(parseScenario(
            cachedWorld("10s", 300) + "database.connections = 1\ndatabase.query_time = '1s'\ndatabase.timeout = '1h'" +
                eventAt("0s", "cache_outage", "for = '10s'"),
            "queue"));
        user.runFor(10s);
        const auto* chart = Driver::find<ui::TimeChart>(&user.window);
        QImage picture(chart->size(), QImage::Format_RGB32);
        QPainter painter(&picture);
        QSvgRenderer(saved("queue.svg", [&] { fromChart(user, 2); })).render(&painter);
        const auto& plot = chart->plot();
        const auto at = [&](double height) {
            return picture.pixelColor(qRound(plot.x(1s)), qRound(plot.yAtHeight(height)));
        };
        // About 300 wait by then, and the scale reaches past 700. A band is darker than what lies above it.
        QVERIFY(at(0.1).green() < at(0.9).green() - 20);
    }
};

QTEST_MAIN(WhatIfTest)
#include "what_if_test.moc"
