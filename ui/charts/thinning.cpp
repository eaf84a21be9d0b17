#include "ui/charts/thinning.h"

#include "core/output/drawing.h"

namespace cachestorm::ui {
namespace {

void extend(Polyline& line, QPointF point) {
    // A level stretch needs only its ends.
    const auto size = line.size();
    if (size >= 2 && line[size - 1].y() == point.y() && line[size - 2].y() == point.y()) line.removeLast();
    line.append(point);
}

}  // namespace

std::vector<Polyline> thin(const History& history, Signal signal, Page page, int buckets) {
    const auto intervals = page.span / kInterval;
    const auto perBucket = std::max<std::int64_t>(1, (intervals + buckets - 1) / buckets);
    const auto longestBridge = std::max(2 * perBucket, intervals / 50);
    const auto end = std::min(history.endInterval(), page.end() / kInterval);
    const auto valueAt = [&](std::int64_t interval) { return history.reading(interval)->plotted[signal]; };

    std::vector<Polyline> lines;
    std::optional<std::int64_t> previous;
    const auto plot = [&](std::int64_t interval) {
        if (interval == previous) return;
        if (!previous || interval - *previous > longestBridge) lines.emplace_back();
        previous = interval;
        // At the interval's middle.
        extend(lines.back(), {toSeconds(interval * kInterval + kInterval / 2), valueAt(interval)});
    };
    for (auto first = std::max(history.firstInterval(), page.start / kInterval); first < end; first += perBucket) {
        const auto kept = drawing::extremes(first, std::min(end, first + perBucket), valueAt);
        if (!kept) continue;
        plot(kept->first);
        plot(kept->second);
    }
    for (auto& line : lines) {
        // A lone point would be invisible.
        if (line.size() == 1) line.append(line.front() + QPointF(toSeconds(kInterval) / 2, 0));
    }
    return lines;
}

}  // namespace cachestorm::ui
