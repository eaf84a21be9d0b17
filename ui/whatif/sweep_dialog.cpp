#include "ui/whatif/sweep_dialog.h"

#include <numeric>
#include <ranges>
#include <sstream>

#include <QComboBox>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>

#include "core/metrics/metric.h"
#include "core/output/study_formats.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

/// The first key's values as numbers, or else just their order.
std::vector<double> positionsOf(const Study& study, const Axis& axis) {
    std::vector<double> positions;
    for (const auto& value : axis.values) {
        try {
            if (const auto number = findKeyPath(study.with({axis.key + '=' + value}), axis.key).number())
                positions.push_back(*number);
        } catch (const InputError&) {
            // A whole defense, or the duration.
        }
    }
    if (positions.size() == axis.values.size()) return positions;
    positions.resize(axis.values.size());
    std::ranges::iota(positions, 0);
    return positions;
}

}  // namespace

SweepDialog::SweepDialog(Session& session, Files& files, QWidget* parent)
    : StudyDialog(tr("Sweep"), tr("Runs the scenario for every value. Click a point to open that run."), session,
                  parent),
      metric_(new QComboBox),
      panel_(new QComboBox),
      plot_(new SweepPlot(session)),
      save_(addButton(tr("Save as CSV…"), "save csv", [this, &files] {
          std::ostringstream csv;
          write(csv, *sweep_, Format::Csv);
          files.exportCsv("sweep.csv", csv.str());
      })) {
    const double rate = std::max(100.0, Config(session.scenario().world).traffic.rate);
    QStringList rates;
    for (const double factor : {0.25, 0.5, 1.0, 1.5, 2.0}) rates << QString::number(rate * factor, 'f', 0);
    addAxis(tr("Vary"), "traffic.rate", rates.join(", "));
    addAxis(tr("And, for a heat map"), "database.connections", {});
    for (const auto* metric : allMetrics()) metric_->addItem(translated(metric->label), toQString(metric->key));
    metric_->setCurrentIndex(metric_->findData("success_rate"));
    metric_->setAccessibleName(tr("Metric"));
    for (std::size_t panel = 0; panel < session.panelCount(); ++panel) panel_->addItem(session.panelName(panel));
    panel_->setAccessibleName(tr("Panel"));
    auto* shown = makeRow();
    for (auto* box : {metric_, panel_}) {
        shown->layout()->addWidget(box);
        connect(box, &QComboBox::activated, this, &SweepDialog::display);
    }
    addField(tr("Show"), shown);
    panel_->hide();
    save_->setEnabled(false);
    add(plot_, 1);
    connect(plot_, &SweepPlot::pointChosen, this,
            [this](std::size_t point) { openRun(study_->with(sweep_->changesAt(point))); });
}

void SweepDialog::addAxis(const QString& label, const QString& key, const QString& values) {
    const QString number = QString::number(axes_.size() + 1);
    const auto [box, field] = axes_.emplace_back(makeKeyBox("key " + number, key), new QLineEdit(values));
    field->setObjectName("values " + number);
    field->setPlaceholderText(tr("Values, with commas between them"));
    field->setAccessibleName(field->placeholderText());
    auto* row = makeRow();
    row->layout()->addWidget(box);
    row->layout()->addWidget(field);
    addField(label, row);
}

StudyDialog::Work SweepDialog::prepare() {
    std::vector<std::string> typed;
    for (const auto& [box, field] : axes_) {
        if (typed.empty() || !field->text().trimmed().isEmpty())
            typed.push_back((box->currentText() + '=' + field->text().replace("，", ",")).toStdString());
    }
    return [this, typed](const Study& study) {
        const auto axes = typed | std::views::transform(parseAxis) | std::ranges::to<std::vector>();
        const auto sweep = std::make_shared<const Sweep>(study, axes);
        return [this, study, sweep, positions = positionsOf(study, axes.front())] {
            study_ = study;
            sweep_ = sweep;
            positions_ = positions;
            display();
        };
    };
}

void SweepDialog::display() {
    if (!sweep_) return;
    save_->setEnabled(true);
    panel_->setVisible(sweep_->axes.size() > 1);
    plot_->display({sweep_, positions_, allMetrics().at(metric_->currentIndex()),
                    static_cast<std::size_t>(panel_->currentIndex())});
}

}  // namespace cachestorm::ui
