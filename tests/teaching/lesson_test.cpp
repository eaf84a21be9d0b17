#include "core/teaching/lesson.h"

#include <QTemporaryDir>
#include <QTest>

#include "core/error.h"
#include "core/teaching/progress.h"
#include "tests/support/files.h"
#include "tests/support/worlds.h"

using namespace cachestorm;
using namespace testing;

class LessonTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Lesson parse(const std::string& step) const {
        constexpr std::array<std::string_view, 1> kCharts{"load"};
        return parseLesson("title = '第一课'\n[[step]]\n" + step, folder_.filePath("lesson.toml").toStdString(),
                           kCharts);
    }

    QTemporaryDir folder_;

private slots:
    void aTeachersLessonQuotesItsRun() {
        writeFile(folder_.filePath("场景.toml"), cachedWorld("2s", 100).c_str());
        const Step step = parse(
                              "Scenario = '场景.toml'\r\nexplain = 'Hits: {hits}.'\n[[step.expect]]\nname = "
                              "'hits'\nmetric = 'hit_rate'\nmin = 1")
                              .steps.at(0);
        const Findings findings = runStep(step, step.scenario);
        QVERIFY(findings.claimsHold);
        QCOMPARE(findings.fill(step.explanation), "Hits: 100%.");

        Scenario changed = step.scenario;
        changed.world.sections["cache"].given["start"] = std::string("cold");
        QVERIFY(!runStep(step, changed).claimsHold);
    }

    void mistakesAreNamedWithTheirLine_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("message");
        QTest::newRow("figure") << "explain = '{x}'"
                                << "lesson.toml:4: No [[step.expect]] is named \"x\"";
        QTest::newRow("panel") << "explain = ''\npanels = ['Mutx']"
                               << ":5: There is no panel \"Mutx\". Did you mean \"Mutex\"?";
        QTest::newRow("answer") << "explain = ''\nquestion = 'Q'\nchoices = ['a', 'b']\nanswer = 3"
                                << ":7: answer cannot be";
        QTest::newRow("late") << "explain = ''\nrun_to = '1h'"
                              << ":5: run_to is 1h, after the run ends";
    }

    void mistakesAreNamedWithTheirLine() {
        QFETCH(const QString, lines);
        QFETCH(const QString, message);
        try {
            std::ignore = parse("scenario = 'mutex-wins'\n" + lines.toStdString());
            QFAIL("It was accepted");
        } catch (const InputError& error) {
            QVERIFY2(QString(error.what()).contains(message), error.what());
        }
    }

    void progressIsKept() {
        const auto file = folder_.filePath("new/progress.sqlite").toStdString();
        Progress(file).record("it's; --", -1);
        const Progress again(file);
        QVERIFY(!again.problem());
        QCOMPARE(again.score("it's; --"), -1);
        QCOMPARE(again.score("other"), 0);
    }

    void aDamagedOrNewerFileIsLeftAlone() {
        const QString path = folder_.filePath("progress.sqlite");
        Progress(path.toStdString()).record("lesson", 1);
        const QByteArray good = readFile(path);
        // SQLite keeps the user's version in bytes 60 to 63.
        for (const QByteArray& bytes :
             {QByteArray(good).replace(63, 1, "\x02"), good.left(5000), QByteArray("not a database")}) {
            Progress progress(writeFile(path, bytes).toStdString());
            progress.record("card", 2);
            QVERIFY(progress.problem());
            QCOMPARE(progress.score("card"), 2);
            QCOMPARE(readFile(path), bytes);
        }
    }
};

QTEST_GUILESS_MAIN(LessonTest)
#include "lesson_test.moc"
