#include "ui/teach/challenge_activity.h"

#include <QLabel>

#include "core/service/defense_kind.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"
#include "ui/teach/sheet.h"

namespace cachestorm::ui {

ChallengeActivity::ChallengeActivity(Classroom& classroom, const Challenge& challenge)
    : classroom_(classroom), challenge_(challenge) {
    const Session& session = classroom.session();
    connect(&session, &Session::changed, this, [this, &session] {
        if (session.settings(0).defenses == defenses_.defenses) return;
        defenses_.defenses = session.settings(0).defenses;
        running_ = false;
        result_.reset();
        job_.cancel();
        Q_EMIT changed();
    });
    connect(&session.player(), &Player::advanced, this, [this, &session] {
        if (running_ && !job_.running() && session.player().reached() >= challenge_.solved.duration) judge();
    });
}

void ChallengeActivity::next() {
    if (running_) return classroom_.session().player().runTo(challenge_.solved.duration);
    if (result_ && result_->won()) return classroom_.goHome();
    classroom_.show(challenge_.with(defenses_), kView);
    classroom_.play(challenge_.solved.duration, 5);
    running_ = true;
    result_.reset();
    Q_EMIT changed();
}

void ChallengeActivity::judge() {
    job_.start([&challenge = challenge_,
                defenses = defenses_](const std::stop_token& stop) { return challenge.judge(defenses, stop); },
               [this](const Challenge::Result& result) {
                   running_ = false;
                   result_ = result;
                   if (result.won()) classroom_.progress().record(challenge_.key, 1);
                   Q_EMIT changed();
               },
               [this](const std::exception_ptr& error) { Q_EMIT classroom_.failed(translated(error)); });
}

void ChallengeActivity::fillPrices(Sheet& sheet) const {
    std::map<std::int64_t, QStringList, std::greater<>> byPrice;
    for (const auto* kind : allDefenses()) byPrice[priceOf(kind->key)] << translated(kind->label);
    QStringList lines;
    for (const auto& [price, names] : byPrice)
        lines << (price > 1 ? tr("%1 points: %2.").arg(price).arg(QLocale().createSeparatedList(names))
                            : tr("Any other defense: 1 point."));
    sheet.text(lines.join('\n'), "muted")->setFont(scaledFont(0.95));
}

void ChallengeActivity::fill(Sheet& sheet) {
    sheet.title(content(challenge_.title), tr("Challenge"));
    sheet.text(content(challenge_.text));
    sheet.heading(tr("Goals"));
    const auto& goals = challenge_.solved.expectations;
    for (std::size_t goal = 0; goal < goals.size(); ++goal)
        sheet.goal(goals[goal], result_ ? &result_->goals.at(goal) : nullptr);
    const auto spent = priceOf(defenses_);
    sheet.heading(tr("Budget: %1 of %2 spent").arg(spent).arg(challenge_.budget));
    if (spent > challenge_.budget) sheet.text(tr("Over budget. Switch something off."), "danger");
    fillPrices(sheet);
    const bool won = result_ && result_->won();
    const QString advice =
        won       ? tr("You have won.")
        : result_ ? tr("Not yet. Look at where the charts went wrong, change your defenses, and run again.")
                  : tr("Switch defenses on in the panel, then run. They count from the start.");
    sheet.text(advice, "callout")->setObjectName(won ? "won" : result_ ? "lost" : "advice");
    if (hinted_) sheet.text(content(challenge_.hint), "muted");
    sheet.button(tr("Hint"), "hint", [this] {
        hinted_ = true;
        Q_EMIT changed();
    });
    sheet.button(
        running_ ? tr("Skip ahead")
        : won    ? tr("Finish")
                 : tr("Run the attacks"),
        "next", [this] { next(); }, "primary");
}

}  // namespace cachestorm::ui
