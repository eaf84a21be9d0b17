#include "core/analysis/drill.h"

#include <cmath>
#include <numeric>

#include "core/events/event_kind.h"
#include "core/metrics/metric.h"

namespace cachestorm {
namespace {

using Answer = DrillAnswers::Answer;

double busiestSecond(const PanelResult& panel) {
    const auto& busy = panel.seriesOf("db_busy");
    const auto length = std::min<std::ptrdiff_t>(1s / kInterval, std::ssize(busy));
    double most = 0;
    for (auto first = busy.begin(); first + length != busy.end(); ++first)
        most = std::max(most, std::reduce(first, first + length));
    return std::max(most, std::reduce(busy.end() - length, busy.end())) / static_cast<double>(length);
}

Answer judgeAlerts(const Scenario& scenario, const PanelResult& panel, bool harmed) {
    const auto fault =
        std::ranges::find(scenario.events, EventScope::World, [](const Event& event) { return event.kind->scope; });
    const Time strikes = fault == scenario.events.end() ? 0s : fault->at + fault->kind->timing(fault->values).lead;
    // One that was firing already tells nobody anything new.
    const auto alert = std::ranges::find_if(panel.alerts, [&](const Alert& each) { return each.from >= strikes; });
    if (alert == panel.alerts.end())
        return {!harmed, harmed ? Text::tr("No: none fired.") : Text::tr("None fired, and none was needed.")};
    const Duration delay = alert->from - strikes;
    const bool inTime = delay <= DrillAnswers::kInTime;
    return {inTime || !harmed,
            {inTime ? Text::tr("Yes: the first came {0} s after the first fault.")
                    : Text::tr("The first came only {0} s after the first fault."),
             fmt::format("{:.1f}", toSeconds(delay))}};
}

}  // namespace

DrillAnswers::DrillAnswers(const Scenario& scenario, const PanelResult& panel) {
    const double peak = busiestSecond(panel);
    const bool safe = peak <= kSafeLevel;
    databaseSafe = {safe,
                    {safe ? Text::tr("Yes: it was {0} busy in its worst second.")
                          : Text::tr("No: it was {0} busy in its worst second."),
                     formatMetric(MetricUnit::Share, peak)}};

    const auto& users = panel.total.users;
    const auto standIns = static_cast<double>(users[Outcome::Degraded]);
    const auto unanswered = static_cast<double>(users[Outcome::Rejected] + users[Outcome::Failed]);
    alertInTime = judgeAlerts(scenario, panel, !safe || standIns + unanswered > 0);

    const bool covered = unanswered <= standIns / 100;
    const Text sentence = standIns + unanswered == 0 ? Text::tr("It was not needed.")
                          : covered                  ? Text::tr("Yes: {0} users got a stand-in, and {1} got nothing.")
                          : standIns > 0 ? Text::tr("In part: {0} users got a stand-in, and {1} got nothing.")
                                         : Text::tr("No: {1} users got nothing.");
    fallbackTookOver = {
        covered, {sentence, formatMetric(MetricUnit::Count, standIns), formatMetric(MetricUnit::Count, unanswered)}};
}

}  // namespace cachestorm
