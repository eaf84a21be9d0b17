#include <QLabel>
#include <QRegularExpression>

#include "tests/ui/driver.h"
#include "ui/teach/sheet.h"

using namespace cachestorm;
using testing::Driver;

class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playsToItsEnd_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("index");
        QCOMPARE(ui::Classroom::lessons().size(), 12);
        for (const auto* language : {"en", "zh_CN"}) {
            for (int index = 0; index <= 12; ++index) QTest::addRow("%s %d", language, index + 1) << language << index;
        }
    }

    void playsToItsEnd() {
        QFETCH(const QString, language);
        QFETCH(const int, index);
        const bool claims = index == 12;
        const Lesson& lesson = claims ? ui::Classroom::claims() : ui::Classroom::lessons().at(index);
        ui::Preferences preferences;
        preferences.language = language;
        Driver user(preferences);
        user.press(Qt::Key_L);
        user.clickWhenShown(claims ? "claim 1" : QString::fromStdString(lesson.key));
        for (const auto& step : lesson.steps) {
            if (!claims) user.clickWhenShown(QString("choice %1").arg(step.answer + 1));
            QTRY_VERIFY(user.player().playing());
            user.press(Qt::Key_PageDown);
            const QString explanation = user.await<QLabel>("explanation")->text();
            QVERIFY(user.player().now() == step.runTo);
            QVERIFY(!step.claims.empty());
            QVERIFY2(user.window.findChild<QLabel*>("differs") == nullptr, qPrintable(explanation));
            QVERIFY2(!explanation.contains(QRegularExpression("[{}–]")), qPrintable(explanation));
            QCOMPARE(explanation.contains(QRegularExpression("\\p{Han}")), language == "zh_CN");
            user.press(Qt::Key_PageDown);
        }
        QCOMPARE(user.window.classroom().progress().score(lesson.key), 1);
    }
};

QTEST_MAIN(LessonsTest)
#include "lessons_long_test.moc"
