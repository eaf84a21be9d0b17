#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace cachestorm::drawing {

/// The row in which a chart names its events.
struct LabelRow {
    /// Stands for a run of events.
    struct Label {
        std::size_t first;
        std::size_t end;
        std::string text;
        double left = 0;
        double width = 0;
    };

    struct Event {
        double x;
        std::string name;
    };

    /// The events are in order of x. Those too close for a label each share one, as a label that stood alone would seem
    /// to name its neighbours' bands too. If it cannot name them all, it names the latest before `now`, or else the
    /// first, and counts the others.
    [[nodiscard]] std::vector<Label> layOut(std::span<const Event> events) const;

    double left;
    double right;
    double now;
    /// With the space that must follow the label.
    std::function<double(const std::string&)> widthOf;
};

}  // namespace cachestorm::drawing
