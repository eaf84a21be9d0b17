#pragma once

#include "ui/whatif/study_dialog.h"
#include "ui/whatif/sweep_plot.h"
#include "ui/window/files.h"

class QLineEdit;

namespace cachestorm::ui {

class SweepDialog final : public StudyDialog {
    Q_OBJECT

public:
    SweepDialog(Session& session, Files& files, QWidget* parent);

private:
    Work prepare() override;
    void addAxis(const QString& label, const QString& key, const QString& values);
    void display();

    std::vector<std::pair<QComboBox*, QLineEdit*>> axes_;
    QComboBox* metric_;
    QComboBox* panel_;
    SweepPlot* plot_;
    QPushButton* save_;
    std::optional<Study> study_;
    std::shared_ptr<const Sweep> sweep_;
    std::vector<double> positions_;
};

}  // namespace cachestorm::ui
