#include "ui/charts/chart_sync.h"

#include <cmath>

#include "core/analysis/figures.h"

namespace cachestorm::ui {
namespace {

/// At high speeds, charts are redrawn no more often than this.
constexpr auto kShortestRefresh = 60ms;

}  // namespace

Duration tickStep(Duration span, int most) {
    for (const Duration step : std::initializer_list<Duration>{1s, 2s, 5s, 10s, 15s, 30s, 1min, 2min, 5min, 10min}) {
        if (span <= step * most) return step;
    }
    return 30min;
}

ChartSync::ChartSync(Session& session) : session_(session) {
    sinceRefresh_.start();
    connect(&session.player(), &Player::advanced, this, &ChartSync::refreshSoon);
    connect(&session, &Session::changed, this, &ChartSync::rebuildMarks);
}

double ChartSync::top(const ChartRow& row) {
    if (row.scale == Scale::Share) return 1;
    if (const auto known = tops_.find(&row); known != tops_.end()) return known->second;
    float highest = row.scale == Scale::Latency ? 5000 : 10;
    for (std::size_t panel = 0; panel < session_.panelCount(); ++panel) {
        const History& history = session_.player().history(panel);
        for (auto interval = page_.start / kInterval; interval < page_.end() / kInterval; ++interval) {
            const Reading* reading = history.reading(interval);
            if (reading == nullptr) continue;
            for (const auto& trace : row.traces) highest = std::fmax(highest, reading->plotted[trace.signal]);
            if (row.showsCapacity) highest = std::fmax(highest, 1.5F * reading->plotted[Signal::Capacity]);
        }
    }
    return tops_[&row] =
               row.scale == Scale::Latency ? std::pow(10, std::ceil(std::log10(highest))) : figures::roundTop(highest);
}

bool ChartSync::pointsAt(const ChartRow& row, std::optional<std::size_t> panel) const {
    return row.key == pointer_.row &&
           (!panel || !pointer_.panel || session_.scenario().panels.at(*panel).name == pointer_.panel);
}

void ChartSync::point(Pointer pointer) {
    pointer_ = std::move(pointer);
    Q_EMIT changed();
}

void ChartSync::setCursor(std::optional<Time> time) {
    if (time) time = *time / kInterval * kInterval;
    if (time != cursor_) Q_EMIT cursorMoved(std::exchange(cursor_, time));
}

void ChartSync::chooseSpan(std::optional<Duration> span) {
    chosenSpan_ = span;
    refresh();
}

void ChartSync::rebuildMarks() {
    marks_ = marksOf(session_.scenario());
    std::erase_if(marks_, [this](const Mark& mark) {
        return mark.isRemedy ? session_.defensesHidden() : session_.causeHidden();
    });
    refresh();
}

std::uint64_t ChartSync::revision() const {
    std::uint64_t sum = 0;
    for (std::size_t panel = 0; panel < session_.panelCount(); ++panel)
        sum += session_.player().history(panel).revision();
    return sum;
}

void ChartSync::refreshSoon() {
    const Player& player = session_.player();
    const bool wasTakingTurns = std::exchange(takingTurns_, player.playing() || !player.settled());
    const bool news = revision() != revisionDrawn_;
    // When the run comes to rest, no chart may be left waiting for its turn.
    if (takingTurns_ ? news && sinceRefresh_.elapsed() >= kShortestRefresh.count() : news || wasTakingTurns) refresh();
}

void ChartSync::refresh() {
    sinceRefresh_.restart();
    revisionDrawn_ = revision();
    Time furthest{};
    for (std::size_t panel = 0; panel < session_.panelCount(); ++panel)
        furthest = std::max(furthest, session_.player().history(panel).reached());
    page_ = pageFor(furthest);
    tops_.clear();
    Q_EMIT changed();
}

Page ChartSync::pageFor(Time now) const {
    const Duration fitted =
        std::clamp<Duration>(std::chrono::ceil<std::chrono::seconds>(session_.scenario().duration), 4s, 2min);
    const Duration span = chosenSpan_.value_or(fitted);
    if (now <= span) return {0s, span};
    // Half a page turns at a time, so that what has just happened stays in view.
    const Duration half = span / 2;
    return {(now - span + half - 1ns) / half * half, span};
}

}  // namespace cachestorm::ui
