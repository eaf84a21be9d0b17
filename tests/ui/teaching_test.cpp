#include <QLabel>
#include <QListWidget>
#include <QTemporaryDir>

#include "core/teaching/call_out.h"
#include "core/teaching/deck.h"
#include "tests/support/files.h"
#include "tests/ui/driver.h"
#include "ui/charts/time_chart.h"
#include "ui/look/theme.h"
#include "ui/microscope/waterfall.h"
#include "ui/teach/sheet.h"
#include "ui/teach/worksheet.h"

using namespace cachestorm;
using namespace testing;

class TeachingTest : public QObject {
    Q_OBJECT

    static QString paneText(Driver& user) {
        user.settle();
        QStringList texts;
        for (const auto* label : user.await<ui::Sheet>({})->findChildren<QLabel*>()) texts << label->text();
        return texts.join('\n');
    }

    QString lessonFile() {
        writeFile(folder_.filePath("a.toml"), "duration = '2s'\ntraffic.rate = 100\ncache.start = 'full'");
        const QByteArray step =
            "[[step]]\nscenario = 'a.toml'\nrun_to = '1s'\nspeed = 10\ntext = '<b>Scene'\nexplain = '{h} "
            "hits'\n[[step.expect]]\nname = 'h'\nmetric = 'hit_rate'\nmin = 1\n";
        return writeFile(folder_.filePath("lesson.toml"), "title = 'Mine'\n" + step + step);
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void aLessonFromAFilePausesByItselfAndGoesBack() {
        Driver user;
        user.window.classroom().openLesson(lessonFile());
        user.clickWhenShown("next");
        QCOMPARE(user.await<QLabel>("explanation")->text(), "100% hits");
        QVERIFY(user.player().now() == 1s && !user.player().playing());
        user.press(Qt::Key_PageDown);
        QVERIFY(paneText(user).contains("2 of 2"));

        // What the learner tries shows in the figures, and is gone after Back.
        user.press(Qt::Key_4);
        user.await<QLabel>("differs");
        user.press(Qt::Key_PageUp);
        QVERIFY(user.scenario().events.empty());
        user.clickWhenShown("restart");
        QVERIFY(paneText(user).contains("1 of 2"));
    }

    void presentingEnlargesTheTypeAndCanHideTheDefenses() {
        Driver user;
        const int usual = ui::em();
        user.press(Qt::Key_F5);
        QVERIFY(user.window.isFullScreen());
        user.window.showNormal();
        user.window.resize(1366, 768);
        QTRY_VERIFY(ui::em() > usual);
        user.press(Qt::Key_H);
        QVERIFY(user.window.findChild<QWidget*>("mutex") == nullptr);
        QCOMPARE(user.session().panelName(2), "Panel 3");
        user.clickWhenShown("reveal");
        QCOMPARE(user.session().panelName(2), "Layered");
    }

    void aWorksheetHasQuestionsAndAKey() {
        const Lesson& lesson = ui::Classroom::lessons().front();
        const QString html = ui::worksheetHtml(lesson, {lesson.steps.size(), Findings{{{"load", "<52>"}}}});
        QVERIFY(html.indexOf("how many queries") < html.indexOf("Answer key"));
        QVERIFY(html.section("Answer key", 1)
                    .contains("<b>B. About 50</b><p>The hit rate was {hits}, and the database got &lt;52&gt;"));
        QVERIFY(ui::toPdf(html).starts_with("%PDF"));
    }

    void aChallengeIsLostThenWon() {
        Driver user;
        user.press(Qt::Key_L);
        user.clickWhenShown("challenge-flash-sale");
        for (const auto* verdict : {"lost", "won"}) {
            user.press(Qt::Key_PageDown);
            user.press(Qt::Key_PageDown);
            user.await<QLabel>(verdict);
            user.clickWhenShown("singleflight");
        }
        QCOMPARE(user.window.classroom().progress().score("challenge-flash-sale"), 1);
    }

    void anIncidentHidesItsCauseUntilTheVerdict() {
        Driver user;
        user.press(Qt::Key_L);
        user.clickWhenShown("on call");
        user.clickWhenShown("level 1");
        user.press(Qt::Key_PageDown);
        user.await<QWidget>("apply");
        QVERIFY(user.window.chartSync().marks().empty());
        QVERIFY(user.window.findChild<QWidget*>("diagnosis") == nullptr);
        const CallOut call(CallOut::Level::OneFault, user.scenario().seed);
        Driver::click(user.await<ui::Sheet>({}),
                      QString::fromStdString(std::string(failureOf(*call.causes.begin()).key)));
        user.session().change(0, call.remedy);
        user.clickWhenShown("apply");
        user.press(Qt::Key_PageDown);
        user.await<QLabel>("won");
        QVERIFY(user.window.chartSync().marks().size() > 1);
    }

    void aMissedCardComesBack() {
        Driver user;
        user.press(Qt::Key_L);
        user.clickWhenShown("cards");
        const Card& first = builtInDeck().cards.front();
        const auto turn = [&](int presses) {
            while (presses-- > 0) user.press(Qt::Key_PageDown);
        };
        turn(2);
        user.clickWhenShown("missed");
        QVERIFY(!paneText(user).contains(first.question.c_str()));
        turn(9);
        QVERIFY(paneText(user).contains(first.question.c_str()));
        QCOMPARE(builtInDeck().inOrderFor(user.window.classroom().progress()).front(), &first);
        user.clickWhenShown("show me");
        QCOMPARE(user.scenario().name, "Three attacks in a row");
    }

    void aClickOnAChartFollowsARequest() {
        Driver user;
        user.runFor(2s);
        const auto* chart = Driver::find<ui::TimeChart>(user.card(1));
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {},
                          QPoint(qRound(chart->plot().x(1500ms)), chart->height() / 2));
        const auto* waterfall = user.await<ui::Waterfall>({});
        QTRY_COMPARE_WITH_TIMEOUT(waterfall->topLevelItemCount(), 3, 60'000);
        user.clickWhenShown("next line");
        QCOMPARE(user.await<QListWidget>("code")->findItems("▶", Qt::MatchStartsWith).at(0)->text(),
                 "▶ entry = GET key");
    }
};

QTEST_MAIN(TeachingTest)
#include "teaching_test.moc"
