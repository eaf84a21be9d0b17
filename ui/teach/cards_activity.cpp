#include "ui/teach/cards_activity.h"

#include "core/scenario/built_in.h"
#include "core/scenario/reader.h"
#include "ui/teach/sheet.h"

namespace cachestorm::ui {

CardsActivity::CardsActivity(Classroom& classroom) : classroom_(classroom) {
    queue_.append_range(builtInDeck().inOrderFor(classroom.progress()));
}

void CardsActivity::next() {
    if (queue_.empty()) return classroom_.goHome();
    if (shown_ == Shown::Reply) return grade(true);
    shown_ = shown_ == Shown::Question ? Shown::Answer : Shown::Reply;
    Q_EMIT changed();
}

void CardsActivity::back() {
    shown_ = Shown::Question;
    Q_EMIT changed();
}

void CardsActivity::grade(bool knew) {
    constexpr std::ptrdiff_t kCardsBetween = 3;
    if (shown_ != Shown::Reply) return;
    const Card* card = queue_.front();
    queue_.pop_front();
    Progress& progress = classroom_.progress();
    progress.record(card->key, knew ? std::max(0, progress.score(card->key)) + 1 : -1);
    if (!knew) queue_.insert(queue_.begin() + std::min(kCardsBetween, std::ssize(queue_)), card);
    back();
}

void CardsActivity::fill(Sheet& sheet) {
    const auto& cards = builtInDeck().cards;
    const auto known =
        std::ranges::count_if(cards, [this](const Card& card) { return classroom_.progress().score(card.key) > 0; });
    const QString place = tr("%1 of %2 known").arg(known).arg(cards.size());
    if (queue_.empty()) {
        sheet.title(tr("That was the whole deck."), place);
        sheet.button(tr("Finish"), "next", [this] { next(); }, "primary");
        return;
    }
    const Card& card = *queue_.front();
    sheet.title(content(card.question), place);
    if (shown_ == Shown::Question) sheet.text(tr("Answer aloud first. F2 compares the three failures."), "muted");
    if (shown_ >= Shown::Answer) {
        sheet.text(content(card.answer), "callout");
        sheet.heading(tr("Follow-up: %1").arg(content(card.followUp)));
    }
    if (shown_ == Shown::Reply) sheet.text(content(card.followUpAnswer), "callout");
    sheet.button(tr("Show me"), "show me", [this, &card] {
        const Scenario scenario = parseScenario(textNamed(builtInScenarios(), card.scenario), card.scenario);
        classroom_.show(scenario, {{"load", "latency", "outcomes"}});
        classroom_.play(scenario.duration, 2);
    });
    if (shown_ == Shown::Reply) sheet.button(tr("Missed"), "missed", [this] { grade(false); });
    sheet.button(shown_ == Shown::Reply ? tr("Knew it") : tr("Show the answer"), "next", [this] { next(); }, "primary");
}

}  // namespace cachestorm::ui
