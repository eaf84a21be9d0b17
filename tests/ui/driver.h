#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTest>

#include "core/scenario/built_in.h"
#include "ui/panel/panel_header.h"
#include "ui/window/main_window.h"

namespace cachestorm::testing {

/// A shown window, paused at the start, and the hands that use it.
class Driver {
public:
    explicit Driver(const ui::Preferences& preferences = {}, QSize size = {1366, 768},
                    const std::filesystem::path& dataFolder = {})
        : window(preferences, size, dataFolder) {
        window.show();
        activate(window);
        settle();
    }

    ui::Session& session() { return window.session(); }
    ui::Player& player() { return session().player(); }
    const Scenario& scenario() { return session().scenario(); }
    const ui::Standing& standing(std::size_t panel) { return player().history(panel).standing(); }

    static void activate(QWidget& window) {
        window.activateWindow();
        // A menu that has just closed counts as the window for `qWaitForWindowActive`, but not for shortcuts.
        if (!QTest::qWaitFor([&] { return QApplication::focusWindow() == window.windowHandle(); }))
            throw std::runtime_error("The window did not become active");
    }

    void settle() {
        QApplication::processEvents();
        if (!QTest::qWaitFor([&] { return player().settled(); }, 300'000)) throw std::runtime_error("The run hangs");
        QApplication::processEvents();
    }

    void runFor(Duration duration) {
        player().runTo(player().now() + duration);
        settle();
    }

    /// The visible widget of that name.
    template <class Widget = QWidget>
    static Widget* find(const QWidget* within, const QString& name = {}) {
        if (within == nullptr) throw std::runtime_error("Nothing is open to look in");
        for (auto* widget : within->findChildren<Widget*>(name)) {
            if (widget->isVisible()) return widget;
        }
        throw std::runtime_error("No visible widget named " + name.toStdString());
    }

    /// As `find`, for a widget that is still to come.
    template <class Widget>
    Widget* await(const QString& name) const {
        QApplication::processEvents();
        std::ignore = QTest::qWaitFor(
            [&] { return std::ranges::any_of(window.findChildren<Widget*>(name), &QWidget::isVisible); }, 120'000);
        return find<Widget>(&window, name);
    }

    void clickWhenShown(const QString& name) const {
        QTest::mouseClick(await<QAbstractButton>(name), Qt::LeftButton);
        QApplication::processEvents();
        QApplication::processEvents();
    }

    [[nodiscard]] QWidget* card(std::size_t panel) const {
        return window.findChildren<ui::PanelHeader*>().at(static_cast<qsizetype>(panel))->parentWidget();
    }
    static QWidget* sheet() { return QApplication::activePopupWidget(); }

    static void click(const QWidget* within, const QString& name) {
        auto* button = find<QAbstractButton>(within, name);
        // A check box is wider than what can be clicked.
        QTest::mouseClick(button, Qt::LeftButton, {}, {std::min(8, button->width() / 2), button->height() / 2});
    }
    void click(const QString& name) const { click(&window, name); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        activate(window);
        QTest::keyClick(window.windowHandle(), key, modifiers);
        QApplication::processEvents();
    }

    /// Replaces a field's text and presses Enter.
    static void type(const QWidget* within, const QString& name, const QString& text) {
        auto* field = find<QLineEdit>(within, name);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    /// Opens a button's menu, and clicks the item that starts with this text.
    static void choose(QWidget* within, const QString& button, const QString& item) {
        QTimer::singleShot(0, [item] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            for (auto* action : menu->actions()) {
                if (!action->text().remove('&').startsWith(item)) continue;
                return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            }
            menu->close();
        });
        click(within, button);
        // Once for the click, where Qt does not wait inside the menu, and once for an action that is queued.
        QApplication::processEvents();
        QApplication::processEvents();
    }

    ui::MainWindow window;
};

/// Acts on the next dialog of this type, once it is open.
template <class Dialog>
void whenShown(const std::function<void(Dialog&)>& act) {
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, [poll, act] {
        auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) return;
        poll->stop();
        act(*dialog);
    });
    poll->start(5ms);
}

inline void typeFileName(const QString& path) {
    whenShown<QFileDialog>([path](QFileDialog& dialog) {
        // The dialog overwrites its field unless that has the focus.
        Driver::activate(dialog);
        Driver::type(&dialog, "fileNameEdit", path);
    });
}

inline void answer(QMessageBox::StandardButton button) {
    whenShown<QMessageBox>([button](QMessageBox& box) { QTest::mouseClick(box.button(button), Qt::LeftButton); });
}

}  // namespace cachestorm::testing
