#pragma once

#include "core/whatif/study.h"
#include "ui/look/dialogs.h"
#include "ui/session/job.h"
#include "ui/session/session.h"

class QComboBox;
class QFormLayout;
class QProgressBar;
class QSpinBox;

namespace cachestorm::ui {

/// What the dialogs that run the scenario many times share: seeds, progress, stopping and errors.
class StudyDialog : public Dialog {
    Q_OBJECT

protected:
    /// Runs off the window's thread, and gives what is then to be done on it.
    using Work = std::function<std::function<void()>(const Study&)>;

    StudyDialog(const QString& title, const QString& purpose, Session& session, QWidget* parent);

    /// Called when the user presses Run.
    virtual Work prepare() = 0;

    /// Offers every key of the scenario, and takes any that is typed.
    QComboBox* makeKeyBox(const QString& name, const QString& key);
    void addField(const QString& label, QWidget* field);
    /// Makes this the window's scenario, as an edit that can be undone, and plays it.
    void openRun(const Scenario& scenario);

    Session& session_;

private:
    void toggle();
    void finish(const QString& problem);

    QFormLayout* fields_;
    QSpinBox* seeds_;
    QProgressBar* progress_;
    QLabel* complaint_;
    QPushButton* run_;
    Job job_;
};

}  // namespace cachestorm::ui
