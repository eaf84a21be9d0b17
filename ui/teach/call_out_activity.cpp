#include "ui/teach/call_out_activity.h"

#include <QCheckBox>
#include <QLabel>
#include <QRandomGenerator>

#include "core/service/defense_kind.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"
#include "ui/teach/evidence.h"
#include "ui/teach/sheet.h"

namespace cachestorm::ui {
namespace {

const Classroom::View kView{{"load", "hit_rate", "served"}, true};
constexpr double kSpeed = 5;

}  // namespace

CallOutActivity::CallOutActivity(Classroom& classroom) : classroom_(classroom) {
    const Player& player = classroom.session().player();
    connect(&player, &Player::advanced, this, [this, &player] {
        if (phase_ == Phase::Watching && player.reached() >= call_->pagedAt) enter(Phase::Paged);
        if (phase_ == Phase::Running && !job_.running() && player.reached() >= fixed_.duration) judge();
    });
}

void CallOutActivity::enter(Phase phase) {
    phase_ = phase;
    classroom_.session().hideCause(phase != Phase::Choosing && phase != Phase::Judged);
    Q_EMIT changed();
}

void CallOutActivity::take(CallOut::Level level) {
    call_.emplace(level, QRandomGenerator::global()->bounded(1'000'000));
    named_.clear();
    classroom_.show(call_->scenario, kView);
    classroom_.play(call_->pagedAt, kSpeed);
    enter(Phase::Watching);
}

void CallOutActivity::next() {
    Player& player = classroom_.session().player();
    switch (phase_) {
        case Phase::Choosing: return take(CallOut::Level::OneFault);
        case Phase::Watching: return player.runTo(call_->pagedAt);
        case Phase::Paged: return applyFix();
        case Phase::Running: return player.runTo(fixed_.duration);
        case Phase::Judged: return enter(Phase::Choosing);
    }
}

void CallOutActivity::applyFix() {
    Session& session = classroom_.session();
    // The learner may have gone back to look, and flipped switches at any moment.
    fixed_ = call_->withFix(session.scenario().settingsOf(session.scenario().panels.front(), kNever));
    classroom_.show(fixed_, {kView.charts});
    session.player().runTo(call_->pagedAt);
    classroom_.play(fixed_.duration, 2 * kSpeed);
    enter(Phase::Running);
}

void CallOutActivity::judge() {
    job_.start([scenario = fixed_](
                   const std::stop_token& stop) { return runScenario(scenario, {.stop = stop}).verdicts.at(0); },
               [this](const Verdict& verdict) {
                   verdict_ = verdict;
                   enter(Phase::Judged);
               },
               [this](const std::exception_ptr& error) { Q_EMIT classroom_.failed(translated(error)); });
}

void CallOutActivity::fillDiagnosis(Sheet& sheet) {
    sheet.heading(call_->causes.size() == 1 ? tr("1. Name the failure") : tr("1. Name both failures"));
    for (const Cause cause : CallOut::kCauses) {
        auto* box = new QCheckBox(translated(failureOf(cause).label));
        box->setObjectName(toQString(failureOf(cause).key));
        box->setFocusPolicy(Qt::TabFocus);
        box->setChecked(named_.contains(cause));
        connect(box, &QCheckBox::toggled, this, [this, cause](bool on) {
            if (named_.erase(cause) == 0 && on) named_.insert(cause);
        });
        sheet.add(box);
    }
    sheet.heading(tr("2. Switch on your fix in the panel"));
    sheet.goal(call_->scenario.expectations.front(), nullptr);
}

void CallOutActivity::fillVerdict(Sheet& sheet) {
    const bool named = named_ == call_->causes;
    sheet
        .text(named && verdict_->met() ? tr("Well done. You can go back to sleep.")
              : verdict_->met()        ? tr("The service is back, but your diagnosis was off.")
              : named                  ? tr("The diagnosis was right, but the fix did not hold.")
                                       : tr("Users are still suffering."),
              "callout")
        ->setObjectName(named && verdict_->met() ? "won" : "lost");
    sheet.heading(tr("The cause"));
    for (const Cause cause : CallOut::kCauses) {
        const bool real = call_->causes.contains(cause);
        if (!real && !named_.contains(cause)) continue;
        const bool right = real && named_.contains(cause);
        sheet.text((right ? "✓ " : "✕ ") + tr("%1: %2").arg(translated(failureOf(cause).label),
                                                            real ? translated(tellOf(cause)) : tr("It was not this.")),
                   right ? "good" : "danger");
    }
    sheet.heading(tr("The last 20 seconds"));
    sheet.goal(verdict_->expectation, &*verdict_);
    QStringList remedy;
    for (const auto& defense : call_->remedy.defenses)
        remedy << translated(findByKey(allDefenses(), defense.first)->label);
    sheet.text(tr("One fix that works: %1.").arg(remedy.join(" + ")), "muted");
    sheet.button(tr("Try another fix"), "again", [this] {
        classroom_.show(call_->scenario, kView);
        classroom_.session().player().runTo(call_->pagedAt);
        enter(Phase::Paged);
    });
    sheet.button(tr("New incident"), "next", [this] { next(); }, "primary");
}

void CallOutActivity::fill(Sheet& sheet) {
    sheet.title(tr("On call"), tr("Practice"));
    if (phase_ == Phase::Judged) return fillVerdict(sheet);
    if (phase_ == Phase::Choosing) {
        using enum CallOut::Level;
        sheet.text(tr("Something is about to go wrong, and nobody will tell you what. Each incident is new."));
        sheet.option(tr("Easy: one fault"), "level 1", [this] { take(OneFault); });
        sheet.option(tr("Hard: two faults"), "level 2", [this] { take(TwoFaults); });
        sheet.option(tr("Expert: two faults, retries, and defenses that do not help"), "level 3",
                     [this] { take(Misleading); });
        return;
    }
    const bool paged = phase_ == Phase::Paged;
    if (paged)
        sheet
            .text(tr("You are paged, and time stands still. Drag the timeline to see the evidence at any earlier "
                     "moment."),
                  "muted")
            ->setFont(scaledFont(1));
    if (phase_ != Phase::Running) sheet.add(makeEvidence(classroom_.session().player()));
    if (phase_ == Phase::Running) sheet.text(tr("Your fix is in. Will it hold?"));
    if (paged) fillDiagnosis(sheet);
    sheet.button(
        paged ? tr("Apply, and run on") : tr("Skip ahead"), paged ? "apply" : "next", [this] { next(); }, "primary");
}

}  // namespace cachestorm::ui
