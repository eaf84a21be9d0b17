#include "ui/whatif/study_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include "core/runtime/parallel.h"
#include "core/scenario/key_path.h"
#include "core/scenario/limits.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

StudyDialog::StudyDialog(const QString& title, const QString& purpose, Session& session, QWidget* parent)
    : Dialog(title, parent),
      session_(session),
      fields_(new QFormLayout),
      seeds_(new QSpinBox),
      progress_(new QProgressBar),
      complaint_(makeParagraph({}, "danger")),
      run_(addButton(tr("Run"), "run", [this] { toggle(); }, "primary")) {
    session.player().setPlaying(false);
    auto* form = new QWidget;
    form->setLayout(fields_);
    fields_->setContentsMargins({});
    seeds_->setRange(1, limits::kSeeds);
    seeds_->setValue(3);
    seeds_->setFixedWidth(em(6));
    seeds_->setAccessibleName(tr("Seeds"));
    fields_->addRow(tr("Seeds"), seeds_);
    complaint_->setObjectName("complaint");
    add(makeParagraph(purpose, "muted"));
    add(form);
    add(progress_);
    add(complaint_);
    finish({});
    resize(QSize(em(72), em(52)).boundedTo(parent->size() * 0.95));
}

QComboBox* StudyDialog::makeKeyBox(const QString& name, const QString& key) {
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setObjectName(name);
    box->setAccessibleName(tr("Key"));
    box->setFixedWidth(em(22));
    for (const auto& path : keyPathsOf(session_.scenario())) {
        box->addItem(toQString(path.path));
        box->setItemData(box->count() - 1,
                         plainTip(translated(path.parameter->label) + '\n' + translated(path.parameter->help)),
                         Qt::ToolTipRole);
    }
    box->setCurrentText(key);
    return box;
}

void StudyDialog::addField(const QString& label, QWidget* field) {
    fields_->insertRow(fields_->rowCount() - 1, label, field);
}

void StudyDialog::toggle() {
    if (job_.running()) {
        job_.cancel();
        return finish({});
    }
    finish({});
    run_->setText(tr("Stop"));
    progress_->reset();
    progress_->show();
    job_.start(
        [work = prepare(), base = session_.document().replayable(0s), seeds = seeds_->value(),
         bar = progress_](const std::stop_token& stop) {
            const auto progress = [stop, bar](std::size_t done, std::size_t all) {
                Job::post(stop, [bar, done, all] {
                    bar->setMaximum(static_cast<int>(all));
                    bar->setValue(static_cast<int>(done));
                });
            };
            return work(Study(base, {seeds, allCores(), stop, progress}));
        },
        [this](const std::function<void()>& display) {
            finish({});
            display();
        },
        [this](const std::exception_ptr& error) { finish(translated(error)); });
}

void StudyDialog::finish(const QString& problem) {
    run_->setText(tr("Run"));
    progress_->hide();
    complaint_->setText(problem);
    complaint_->setHidden(problem.isEmpty());
}

void StudyDialog::openRun(const Scenario& scenario) {
    if (!session_.edit([&](Document& document) { document.replace(scenario); })) return;
    session_.player().pauseAt(scenario.duration);
    session_.replay();
    session_.player().setPlaying(true);
    close();
}

}  // namespace cachestorm::ui
