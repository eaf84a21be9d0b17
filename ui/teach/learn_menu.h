#pragma once

#include <QMenu>

#include "ui/session/job.h"
#include "ui/teach/classroom.h"

namespace cachestorm::ui {

/// Learning, and presenting to a class.
class LearnMenu : public QMenu {
    Q_OBJECT

public:
    LearnMenu(Classroom& classroom, bool presenting, QWidget* parent);

    QAction* pane = nullptr;

Q_SIGNALS:
    void presentingToggled();

private:
    void addPresenting(bool presenting);
    void saveWorksheet(const Lesson& lesson);

    Classroom& classroom_;
    Job job_;
};

}  // namespace cachestorm::ui
