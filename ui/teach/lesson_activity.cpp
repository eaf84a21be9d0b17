#include "ui/teach/lesson_activity.h"

#include <QLabel>
#include <QPushButton>

#include "ui/look/words.h"
#include "ui/teach/sheet.h"

namespace cachestorm::ui {

LessonActivity::LessonActivity(Classroom& classroom, Lesson lesson, std::size_t firstStep)
    : classroom_(classroom), lesson_(std::move(lesson)), index_(firstStep) {
    const Player& player = classroom.session().player();
    // The learner may also get there with the space bar or the timeline.
    connect(&player, &Player::advanced, this, [this, &player] {
        if (phase_ != Phase::Explaining && player.reached() >= step().runTo) explain();
    });
}

void LessonActivity::goTo(std::size_t index) {
    index_ = index;
    phase_ = Phase::Predicting;
    prediction_.reset();
    findings_.reset();
    job_.cancel();
    Scenario scenario = step().scenario;
    scenario.name = lesson_.title;
    classroom_.show(std::move(scenario), {step().charts, step().inspector});
    classroom_.session().player().pauseAt(step().runTo);
    if (step().question.empty() && step().text.empty()) run();
    Q_EMIT changed();
}

void LessonActivity::run() {
    phase_ = Phase::Running;
    classroom_.play(step().runTo, step().speed);
    Q_EMIT changed();
}

void LessonActivity::explain() {
    phase_ = Phase::Explaining;
    job_.start([step = step(), scenario = classroom_.session().scenario()](
                   const std::stop_token& stop) { return runStep(step, scenario, stop); },
               [this](Findings findings) {
                   findings_ = std::move(findings);
                   classroom_.sync().point({step().point, step().panel});
                   if (index_ + 1 == lesson_.steps.size()) classroom_.progress().record(lesson_.key, 1);
                   Q_EMIT changed();
               },
               [this](const std::exception_ptr& error) { Q_EMIT classroom_.failed(translated(error)); });
}

void LessonActivity::next() {
    switch (phase_) {
        case Phase::Predicting: return run();
        case Phase::Running: return classroom_.session().player().runTo(step().runTo);
        case Phase::Explaining: return index_ + 1 < lesson_.steps.size() ? goTo(index_ + 1) : classroom_.goHome();
    }
}

void LessonActivity::back() {
    const bool atStart = phase_ == Phase::Predicting || (step().question.empty() && step().text.empty());
    goTo(atStart && index_ > 0 ? index_ - 1 : index_);
}

void LessonActivity::fillQuestion(Sheet& sheet) {
    sheet.heading(content(step().question));
    for (std::size_t choice = 0; choice < step().choices.size(); ++choice) {
        const QString text =
            QString("%1. %2").arg(QChar('A' + static_cast<int>(choice)), content(step().choices[choice]));
        if (findings_) {
            if (choice == step().answer) sheet.text("✓ " + text, "good");
            if (choice != step().answer && choice == prediction_) sheet.text("✕ " + text, "danger");
            continue;
        }
        const auto predict = [this, choice] {
            prediction_ = choice;
            if (phase_ == Phase::Predicting) run();
            Q_EMIT changed();
        };
        sheet.option(text, QString("choice %1").arg(choice + 1), predict, choice == prediction_ ? "chosen" : "option");
    }
}

void LessonActivity::fill(Sheet& sheet) {
    sheet.title(content(step().title.empty() ? lesson_.title : step().title),
                tr("%1 of %2").arg(index_ + 1).arg(lesson_.steps.size()));
    if (!step().text.empty()) sheet.text(content(step().text), findings_ ? "muted" : "");
    if (!step().question.empty()) fillQuestion(sheet);
    if (findings_) {
        if (!findings_->claimsHold) {
            sheet
                .text(tr("This run differs from the one that the lesson describes. The figures are this run's, so the "
                         "words may not fit. Press Back for the original."),
                      "danger")
                ->setObjectName("differs");
        }
        sheet.text(toQString(findings_->fill(content(step().explanation).toStdString())), "callout")
            ->setObjectName("explanation");
        if (!step().suggestion.empty()) sheet.text(tr("Try it: %1").arg(content(step().suggestion)), "muted");
    }
    sheet.button(tr("Back"), "back", [this] { back(); });
    sheet.button(tr("Restart"), "restart", [this] { goTo(0); });
    const QString onward = phase_ == Phase::Predicting         ? tr("Run")
                           : !findings_                        ? tr("Skip ahead")
                           : index_ + 1 < lesson_.steps.size() ? tr("Next")
                                                               : tr("Finish");
    sheet.button(onward, "next", [this] { next(); }, "primary");
}

}  // namespace cachestorm::ui
