#include <QLabel>

#include "tests/support/test_redis.h"
#include "tests/ui/driver.h"
#include "ui/window/notice.h"

using namespace cachestorm;
using testing::Driver;

class LiveWindowTest : public QObject {
    Q_OBJECT

    static void calm(Driver& user) { user.session().change({}, {{{"traffic", {{{"rate", 200.0}}}}}, {}}); }

private Q_SLOTS:
    void oneControlSwitchesWorlds() {
        Driver user;
        calm(user);
        Driver::choose(&user.window, "mode", "Live, on private");
        QTRY_VERIFY_WITH_TIMEOUT(user.standing(0).total.count(Counter::CacheHits) > 20, 30'000);
        const auto* step = Driver::find(&user.window, "step");
        QVERIFY(!step->isEnabled() && step->toolTip().contains("real clock"));
        user.press(Qt::Key_4);
        QCOMPARE(user.scenario().events.size(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(user.standing(0).total.count(Counter::CacheErrors) > 20, 30'000);
        Driver::choose(&user.window, "mode", "Simulated");
        QVERIFY(step->isEnabled());
    }

    void aNamedRedisIsUsedAndLeftClean() {
        testing::TestRedis redis;
        Driver user;
        calm(user);
        const auto connectWith = [&](const QString& password) {
            Driver::choose(&user.window, "mode", "Live, on your");
            Driver::type(QApplication::activeModalWidget(), "address", redis.url(password));
            Driver::activate(user.window);
        };
        connectWith("wrong");
        QTRY_VERIFY_WITH_TIMEOUT(user.window.notice().standingError().contains("did not accept"), 30'000);
        connectWith(testing::TestRedis::kPassword);
        QTRY_VERIFY_WITH_TIMEOUT(user.standing(0).total.count(Counter::CacheHits) > 20, 30'000);
        QVERIFY(redis.number({"DBSIZE"}) > 0);
        user.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(redis.number({"DBSIZE"}), 0, 30'000);
    }

    void theCheckupWarnsOfAnAvalanche() {
        testing::TestRedis redis;
        redis.store("item:", 500, 5min);
        Driver user;
        Driver::choose(&user.window, "mode", "Check your Redis");
        const QWidget* dialog = QApplication::activeModalWidget();
        Driver::type(dialog, "address", redis.url());
        QTRY_VERIFY_WITH_TIMEOUT(Driver::find<QLabel>(dialog, "warnings")->text().contains("100% of keys"), 30'000);
    }
};

QTEST_MAIN(LiveWindowTest)
#include "live_window_test.moc"
