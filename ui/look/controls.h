#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

class QScrollArea;

/// Plain widgets in the house style. A tone is one of those in the theme's style sheet.
namespace cachestorm::ui {

/// Shows its text as it is, never as markup.
QLabel* makeLabel(const QString& text, const char* tone = "");
QLabel* makeParagraph(const QString& text, const char* tone = "");
QLabel* makeHeading(const QString& text);

/// A click leaves the keyboard focus where it is, so that the space bar still pauses.
QPushButton* makeButton(const QString& text, const QString& name, const char* tone = "");
/// Follows the action's state, and shows its shortcut in the tooltip.
QPushButton* makeButton(QAction* action, const char* tone = "");
QPushButton* makeMenuButton(const QString& text, const QString& name, QMenu* menu);

QFrame* makeCard();
QScrollArea* makeScrolling(QWidget* content);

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
