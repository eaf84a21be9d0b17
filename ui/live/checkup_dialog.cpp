#include "ui/live/checkup_dialog.h"

#include <QLineEdit>

#include "core/analysis/figures.h"
#include "core/output/checkup_formats.h"
#include "ui/charts/chart_sync.h"
#include "ui/charts/histogram.h"
#include "ui/live/address_form.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

QString linesOf(const std::vector<Message>& messages, const QString& bullet = {}) {
    QStringList lines;
    for (const auto& message : messages) lines << bullet + translated(message);
    return lines.join('\n');
}

}  // namespace

CheckupDialog::CheckupDialog(Files& files, QWidget* parent)
    : Dialog(tr("Check your Redis"), parent),
      form_(new AddressForm),
      pattern_(new QLineEdit),
      summary_(makeParagraph(tr("Samples the TTLs of its keys, to see whether many will expire together. It only "
                                "reads, and paces itself."),
                             "muted")),
      warnings_(makeParagraph({})),
      histogram_(new Canvas([this](QPainter& painter, const QRect& area) {
          if (!checkup_) return;
          painter.drawText(area, Qt::AlignTop, tr("Keys by life left"));
          const double top = figures::roundTop(std::max(10.0, std::ranges::max(checkup_->expiring)));
          drawLives(painter, area.adjusted(0, em(2.2), 0, 0), {checkup_->expiring, checkup_->horizon, top},
                    theme().panel(2));
      })) {
    pattern_->setObjectName("pattern");
    pattern_->setPlaceholderText("*");
    form_->addRow(tr("Keys that match"), pattern_);
    warnings_->setObjectName("warnings");
    warnings_->setFont(scaledFont(1.05, true));
    add(form_);
    add(summary_);
    add(histogram_, 1);
    add(warnings_);
    resize(em(52), em(36));

    simulate_ = addButton(tr("Save as a scenario…"), "save scenario", [this, &files] {
        if (files.mayDiscard() && files.saveAndOpen(scenarioFrom(checkup_.value()))) close();
    });
    simulate_->setEnabled(false);
    addButton(tr("Check"), "check", [this] { check(); }, "primary");
}

void CheckupDialog::check() {
    const auto address = form_->address();
    if (!address) return;
    checkup_.reset();
    simulate_->setEnabled(false);
    warnings_->clear();
    summary_->setText(tr("Sampling…"));
    histogram_->update();
    const std::string pattern = pattern_->text().isEmpty() ? "*" : pattern_->text().toStdString();
    job_.start([address, pattern](const std::stop_token& stop) { return checkUp(*address, pattern, stop); },
               [this](const Checkup& checkup) { display(checkup); },
               [this](const std::exception_ptr& error) {
                   summary_->clear();
                   form_->complain(translated(error));
               });
}

void CheckupDialog::display(const Checkup& checkup) {
    checkup_ = checkup;
    const auto warnings = checkup.warnings();
    summary_->setText(linesOf(summaryOf(checkup)));
    warnings_->setText(warnings.empty() ? "✓ " + tr("No warnings.") : linesOf(warnings, "⚠ "));
    setTone(*warnings_, warnings.empty() ? "good" : "danger");
    simulate_->setEnabled(true);
    histogram_->update();
}

}  // namespace cachestorm::ui
