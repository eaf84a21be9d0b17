#include "ui/charts/marks.h"

#include <QStringList>

#include "core/events/event_kind.h"
#include "core/scenario/config.h"
#include "core/scenario/value_text.h"
#include "core/service/defense_kind.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

QString summaryOf(const Settings& change) {
    QStringList parts;
    for (const auto& [key, values] : change.defenses)
        parts << (values ? "+" : "−") + translated(findByKey(allDefenses(), key)->label);
    for (const auto& [section, values] : change.sections) {
        for (const auto& [key, value] : values.given) {
            const Parameter& parameter = *findByKey(findByKey(allSections(), section)->parameters, key);
            parts << translated(parameter.label) + ' ' + QString::fromStdString(displayValue(parameter, value));
        }
    }
    return parts.join(", ");
}

}  // namespace

std::vector<Mark> marksOf(const Scenario& scenario) {
    std::vector<Mark> marks;
    for (const auto& event : scenario.events) {
        const Timing timing = event.kind->timing(event.values);
        std::optional<std::size_t> panel;
        if (event.panel)
            panel = std::ranges::find(scenario.panels, *event.panel, &Panel::name) - scenario.panels.begin();
        marks.push_back(
            {event.at, event.at + timing.lead, event.at + std::max(timing.lead, timing.length),
             event.kind->scope == EventScope::Settings ? summaryOf(event.change) : translated(event.kind->label),
             translated(event.kind->prelude), panel, event.kind->scope != EventScope::World, marks.size()});
    }
    return marks;
}

}  // namespace cachestorm::ui
