#include "ui/teach/learn_menu.h"

#include <QFileDialog>

#include "ui/look/words.h"
#include "ui/teach/call_out_activity.h"
#include "ui/teach/cards_activity.h"
#include "ui/teach/lesson_activity.h"
#include "ui/teach/three_failures.h"
#include "ui/teach/worksheet.h"

namespace cachestorm::ui {

LearnMenu::LearnMenu(Classroom& classroom, bool presenting, QWidget* parent)
    : QMenu(tr("&Learn"), parent), classroom_(classroom) {
    pane = addAction(tr("Lessons and practice"), Qt::Key_L, this,
                     [&classroom] { classroom.activity() != nullptr ? classroom.leave() : classroom.goHome(); });
    pane->setObjectName("learn");
    pane->setIconText(tr("Learn"));
    addAction(tr("On call"), this, [&classroom] { classroom.start<CallOutActivity>(); });
    addAction(tr("Interview cards"), this, [&classroom] { classroom.start<CardsActivity>(); });
    addAction(tr("The three failures"), Qt::Key_F2, this, [parent] { openComparison(parent->window()); });
    addAction(tr("Follow one request…"), Qt::Key_F, this, [&classroom] {
        Q_EMIT classroom.sync().momentChosen(
            0, classroom.sync().cursor().value_or(classroom.session().player().reached() - kInterval));
    });
    addSeparator();
    addAction(tr("Open a lesson file…"), this, [&classroom, parent] {
        const QString path = QFileDialog::getOpenFileName(parent->window(), tr("Open a lesson"), {},
                                                          tr("Lessons (*.toml);;All files (*)"));
        if (!path.isEmpty()) classroom.openLesson(path);
    });
    QMenu* worksheets = addMenu(tr("Worksheet to print"));
    connect(worksheets, &QMenu::aboutToShow, this, [this, worksheets] {
        worksheets->clear();
        const auto add = [&](const QString& name, const Lesson& lesson) {
            worksheets->addAction(withoutMnemonic(name), this, [this, lesson] { saveWorksheet(lesson); });
        };
        if (const auto* open = qobject_cast<LessonActivity*>(classroom_.activity()))
            add(tr("The open lesson"), open->lesson());
        for (const auto& lesson : Classroom::lessons()) add(content(lesson.title), lesson);
    });
    addSeparator();
    addPresenting(presenting);
}

void LearnMenu::addPresenting(bool presenting) {
    auto* present = addAction(tr("Present"), Qt::Key_F5, this, &LearnMenu::presentingToggled);
    present->setCheckable(true);
    present->setChecked(presenting);
    const auto addMove = [&](const QString& text, Qt::Key page, Qt::Key arrow, void (Activity::*move)()) {
        auto* action = addAction(text, this, [this, move] {
            classroom_.activity() != nullptr ? (classroom_.activity()->*move)() : classroom_.goHome();
        });
        // Remotes send either. At a desk, the arrows belong to sliders and the timeline.
        action->setShortcuts(presenting ? QList<QKeySequence>{page, arrow} : QList<QKeySequence>{page});
        action->setAutoRepeat(false);
    };
    addMove(tr("Next"), Qt::Key_PageDown, Qt::Key_Right, &Activity::next);
    addMove(tr("Back"), Qt::Key_PageUp, Qt::Key_Left, &Activity::back);
    Session& session = classroom_.session();
    auto* hide = addAction(tr("Hide the defenses"), Qt::Key_H, &session, &Session::hideDefenses);
    hide->setCheckable(true);
    connect(&session, &Session::panelsChanged, hide, [hide, &session] { hide->setChecked(session.defensesHidden()); });
    hide->setChecked(session.defensesHidden());
}

void LearnMenu::saveWorksheet(const Lesson& lesson) {
    job_.start(
        [lesson](const std::stop_token& stop) {
            std::vector<Findings> findings;
            findings.reserve(lesson.steps.size());
            for (const auto& step : lesson.steps) findings.push_back(runStep(step, step.scenario, stop));
            return findings;
        },
        [&files = classroom_.files(), lesson](const std::vector<Findings>& findings) {
            files.exportAs(tr("Worksheet to print"), "worksheet.pdf", toPdf(worksheetHtml(lesson, findings)));
        },
        [this](const std::exception_ptr& error) { Q_EMIT classroom_.failed(translated(error)); });
}

}  // namespace cachestorm::ui
