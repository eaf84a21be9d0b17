#pragma once

#include <functional>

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
void setTone(QWidget& widget, const char* tone);

/// A click leaves the keyboard focus where it is, so that the space bar still pauses.
QPushButton* makeButton(const QString& text, const QString& name, const char* tone = "");
/// Follows the action's state, and shows its shortcut in the tooltip.
QPushButton* makeButton(QAction* action, const char* tone = "");
QPushButton* makeMenuButton(const QString& text, const QString& name, QMenu* menu);

QFrame* makeCard();
/// Add to its layout, which has no margins.
QWidget* makeRow();
QScrollArea* makeScrolling(QWidget* content);

/// A widget that a function paints.
class Canvas : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRect&)>;

    explicit Canvas(Paint paint) : paint_(std::move(paint)) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Paint paint_;
};

}  // namespace cachestorm::ui
