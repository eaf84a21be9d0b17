#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "core/analysis/run.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace cachestorm::ui {

class Classroom;

/// One page of the pane beside the panels: a column that scrolls, over a row of buttons.
class Sheet : public QWidget {
    Q_OBJECT

public:
    using Act = std::function<void()>;

    /// Shows the classroom's activity as it is now.
    explicit Sheet(Classroom& classroom);

    /// `place` says where in the activity this is.
    void title(const QString& text, const QString& place = {});
    void heading(const QString& text);
    QLabel* text(const QString& text, const char* tone = "");
    /// A button as wide as the pane, whose text wraps.
    QPushButton* option(const QString& text, const QString& name, const Act& act, const char* tone = "option");
    void goal(const Expectation& goal, const Verdict* verdict);
    void add(QWidget* widget);
    /// In the row at the foot.
    QPushButton* button(const QString& text, const QString& name, const Act& act, const char* tone = "");

private:
    void onClick(QPushButton* button, const Act& act);

    Classroom& classroom_;
    QLabel* place_;
    QBoxLayout* column_;
    QBoxLayout* foot_;
};

}  // namespace cachestorm::ui
