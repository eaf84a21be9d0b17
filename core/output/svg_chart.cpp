#include "core/output/svg_chart.h"

#include <cmath>

#include "core/analysis/figures.h"
#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/output/drawing.h"
#include "core/output/label_row.h"
#include "core/scenario/value_text.h"

namespace cachestorm {
namespace {

constexpr double kLeft = 72;
constexpr double kWidth = 850;
constexpr double kTop = 20;
constexpr double kHeight = 130;
constexpr std::int64_t kBuckets = 425;
/// Milliseconds, on the logarithmic scale.
constexpr double kLowest = 0.1;

struct Scale {
    Duration span;
    double top;
    bool logarithmic;

    [[nodiscard]] double x(Time time) const {
        return kLeft + kWidth * toSeconds(std::min(time, span)) / toSeconds(span);
    }
    [[nodiscard]] double y(double value) const {
        return kTop +
               kHeight * (1 - (logarithmic ? std::log(std::max(value, kLowest) / kLowest) / std::log(top / kLowest)
                                           : value / top));
    }
};

std::string pathOf(const std::vector<Time>& times, const std::vector<double>& values, const Scale& scale) {
    const auto step = std::ssize(values) / kBuckets + 1;
    std::string path;
    bool penDown = false;
    for (std::int64_t first = 0; first < std::ssize(values); first += step) {
        const auto kept = drawing::extremes(first, std::min(first + step, std::ssize(values)),
                                            [&](std::int64_t index) { return values[index]; });
        penDown = penDown && kept;
        if (!kept) continue;
        for (const auto index : {kept->first, kept->second})
            path += fmt::format("{}{:.1f} {:.1f}", std::exchange(penDown, true) ? 'L' : 'M',
                                scale.x(times[index] + kInterval / 2), scale.y(values[index]));
    }
    return path;
}

std::string gridOf(const Scale& scale, MetricUnit unit) {
    std::vector<double> ticks{0, scale.top / 2, scale.top};
    if (scale.logarithmic) ticks = {1, 100, scale.top};
    std::string svg;
    for (const double tick : ticks) {
        svg +=
            fmt::format(R"(<path class="grid" d="M{} {:.1f}h{}"/><text x="{}" y="{:.1f}" text-anchor="end">{}</text>)",
                        kLeft, scale.y(tick), kWidth, kLeft - 6, scale.y(tick) + 4, formatMetric(unit, tick));
    }
    const Duration step = scaled(1ms, figures::roundTop(toMilliseconds(scale.span) / 6));
    for (Time time{}; time <= scale.span; time += step)
        svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", scale.x(time),
                           kTop + kHeight + 16, formatDuration(time));
    return svg;
}

std::string eventsOf(const Scenario& scenario, const Scale& scale, const std::function<std::string(Text)>& words) {
    std::string svg;
    std::vector<drawing::LabelRow::Event> events;
    for (const auto& event : scenario.events) {
        const Timing timing = event.kind->timing(event.values);
        const double left = scale.x(event.at + timing.lead);
        svg += fmt::format(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="{}"/>)", left, kTop,
                           std::max(2.0, scale.x(event.at + timing.length) - left), kHeight);
        events.push_back({left, words(event.kind->label)});
    }
    std::ranges::stable_sort(events, {}, &drawing::LabelRow::Event::x);
    // The reader's font is not known, so this is generous.
    const auto widthOf = [](const std::string& text) { return 6.5 * static_cast<double>(text.size() + 2); };
    for (const auto& label : drawing::LabelRow{kLeft, kLeft + kWidth, 0, widthOf}.layOut(events))
        svg += fmt::format(R"(<text class="event" x="{:.1f}" y="14">{}</text>)", label.left, label.text);
    return svg;
}

}  // namespace

std::string svgChart(const Scenario& scenario, const RunResult& result, const Metric& metric, bool isRate,
                     const std::function<std::string(Text)>& words) {
    std::vector<std::vector<double>> lines;
    const bool logarithmic = metric.unit == MetricUnit::Milliseconds;
    double highest = logarithmic ? 1000 : metric.unit == MetricUnit::Share ? 1 : 10;
    for (const auto& panel : result.panels) {
        auto& line = lines.emplace_back(panel.seriesOf(metric.key));
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (isRate) line[index] /= toSeconds(std::min(kInterval, scenario.duration - panel.times[index]));
            if (metric.unit != MetricUnit::Share) highest = std::fmax(highest, line[index]);
        }
    }
    const Scale scale{scenario.duration,
                      logarithmic ? std::pow(10, std::ceil(std::log10(highest))) : figures::roundTop(highest),
                      logarithmic};
    std::string svg = fmt::format(R"(<svg viewBox="0 0 940 172" role="img" aria-label="{}">)", words(metric.label)) +
                      gridOf(scale, metric.unit);
    svg += eventsOf(scenario, scale, words);
    for (std::size_t panel = 0; panel < lines.size(); ++panel) {
        const double width = 1.2 + 2.4 * drawing::extraWidth(panel, lines.size());
        svg += fmt::format(R"(<path class="line p{}" stroke-width="{:.1f}" d="{}"/>)", panel % 6, width,
                           pathOf(result.panels[panel].times, lines[panel], scale));
    }
    return svg + "</svg>\n";
}

}  // namespace cachestorm
