#include "core/output/label_row.h"

#include <algorithm>

#include <fmt/format.h>

namespace cachestorm::drawing {
namespace {

/// In a longer list, the last name would stand far from its event.
constexpr std::size_t kMostNames = 3;

LabelRow::Label labelFor(const LabelRow& row, std::span<const LabelRow::Event> events, std::size_t first,
                         std::size_t end) {
    const auto placed = [&](const std::string& text, double x) {
        const double width = row.widthOf(text);
        return LabelRow::Label{first, end, text, std::max(row.left, std::min(x, row.right - width)), width};
    };
    const auto run = events.subspan(first, end - first);
    if (run.size() <= kMostNames) {
        std::string names = run.front().name;
        for (const auto& event : run.subspan(1)) names += " · " + event.name;
        auto label = placed(names, run.front().x);
        if (run.size() == 1 || label.width <= row.right - row.left) return label;
    }
    const auto toCome = std::ranges::upper_bound(run, row.now, {}, &LabelRow::Event::x);
    const auto& named = toCome == run.begin() ? run.front() : *std::prev(toCome);
    return placed(fmt::format("{} (+{})", named.name, run.size() - 1), named.x);
}

}  // namespace

std::vector<LabelRow::Label> LabelRow::layOut(std::span<const Event> events) const {
    std::vector<Label> labels;
    const auto takenUntil = [&] { return labels.empty() ? left : labels.back().left + labels.back().width; };
    for (std::size_t next = 0; next < events.size();) {
        const std::size_t first = next++;
        // Measuring is slow, so all that lie under the last label join it at once.
        while (!labels.empty() && next < events.size() && events[next].x < takenUntil()) ++next;
        Label label = labelFor(*this, events, first, next);
        for (; label.left < takenUntil(); labels.pop_back()) label = labelFor(*this, events, labels.back().first, next);
        labels.push_back(std::move(label));
    }
    return labels;
}

}  // namespace cachestorm::drawing
