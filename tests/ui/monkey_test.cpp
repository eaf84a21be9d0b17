// Random clicks and keys in the real window. MONKEY_ACTIONS and MONKEY_SEED make it longer or different.

#include <QAbstractItemView>
#include <QComboBox>
#include <QElapsedTimer>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTemporaryDir>
#include <QThread>
#include <QWindow>

#include "core/runtime/random.h"
#include "core/scenario/reader.h"
#include "core/scenario/writer.h"
#include "tests/support/files.h"
#include "tests/ui/driver.h"
#include "ui/charts/time_chart.h"
#include "ui/live/address_form.h"
#include "ui/session/threads.h"
#include "ui/window/timeline.h"

using namespace cachestorm;
using namespace testing;

namespace {

class Monkey : public QObject {
public:
    Monkey(std::uint64_t seed, const QTemporaryDir& folder) : random_(seed, "monkey"), folder_(folder) {}

    /// Uses one window, and closes it in mid-run. Throws if what it has done could not be saved.
    void live(int actions) {
        Driver user({}, {1000, 600}, folder_.filePath("data").toStdString());
        connect(&user.session(), &ui::Session::modeChanged, this, [&] { liveRuns += user.player().live() ? 1 : 0; });
        user.window.files().open(
            writeFile(folder_.filePath("start.toml"),
                      "data.keys = 300\ntraffic.rate = 300\nduration = '9s'\n[[panel]]\n[[panel]]\nmutex = "
                      "true\n[[expect]]\nmetric = 'failed'\nmax = 0"));
        QEventLoop loop;
        QTimer hand;
        // Each action is an event of its own, so that the hand goes on while one waits inside a menu or a dialog.
        connect(&hand, &QTimer::timeout, this, [&] {
            if (actions > 0 && !std::exchange(queued_, true)) {
                --actions;
                QTimer::singleShot(0, this, [&] { act(user); });
            }
            if (actions > 0 || queued_) return;
            if (QWidget* top = topmost(user); top != &user.window) return static_cast<void>(top->close());
            loop.quit();
        });
        hand.start(1ms);
        loop.exec();
        inChinese += user.window.preferences().language == "zh_CN" ? 1 : 0;
        const Scenario scenario = user.session().document().replayable(user.player().furthest());
        if (parseScenario(toToml(scenario), "saved.toml").events != scenario.events)
            throw std::logic_error("Saving loses events");
    }

    int done = 0;
    // To show what a long run has reached.
    int liveRuns = 0;
    int inChinese = 0;

private:
    template <class List>
    auto pick(const List& list) {
        return list[random_.below(static_cast<std::uint32_t>(list.size()))];
    }

    static QWidget* topmost(Driver& user) {
        if (auto* popup = QApplication::activePopupWidget()) return popup;
        return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &user.window;
    }

    void act(Driver& user) {
        queued_ = false;
        // Qt Test handles events in the middle of a click. Only a menu's or a dialog's own loop may start another
        // action.
        if (actingAt_ == QThread::currentThread()->loopLevel()) return;
        const QScopedValueRollback level(actingAt_, QThread::currentThread()->loopLevel());
        ++done;
        QWidget* top = topmost(user);
        // It stays in its folder, and names no server.
        if (auto* files = qobject_cast<QFileDialog*>(top)) {
            files->setDirectory(folder_.path());
            return random_.chance(0.5) ? files->reject() : static_cast<QDialog*>(files)->accept();
        }
        if (top != &user.window && (top->findChild<ui::AddressForm*>() != nullptr || random_.chance(0.08)))
            return static_cast<void>(top->close());
        if (!user.window.isVisible()) user.window.show();
        // Otherwise nearly all its time would go into painting.
        if (top == &user.window && user.session().panelCount() > 4) return user.session().removePanel(0);
        if (auto* menu = qobject_cast<QMenu*>(top); menu != nullptr && !menu->actions().isEmpty())
            return click(*menu, menu->actionGeometry(pick(menu->actions())).center());
        // These lie too deep for chance to find them often.
        if (top == &user.window && random_.chance(0.06)) {
            auto* languages = qobject_cast<QMenu*>(top->findChild<QAction*>("zh_CN")->parent());
            return (random_.chance(0.5) ? languages : top->findChild<QPushButton*>("mode")->menu())->popup({});
        }
        if (random_.chance(0.35)) return press(*top);
        auto targets = top->findChildren<QWidget*>();
        targets.removeIf([&](QWidget* widget) {
            const bool usable = widget->inherits("QAbstractButton") || widget->inherits("QLineEdit") ||
                                widget->inherits("QSlider") || widget->inherits("QComboBox") ||
                                widget->inherits("QAbstractItemView") || widget->inherits("QMenuBar") ||
                                !widget->accessibleName().isEmpty();
            return !usable || widget->window() != top || !widget->isVisible() || widget->visibleRegion().isEmpty();
        });
        if (targets.isEmpty()) return;
        QWidget* target = pick(targets);
        if (auto* field = qobject_cast<QLineEdit*>(target)) {
            field->setFocus();
            field->selectAll();
            field->insert(
                pick(std::array{"0", "1", "7", "-1", "0.5", "20%", "3s", "40ms", "1e99", "=1+1<b>", "缓存", ""}));
            return strike(*top, Qt::Key_Return, {});
        }
        const QRect room = target->visibleRegion().boundingRect();
        const auto x = static_cast<int>(
            random_.below(qobject_cast<QMenuBar*>(target) != nullptr ? std::min(300, room.width()) : room.width()));
        click(*top, target->mapTo(top, room.topLeft() + QPoint(x, static_cast<int>(random_.below(room.height())))));
    }

    /// Through the window, as a real click goes: the widget under it may be gone before the button is up.
    void click(QWidget& top, QPoint point) {
        const QPointer<QWindow> window = top.windowHandle();
        const auto button = random_.chance(0.08) ? Qt::RightButton : Qt::LeftButton;
        const QPoint drag(random_.chance(0.1) ? static_cast<int>(random_.below(200)) - 100 : 0, 0);
        QTest::mousePress(window, button, {}, point);
        if (window && !drag.isNull()) QTest::mouseMove(window, point + drag);
        if (window) QTest::mouseRelease(window, button, {}, point + drag);
    }

    static void strike(QWidget& top, Qt::Key key, Qt::KeyboardModifiers modifiers) {
        const QPointer<QWindow> window = top.windowHandle();
        for (const auto action : {QTest::Press, QTest::Release}) {
            if (window) QTest::simulateEvent(window, action == QTest::Press, key, modifiers, {}, false);
        }
    }

    void press(QWidget& top) {
        using namespace Qt;
        const auto key = pick(std::array{
            Key_1,      Key_2,    Key_3,     Key_4,    Key_Space, Key_Period, Key_Minus,  Key_R,        Key_C,
            Key_I,      Key_T,    Key_D,     Key_L,    Key_E,     Key_B,      Key_F,      Key_H,        Key_W,
            Key_G,      Key_Z,    Key_Y,     Key_N,    Key_S,     Key_F2,     Key_F5,     Key_PageDown, Key_PageDown,
            Key_PageUp, Key_Left, Key_Right, Key_Down, Key_Tab,   Key_Return, Key_Delete, Key_Escape});
        top.activateWindow();
        strike(top, key, random_.chance(0.2) ? ControlModifier : NoModifier);
    }

    Random random_;
    const QTemporaryDir& folder_;
    bool queued_ = false;
    int actingAt_ = -1;
};

}  // namespace

#ifdef __SANITIZE_THREAD__
// The sanitizer cannot see Qt's and GLib's locks, so it must not watch the memory that they move and free under them.
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Gui.so\ncalled_from_lib:libQt6Test.so\n"
           "called_from_lib:libglib-2.0.so\n";
}
#endif

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingBreaks() {
        constexpr int kPerWindow = 250;
        const int actions = qEnvironmentVariable("MONKEY_ACTIONS", "500").toInt();
        const QTemporaryDir folder;
        QVERIFY(QDir::setCurrent(folder.path()));
        for (const auto* variable : {"TMPDIR", "HOME", "XDG_CONFIG_HOME"}) qputenv(variable, folder.path().toUtf8());
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        Monkey monkey(qEnvironmentVariableIntValue("MONKEY_SEED"), folder);
        while (monkey.done < actions) {
            QVERIFY_THROWS_NO_EXCEPTION(monkey.live(kPerWindow));
            qInfo("%d actions, %d changes to live mode, %d windows closed in Chinese", monkey.done, monkey.liveRuns,
                  monkey.inChinese);
        }
        // Every job and every Redis ends with its window.
        QTRY_VERIFY_WITH_TIMEOUT(ui::allWorkIsDone(), 120'000);
        QCOMPARE(QDir(folder.path()).entryList({"cachestorm-*"}), QStringList());
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
