#include "ui/whatif/what_if_menu.h"

#include "ui/editor/scenario_editor.h"
#include "ui/whatif/search_dialogs.h"
#include "ui/whatif/sweep_dialog.h"

namespace cachestorm::ui {

WhatIfMenu::WhatIfMenu(Session& session, Files& files, Exporter& exporter, const std::function<QWidget*()>& view,
                       QWidget* parent)
    : QMenu(tr("&What if"), parent) {
    auto* undo = addAction(tr("Undo"), QKeySequence::Undo, &session, &Session::undo);
    auto* redo = addAction(tr("Redo"), &session, &Session::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto follow = [undo, redo, &session] {
        undo->setEnabled(session.canUndo());
        redo->setEnabled(session.canRedo());
    };
    follow();
    connect(&session, &Session::changed, this, follow);
    addAction(tr("Edit the scenario…"), Qt::Key_E, this,
              [&session, &files, parent] { (new ScenarioEditor(session, files, {}, parent->window()))->open(); });
    addAction(tr("Branch the first panel from here"), Qt::Key_B, &session, [&session] {
        session.branch(0);
    })->setAutoRepeat(false);
    addSeparator();
    addAction(tr("Sweep…"), Qt::Key_W, this,
              [&session, &files, parent] { (new SweepDialog(session, files, parent->window()))->open(); });
    addAction(tr("Find the breaking point…"), Qt::SHIFT | Qt::Key_W, this,
              [&session, parent] { openBreakingPoint(session, parent->window()); });
    addAction(tr("Suggest defenses…"), Qt::Key_G, this,
              [&session, parent] { openSuggestions(session, parent->window()); });
    addSeparator();
    addAction(tr("Save a report…"), Qt::CTRL | Qt::Key_R, &exporter, &Exporter::saveReport);
    addAction(tr("Save the data as CSV…"), Qt::CTRL | Qt::Key_D, &exporter, &Exporter::saveData);
    exporter.addPictureActions(*addMenu(tr("All charts")), view);
}

}  // namespace cachestorm::ui
