#include "ui/session/document.h"

#include <utility>

#include "core/scenario/limits.h"
#include "core/scenario/names.h"
#include "core/scenario/size_check.h"

namespace cachestorm::ui {
namespace {

void checkCount(std::size_t count, std::size_t most, Text problem) {
    if (count > most) throw InputError({}, {problem, most});
}

void applyToAll(Scenario& scenario, const Settings& change) {
    scenario.world.apply(change);
    // A change to the world reaches every panel, as it does in mid-run.
    for (auto& panel : scenario.panels) {
        for (auto& [section, own] : panel.settings.sections) {
            for (const auto& changed : change.section(section).given) own.given.erase(changed.first);
        }
        std::erase_if(panel.settings.sections, [](const auto& section) { return section.second.given.empty(); });
    }
}

}  // namespace

Document::Document(Scenario scenario) {
    replace(std::move(scenario));
}

void Document::replace(Scenario scenario) {
    constexpr int kNone = -1;
    std::vector<int> colors;
    for (const auto& panel : scenario.panels) {
        const auto known = findPanel(panel.name);
        colors.push_back(known ? colors_[*known] : kNone);
    }
    colors_ = std::move(colors);
    for (int& color : colors_) {
        if (color == kNone) color = unusedColor();
    }
    const bool sameEvents = scenario.events == scenario_.events;
    scenario_ = std::move(scenario);
    if (!sameEvents) byHand_.assign(scenario_.events.size(), false);
}

int Document::unusedColor() const {
    int unused = 0;
    while (std::ranges::contains(colors_, unused)) ++unused;
    return unused;
}

Scenario Document::replayable(Time now) const {
    Scenario scenario = scenario_;
    const Time last = std::max(now, scenario.events.empty() ? Time() : scenario.events.back().at);
    if (last <= scenario.duration) return scenario;
    scenario.duration = roundUpToInterval(last);
    for (auto& expectation : scenario.expectations) {
        // Only the end of a run may lie inside an interval.
        if (expectation.to) expectation.to = roundUpToInterval(*expectation.to);
    }
    return scenario;
}

void Document::markSaved() {
    byHand_.assign(byHand_.size(), false);
}

void Document::check() const {
    const Scenario scenario = replayable(0s);
    checkCount(scenario.panels.size(), limits::kPanels, Text::tr("A scenario can have at most {0} panels."));
    checkCount(scenario.events.size(), limits::kEvents, Text::tr("A scenario can have at most {0} events."));
    checkCount(scenario.expectations.size(), limits::kExpectations,
               Text::tr("A scenario can have at most {0} expectations."));
    checkRows(scenario, {});
    checkRates(scenario, {});
}

void Document::insertEvent(const Event& event, bool byHand) {
    const auto place = std::ranges::upper_bound(scenario_.events, event.at, {}, &Event::at) - scenario_.events.begin();
    byHand_.insert(byHand_.begin() + place, byHand);
    scenario_.addEvent(event);
}

template <class Predicate>
void Document::eraseEvents(Predicate doomed) {
    const auto events = std::exchange(scenario_.events, {});
    const auto byHand = std::exchange(byHand_, {});
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (!doomed(events[index], byHand[index])) insertEvent(events[index], byHand[index]);
    }
}

void Document::replaceEvent(std::size_t index, const std::optional<Event>& event) {
    if (event && event->at == scenario_.events.at(index).at) {
        scenario_.events[index] = *event;
        return;
    }
    const bool byHand = byHand_.at(index);
    scenario_.events.erase(scenario_.events.begin() + static_cast<std::ptrdiff_t>(index));
    byHand_.erase(byHand_.begin() + static_cast<std::ptrdiff_t>(index));
    if (event) insertEvent(*event, byHand);
}

void Document::changeStart(std::optional<std::size_t> panel, const Settings& change) {
    if (panel) return scenario_.panels.at(*panel).settings.apply(change);
    applyToAll(scenario_, change);
}

void Document::startOver() {
    eraseEvents([&](const Event& event, bool byHand) {
        if (byHand) changeStart(event.panel ? findPanel(*event.panel) : std::nullopt, event.change);
        return byHand;
    });
}

void Document::addPanel(const std::string& name, std::optional<std::size_t> original) {
    constexpr std::size_t kRoomForNumber = 4;
    const std::string stem = name.size() + kRoomForNumber <= limits::kNameBytes ? name : "Panel";
    std::string unique = stem;
    for (int number = 2; findPanel(unique); ++number) unique = fmt::format("{} {}", stem, number);
    colors_.push_back(unusedColor());
    scenario_.panels.push_back({unique, original ? scenario_.panels.at(*original).settings : Settings()});
    if (!original) return;
    // Each copy goes right after its original, so that it keeps its place among events of the same moment.
    auto events = std::exchange(scenario_.events, {});
    const auto byHand = std::exchange(byHand_, {});
    for (std::size_t index = 0; index < events.size(); ++index) {
        insertEvent(events[index], byHand[index]);
        if (events[index].panel != scenario_.panels[*original].name) continue;
        events[index].panel = unique;
        insertEvent(events[index], byHand[index]);
    }
}

void Document::renamePanel(std::size_t panel, const std::string& name) {
    const std::string wanted(trimmed(name));
    if (!isName(wanted)) {
        throw InputError({}, {Text::tr("Write one line of 1 to {0} bytes."), limits::kNameBytes});
    }
    if (findPanel(wanted).value_or(panel) != panel) {
        throw InputError({}, {Text::tr("Another panel is named {0}."), inQuotes(wanted)});
    }
    const std::string old = std::exchange(scenario_.panels.at(panel).name, wanted);
    for (auto& event : scenario_.events) {
        if (event.panel == old) event.panel = wanted;
    }
    for (auto& expectation : scenario_.expectations) {
        if (expectation.panel == old) expectation.panel = wanted;
    }
}

void Document::removePanel(std::size_t panel) {
    const std::string name = scenario_.panels.at(panel).name;
    eraseEvents([&](const Event& event, bool /*byHand*/) { return event.panel == name; });
    std::erase_if(scenario_.expectations, [&](const Expectation& expectation) { return expectation.panel == name; });
    scenario_.panels.erase(scenario_.panels.begin() + static_cast<std::ptrdiff_t>(panel));
    colors_.erase(colors_.begin() + static_cast<std::ptrdiff_t>(panel));
}

std::optional<std::size_t> Document::findPanel(std::string_view name) const {
    for (std::size_t index = 0; index < scenario_.panels.size(); ++index) {
        if (folded(scenario_.panels[index].name) == folded(name)) return index;
    }
    return std::nullopt;
}

}  // namespace cachestorm::ui
