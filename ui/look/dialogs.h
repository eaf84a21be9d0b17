#pragma once

#include <functional>

#include <QDialog>
#include <QFrame>

#include "ui/look/controls.h"

class QBoxLayout;

namespace cachestorm::ui {

/// A column of widgets over a row of buttons. It deletes itself when it closes.
class Dialog : public QDialog {
public:
    Dialog(const QString& title, QWidget* parent);

    void add(QWidget* widget, int stretch = 0);
    /// Enter presses the primary one.
    QPushButton* addButton(const QString& text, const QString& name, const std::function<void()>& act,
                           const char* tone = "");

private:
    QBoxLayout* column_;
    QBoxLayout* buttons_;
};

/// A small sheet under a control. It closes, and deletes itself, on Escape or a click elsewhere.
class Popover : public QFrame {
public:
    explicit Popover(QWidget* anchor);

    void add(QWidget* widget);
    void popUp();

private:
    QWidget* content_;
};

}  // namespace cachestorm::ui
