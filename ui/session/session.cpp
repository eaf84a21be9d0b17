#include "ui/session/session.h"

#include <QCoreApplication>

#include "core/events/event_kind.h"
#include "core/scenario/config.h"

namespace cachestorm::ui {
namespace {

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
        if (eventsBegun() != eventsBegun_) refresh();
    });
}

QString Session::shown(const std::string& name) const {
    return builtIn_ ? QCoreApplication::translate("Scenarios", name.c_str()) : QString::fromStdString(name);
}

Values Session::parameters(std::size_t panel, std::string_view defense) const {
    const auto& known = panels_.at(panel).lastParameters;
    const auto found = known.find(defense);
    return found == known.end() ? Values() : found->second;
}

template <class Edit>
bool Session::attempt(Edit edit) {
    try {
        edit();
        return true;
    } catch (const InputError& error) {
        Q_EMIT refused(error);
        // Controls go back to what is in force.
        Q_EMIT changed();
        return false;
    }
}

void Session::open(Scenario scenario, bool builtIn) {
    // A script has an end worth looking at. Without one there is nothing to stop for.
    player_.pauseAt(scenario.events.empty() ? kNever : scenario.duration);
    document_ = Document(std::move(scenario));
    builtIn_ = builtIn;
    panels_.clear();
    while (panels_.size() < panelCount()) appendPanelState();
    player_.restart(this->scenario(), 0s);
    Q_EMIT panelsChanged();
    Q_EMIT restarted();
    refresh();
    Q_EMIT opened();
}

void Session::markSaved() {
    document_.markSaved();
    Q_EMIT changed();
}

void Session::launch(const EventKind& kind, const Values& values, std::optional<std::size_t> panel) {
    addEvent(
        {player_.now(), &kind, values, panel ? std::optional(scenario().panels.at(*panel).name) : std::nullopt, {}});
}

void Session::change(std::optional<std::size_t> panel, const Settings& change) {
    if (player_.now() > 0s && !shapesTheStart(change)) {
        return addEvent({player_.now(),
                         &events::set(),
                         {},
                         panel ? std::optional(scenario().panels.at(*panel).name) : std::nullopt,
                         change});
    }
    if (attempt([&] { document_.changeStart(panel, change); })) restart(player_.now());
}

void Session::switchDefense(std::size_t panel, std::string_view defense, std::optional<Values> values) {
    const bool turnsOn = values && settings(panel).defense(defense) == nullptr;
    change(panel, {.sections = {}, .defenses = {{std::string(defense), std::move(values)}}});
    if (turnsOn && player_.now() > 0s) Q_EMIT switchedOn(defense);
}

void Session::setSeed(std::int64_t seed) {
    document_.setSeed(seed);
    restart(player_.now());
}

void Session::addEvent(const Event& event) {
    if (!attempt([&] { document_.addEvent(event); })) return;
    for (std::size_t panel = 0; panel < panelCount(); ++panel) {
        if (event.reaches(scenario().panels[panel].name)) player_.addEvent(panel, event);
    }
    refresh();
}

void Session::addPanel(std::optional<std::size_t> original) {
    const QString name = original ? panelName(*original) : tr("New panel");
    const bool taken = original && name.toStdString() != scenario().panels[*original].name;
    // A translated name is not in the document, so it would not get a number by itself.
    if (!attempt([&] { document_.addPanel((taken ? name + " 2" : name).toStdString(), original); })) return;
    appendPanelState();
    player_.appendPanel(scenario());
    Q_EMIT panelsChanged();
    refresh();
}

void Session::renamePanel(std::size_t panel, const QString& name) {
    if (name != panelName(panel) && attempt([&] { document_.renamePanel(panel, name.toStdString()); })) refresh();
}

void Session::removePanel(std::size_t panel) {
    if (panelCount() == 1) return;
    document_.removePanel(panel);
    panels_.erase(panels_.begin() + static_cast<std::ptrdiff_t>(panel));
    player_.removePanel(panel);
    Q_EMIT panelsChanged();
    refresh();
}

void Session::reset() {
    if (attempt([&] { document_.startOver(); })) restart(0s);
}

void Session::replay() {
    restart(0s);
}

void Session::restart(Time now) {
    player_.restart(scenario(), now);
    Q_EMIT restarted();
    refresh();
}

std::ptrdiff_t Session::eventsBegun() const {
    return std::ranges::upper_bound(scenario().events, player_.now(), {}, &Event::at) - scenario().events.begin();
}

void Session::refresh() {
    eventsBegun_ = eventsBegun();
    const Time justAfterNow = player_.now() + 1ns;
    world_ = scenario().worldAt(justAfterNow);
    for (std::size_t index = 0; index < panels_.size(); ++index) {
        PanelState& panel = panels_[index];
        panel.settings = scenario().settingsOf(scenario().panels[index], justAfterNow);
        for (const auto& [key, values] : panel.settings.defenses) panel.lastParameters[key] = values.value();
    }
    Q_EMIT changed();
}

void Session::appendPanelState() {
    int unused = 0;
    while (std::ranges::find(panels_, unused, &PanelState::colorIndex) != panels_.end()) ++unused;
    panels_.push_back({unused, {}, {}});
}

}  // namespace cachestorm::ui
