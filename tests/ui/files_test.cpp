#include "tests/support/files.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QTemporaryDir>

#include "core/analysis/run.h"
#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/runtime/random.h"
#include "core/scenario/reader.h"
#include "core/service/defense_kind.h"
#include "tests/ui/driver.h"
#include "ui/window/notice.h"

using namespace cachestorm;
using namespace testing;

namespace {

void doSomething(Driver& user, Random& random) {
    ui::Session& session = user.session();
    const auto pick = [&](std::size_t count) { return random.below(static_cast<std::uint32_t>(count)); };
    const std::size_t panel = pick(session.panelCount());
    const auto defense = allDefenses()[pick(allDefenses().size())]->key;
    const EventKind& kind = *allEvents()[pick(allEvents().size() - 1)];
    switch (pick(12)) {
        case 0: return session.panelCount() < 4 ? session.addPanel(panel) : session.removePanel(panel);
        case 1: return session.renamePanel(panel, QString("面板 \"%1\"").arg(random.bits()));
        case 2:
            return session.change({}, {{{"traffic", {{{"rate", 100.0 + pick(900)}, {"skew", pick(3) / 2.0}}}}}, {}});
        case 3: return session.change(panel, {{{"database", {{{"connections", std::int64_t{1} + pick(5)}}}}}, {}});
        case 4: return random.chance(0.3) ? session.reset() : session.replay();
        case 5:
        case 6: return session.launch(kind, {}, kind.scope == EventScope::World ? std::nullopt : std::optional(panel));
        default:
            return session.switchDefense(
                panel, defense,
                session.settings(panel).defense(defense) != nullptr ? std::nullopt : std::optional(Values()));
    }
}

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        // The file dialog keeps its state in the user's settings.
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder_.filePath("config")));
    }

    void aSavedRunReplaysToTheSameNumbers_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed) QTest::addRow("%d", seed) << seed;
    }
    void aSavedRunReplaysToTheSameNumbers() {
        QFETCH(int, seed);
        const QString path = folder_.filePath("run.toml");
        writeFile(path,
                  "duration = '100ms'\n[data]\nkeys = 500\n[traffic]\nrate = 400\nwrites = 0.1\n[cache]\nttl = '1s'");
        Driver user;
        QVERIFY(user.window.files().open(path));
        Random random(seed, "user");
        for (int action = 0; action < 30; ++action) {
            doSomething(user, random);
            // Sometimes at once, sometimes while the engines are still catching up, sometimes in real time.
            if (random.chance(0.6)) user.player().runTo(user.player().now() + random.below(250) * 1ms);
            user.player().setPlaying(random.chance(0.3));
            QTest::qWait(static_cast<int>(random.below(20)));
        }
        // After a replay, some events may still lie ahead.
        const Time end = user.session().document().replayable(user.player().now()).duration + 200ms;
        user.runFor(end - user.player().now());
        user.press(Qt::Key_S, Qt::ControlModifier);

        const Scenario saved = loadScenario(path.toStdString());
        QCOMPARE(saved.duration, user.player().now());
        const RunResult replay = runScenario(saved);
        QCOMPARE(replay.panels.size(), user.session().panelCount());
        for (std::size_t panel = 0; panel < replay.panels.size(); ++panel) {
            for (const auto* metric : allMetrics()) {
                QVERIFY2(metric->measure(replay.panels[panel].total) == metric->measure(user.standing(panel).total),
                         metric->key.data());
            }
        }
    }

    void aBadFileIsExplainedAndNothingIsLost() {
        const QString path = folder_.filePath("bad.toml");
        writeFile(path, "[traffic]\nrat = 5\n");
        Driver user;
        user.runFor(300ms);
        typeFileName(path);
        user.press(Qt::Key_O, Qt::ControlModifier);
        const QString error = user.window.notice().standingError();
        QVERIFY2(error.contains("bad.toml:2") && error.contains("\"rate\""), qPrintable(error));
        QCOMPARE(user.session().panelCount(), 3);
        QCOMPARE(user.player().reached(), 300ms);
    }

    void aLongTraceIsReadBehindADialogThatCanCancelIt() {
        const QString path = writeFile(folder_.filePath("traced.toml"), "traffic.trace = 'long.csv'");
        const QByteArray lines = "time,key\n" + QByteArray("0,a\n").repeated(70'000);
        writeFile(folder_.filePath("long.csv"), lines + "soon,b\n");
        Driver user;
        QVERIFY(!user.window.files().open(path));
        QVERIFY(user.window.notice().standingError().contains("long.csv:70002"));

        writeFile(folder_.filePath("long.csv"), lines + "9,b\n");
        // Queued ahead of the reader's result, however fast that comes.
        QTimer::singleShot(0, this, [] { QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape); });
        QVERIFY(!user.window.files().open(path));
        QCOMPARE(user.session().panelCount(), 3);

        QVERIFY(user.window.files().open(path));
        QCOMPARE(user.scenario().duration, 10s);
    }

    void closingAsksAboutUnsavedWork() {
        Driver user;
        user.click("avalanche");
        QVERIFY(user.window.isWindowModified());
        answer(QMessageBox::Cancel);
        QVERIFY(!user.window.close());

        answer(QMessageBox::Save);
        typeFileName(folder_.filePath("kept"));
        QVERIFY(user.window.close());
        QCOMPARE(loadScenario(folder_.filePath("kept.toml").toStdString()).events.at(0).kind, &events::avalanche());
    }

    void unsavedWorkIsOfferedBackAfterACrash() {
        const QTemporaryDir data;
        const QDir copies(data.filePath("unsaved"));
        const auto copyNames = [&] { return QDir(copies.path()).entryList({"*.toml"}); };
        QByteArray left;
        {
            ui::MainWindow first({}, {1000, 600}, data.path().toStdString());
            first.session().launch(events::cacheFlush(), {});
            QTRY_COMPARE_WITH_TIMEOUT(copyNames().size(), 1, 30'000);
            left = readFile(copies.filePath(copyNames().front()));
            // It is not for the taking while its window runs.
            QVERIFY(!ui::MainWindow({}, {1000, 600}, data.path().toStdString()).offerUnsavedWork());
        }
        QVERIFY(copyNames().isEmpty());
        writeFile(copies.filePath("crashed.toml"), left);
        ui::MainWindow second({}, {1000, 600}, data.path().toStdString());
        answer(QMessageBox::Open);
        QVERIFY(second.offerUnsavedWork());
        QCOMPARE(second.session().scenario().events.size(), 1);
        QVERIFY(second.session().modified() && second.files().path().isEmpty());
        QVERIFY(copyNames().size() == 1 && copyNames().front() != "crashed.toml");
    }

    void aFailedSaveKeepsTheWork() {
        const QString folder = folder_.filePath("gone");
        QVERIFY(QDir().mkdir(folder));
        writeFile(folder + "/a.toml", "");
        Driver user;
        QVERIFY(user.window.files().open(folder + "/a.toml"));
        user.click("avalanche");
        QVERIFY(QDir(folder).removeRecursively());
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.window.notice().standingError().contains("Cannot write"));
        QVERIFY(user.window.isWindowModified());
    }

    void commentsAreNotDroppedUnasked() {
        const QString path = folder_.filePath("notes.toml");
        writeFile(path, "# my notes\n");
        Driver user;
        QVERIFY(user.window.files().open(path));
        answer(QMessageBox::Cancel);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(path), "# my notes\n");
    }

    void aScriptPausesAtItsEndAndCanGoOn() {
        const QString path = folder_.filePath("short.toml");
        writeFile(path, "duration = '300ms'\n[[event]]\nat = '0s'\nkind = 'cache_flush'");
        Driver user;
        QVERIFY(user.window.files().open(path));
        QTRY_VERIFY_WITH_TIMEOUT(!user.player().playing(), 60'000);
        QCOMPARE(user.player().now(), 300ms);
        user.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(user.player().reached() > 400ms, 60'000);
    }

    void aBuiltInScenarioOpensFromTheMenu() {
        Driver user;
        Driver::choose(&user.window, "scenario", "Three attacks");
        QCOMPARE(user.scenario().events.size(), 3);
        QVERIFY(user.player().playing());
    }

private:
    QTemporaryDir folder_;
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
