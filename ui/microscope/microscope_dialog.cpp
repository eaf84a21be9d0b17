#include "ui/microscope/microscope_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "ui/look/theme.h"
#include "ui/look/words.h"
#include "ui/microscope/waterfall.h"

namespace cachestorm::ui {

MicroscopeDialog::MicroscopeDialog(const Session& session, std::size_t panel, Time moment, QWidget* parent)
    : Dialog(tr("Follow one request"), parent),
      session_(session),
      moment_(std::max(Time(), moment)),
      panel_(new QComboBox),
      caption_(makeParagraph({}, "muted")),
      waterfall_(new Waterfall(session)),
      code_(new QListWidget) {
    auto* choice = makeRow();
    choice->layout()->addWidget(
        makeLabel(tr("A request that ended in the second up to %1, in").arg(clockText(moment_, 1))));
    choice->layout()->addWidget(panel_);
    for (std::size_t each = 0; each < session.panelCount(); ++each) panel_->addItem(session.panelName(each));
    panel_->setCurrentIndex(static_cast<int>(panel));
    panel_->setAccessibleName(tr("Panel"));
    connect(panel_, &QComboBox::activated, this, &MicroscopeDialog::replay);
    const auto addChoice = [&](Specimen specimen, const QString& text, const char* name) {
        auto* button = choices_[specimen] = makeButton(text, name);
        button->setCheckable(true);
        button->setAutoDefault(false);
        choice->layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, specimen] {
            chosen_ = specimen;
            display();
        });
    };
    addChoice(Specimen::Typical, tr("Typical"), "typical");
    addChoice(Specimen::Slowest, tr("Slowest"), "slowest");
    addChoice(Specimen::Failed, tr("Went wrong"), "failed");
    static_cast<QBoxLayout*>(choice->layout())->addStretch();

    code_->setObjectName("code");
    code_->setAccessibleName(tr("The read path, as pseudocode"));
    code_->setFont(fixedFont(0.95));
    code_->setFocusPolicy(Qt::NoFocus);
    code_->setWordWrap(true);
    code_->setSpacing(em(0.15));
    code_->setFixedWidth(em(36));
    auto* both = makeRow();
    both->layout()->addWidget(waterfall_);
    both->layout()->addWidget(code_);
    connect(waterfall_, &Waterfall::stepChosen, this, &MicroscopeDialog::showCode);
    add(choice);
    add(caption_);
    add(both, 1);
    addButton(tr("Previous line"), "previous line", [this] { waterfall_->stepBy(-1); });
    addButton(tr("Next line"), "next line", [this] { waterfall_->stepBy(1); }, "primary");
    resize(QSize(em(100), em(50)).boundedTo(parent->size() * 0.95));
    waterfall_->setFocus();
    replay();
}

void MicroscopeDialog::replay() {
    waterfall_->display({});
    specimens_ = {};
    display();
    caption_->setText(tr("Replaying the run…"));
    job_.start([scenario = session_.scenario(), panel = panel_->currentIndex(), moment = moment_](
                   const std::stop_token& stop) { return followRequests(scenario, panel, moment, stop); },
               [this](Specimens specimens) {
                   specimens_ = std::move(specimens);
                   if (specimens_[chosen_].empty()) chosen_ = Specimen::Slowest;
                   display();
               },
               [this](const std::exception_ptr& error) { caption_->setText(translated(error)); });
}

void MicroscopeDialog::display() {
    for (const auto specimen : {Specimen::Typical, Specimen::Slowest, Specimen::Failed}) {
        choices_[specimen]->setChecked(specimen == chosen_);
        choices_[specimen]->setEnabled(!specimens_[specimen].empty());
    }
    const auto& journeys = specimens_[chosen_];
    code_->clear();
    waterfall_->display(journeys, static_cast<std::size_t>(panel_->currentIndex()));
    caption_->setText(
        journeys.empty()
            ? tr("No user's request ended in that second.")
            : tr("The same request in every panel: row %1, which arrived at %2. The arrow keys step through it.")
                  .arg(journeys.front().request.id)
                  .arg(clockText(journeys.front().arrived, 3)));
}

void MicroscopeDialog::showCode(const Journey& journey, std::optional<std::size_t> line) {
    code_->clear();
    for (std::size_t index = 0; index < journey.code.size(); ++index) {
        auto* item = new QListWidgetItem((index == line ? "▶ " : "  ") + toQString(journey.code[index]), code_);
        item->setFlags(Qt::ItemIsEnabled);
        if (index == line) item->setBackground(theme().tint(theme().warning, 0.25F));
        if (!std::ranges::contains(journey.legs, index, &Journey::Leg::line)) item->setForeground(theme().muted);
    }
}

}  // namespace cachestorm::ui
