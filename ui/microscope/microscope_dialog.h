#pragma once

#include "core/analysis/microscope.h"
#include "ui/look/dialogs.h"
#include "ui/session/job.h"
#include "ui/session/session.h"

class QComboBox;
class QListWidget;

namespace cachestorm::ui {

class Waterfall;

/// One request's steps in every panel, beside the code that it ran.
class MicroscopeDialog : public Dialog {
    Q_OBJECT

public:
    MicroscopeDialog(const Session& session, std::size_t panel, Time moment, QWidget* parent);

private:
    void replay();
    void display();
    void showCode(const Journey& journey, std::optional<std::size_t> line);

    const Session& session_;
    Time moment_;
    QComboBox* panel_;
    EnumArray<Specimen, QPushButton*> choices_{};
    QLabel* caption_;
    Waterfall* waterfall_;
    QListWidget* code_;
    Specimen chosen_ = Specimen::Slowest;
    Specimens specimens_;
    Job job_;
};

}  // namespace cachestorm::ui
