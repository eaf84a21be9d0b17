#include "ui/session/session.h"

#include <QCoreApplication>

#include "core/events/event_kind.h"
#include "core/scenario/config.h"

namespace cachestorm::ui {
namespace {

constexpr std::size_t kUndoSteps = 200;

/// A script or a trace has an end worth looking at. Without one there is nothing to stop for.
Time endOf(const Scenario& scenario) {
    return scenario.events.empty() && !scenario.world.recorded ? kNever : scenario.duration;
}

bool shapesTheStart(const Settings& change) {
    for (const auto* section : allSections()) {
        for (const auto* parameter : section->parameters) {
            if (parameter->fixed && change.section(section->key).given.contains(parameter->key)) return true;
        }
    }
    return false;
}

}  // namespace

Session::Session() {
    connect(&player_, &Player::advanced, this, [this] {
        if (eventsBegun() == eventsBegun_) return;
        takeSettings();
        Q_EMIT changed();
    });
}

QString Session::shown(const std::string& name) const {
    return builtIn_ ? QCoreApplication::translate("Scenarios", name.c_str()) : QString::fromStdString(name);
}

QString Session::panelName(std::size_t panel) const {
    return defensesHidden_ ? tr("Panel %1").arg(panel + 1) : shown(scenario().panels.at(panel).name);
}

void Session::conceal(bool& secret, bool hidden) {
    if (std::exchange(secret, hidden) == hidden) return;
    Q_EMIT changed();
    Q_EMIT panelsChanged();
}

Values Session::parameters(std::size_t panel, std::string_view defense) const {
    const auto found = lastParameters_.find({colorIndex(panel), std::string(defense)});
    return found == lastParameters_.end() ? Values() : found->second;
}

bool Session::accepts(const std::function<void()>& check) {
    try {
        check();
        return true;
    } catch (const InputError& error) {
        Q_EMIT refused(error);
        // Controls go back to what is in force.
        Q_EMIT changed();
        return false;
    }
}

void Session::open(Scenario scenario, bool builtIn) {
    Q_EMIT panelsChanging();
    player_.pauseAt(endOf(scenario));
    saved_ = scenario;
    document_ = Document(std::move(scenario));
    undone_ = {};
    builtIn_ = builtIn;
    lastParameters_.clear();
    // The user chose to put the last scenario's load on their server, not this one's.
    const bool leavesNamed = target_ && target_->named;
    if (leavesNamed) target_.reset();
    player_.restart(this->scenario(), target_);
    takeSettings();
    Q_EMIT panelsChanged();
    Q_EMIT restarted();
    Q_EMIT changed();
    if (leavesNamed) Q_EMIT modeChanged();
    Q_EMIT opened();
}

void Session::markSaved() {
    saved_ = scenario();
    document_.markSaved();
    Q_EMIT changed();
}

void Session::markUnsaved() {
    saved_ = {};
    Q_EMIT changed();
}

void Session::setTarget(std::optional<LiveTarget> target) {
    if (target && !accepts([&] { checkLive(scenario(), *target); })) return;
    target_ = std::move(target);
    replay();
    player_.setPlaying(true);
    Q_EMIT modeChanged();
}

bool Session::edit(const std::function<void(Document&)>& change) {
    Document edited = document_;
    const bool accepted = accepts([&] {
        change(edited);
        edited.check();
        if (target_) checkLive(edited.scenario(), *target_);
    });
    if (!accepted || edited == document_) return accepted;
    Stack& earlier = undone_.front();
    earlier.push_back(document_);
    if (earlier.size() > kUndoSteps) earlier.pop_front();
    undone_.back().clear();
    adopt(std::move(edited));
    return true;
}

void Session::restore(Stack& from, Stack& to) {
    if (from.empty() || (target_ && !accepts([&] { checkLive(from.back().scenario(), *target_); }))) return;
    to.push_back(document_);
    Document restored = std::move(from.back());
    from.pop_back();
    adopt(std::move(restored));
}

void Session::adopt(Document document) {
    const bool samePanels = document.colors() == document_.colors();
    if (!samePanels) Q_EMIT panelsChanging();
    if (document.scenario().duration != scenario().duration) player_.pauseAt(endOf(document.scenario()));
    document_ = std::move(document);
    player_.follow(scenario());
    takeSettings();
    if (!samePanels) Q_EMIT panelsChanged();
    Q_EMIT changed();
}

void Session::addEvent(const EventKind& kind, const Values& values, std::optional<std::size_t> panel,
                       const Settings& change) {
    const auto name = panel ? std::optional(scenario().panels.at(*panel).name) : std::nullopt;
    edit([&](Document& document) { document.addEvent({player_.now(), &kind, values, name, change}); });
}

void Session::launch(const EventKind& kind, const Values& values, std::optional<std::size_t> panel) {
    // A live run that has stopped can only start from zero.
    if (target_ && !player_.playing()) reset();
    addEvent(kind, values, panel, {});
}

void Session::change(std::optional<std::size_t> panel, const Settings& change) {
    const bool startsAgain = target_ && (!player_.playing() || changesServers(settings(panel), change));
    if (player_.now() > 0s && !shapesTheStart(change) && !startsAgain)
        return addEvent(events::set(), {}, panel, change);
    edit([&](Document& document) {
        if (startsAgain) document.startOver();
        document.changeStart(panel, change);
    });
}

void Session::switchDefense(std::size_t panel, std::string_view defense, std::optional<Values> values) {
    const bool turnsOn = values && settings(panel).defense(defense) == nullptr;
    change(panel, {.sections = {}, .defenses = {{std::string(defense), std::move(values)}}});
    if (turnsOn && player_.now() > 0s && settings(panel).defense(defense) != nullptr) Q_EMIT switchedOn(defense);
}

void Session::setSeed(std::int64_t seed) {
    edit([&](Document& document) { document.setSeed(seed); });
}

void Session::addPanel(std::optional<std::size_t> original) {
    const QString name = original ? panelName(*original) : tr("New panel");
    const bool taken = original && name.toStdString() != scenario().panels[*original].name;
    // A translated name is not in the document, so it would not get a number by itself.
    edit([&](Document& document) { document.addPanel((taken ? name + " 2" : name).toStdString(), original); });
}

void Session::branch(std::size_t panel) {
    const std::size_t before = panelCount();
    player_.setPlaying(false);
    addPanel(panel);
    if (panelCount() > before && !target_) Q_EMIT branched();
}

void Session::renamePanel(std::size_t panel, const QString& name) {
    if (name != panelName(panel)) edit([&](Document& document) { document.renamePanel(panel, name.toStdString()); });
}

void Session::removePanel(std::size_t panel) {
    if (panelCount() > 1) edit([&](Document& document) { document.removePanel(panel); });
}

void Session::reset() {
    if (edit(&Document::startOver)) replay();
}

void Session::replay() {
    player_.restart(scenario(), target_);
    takeSettings();
    Q_EMIT restarted();
    Q_EMIT changed();
}

std::ptrdiff_t Session::eventsBegun() const {
    return std::ranges::upper_bound(scenario().events, player_.now(), {}, &Event::at) - scenario().events.begin();
}

void Session::takeSettings() {
    eventsBegun_ = eventsBegun();
    const Time justAfterNow = player_.now() + 1ns;
    world_ = scenario().worldAt(justAfterNow);
    inForce_.resize(panelCount());
    for (std::size_t panel = 0; panel < panelCount(); ++panel) {
        inForce_[panel] = scenario().settingsOf(scenario().panels[panel], justAfterNow);
        for (const auto& [key, values] : inForce_[panel].defenses)
            lastParameters_[{colorIndex(panel), key}] = values.value();
    }
}

}  // namespace cachestorm::ui
