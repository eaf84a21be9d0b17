#pragma once

#include <vector>

#include "core/metrics/frame.h"

namespace cachestorm {

/// The sum of the latest frames. Peaks cannot be subtracted, so this is a queue made of two stacks: it takes three
/// additions for each frame, however long the window is.
class TrailingWindow {
public:
    explicit TrailingWindow(std::size_t frames) : frames_(frames) {}

    void add(const Frame& frame);
    [[nodiscard]] const Frame& sum() const { return sum_; }

private:
    std::size_t frames_;
    /// Oldest last. Each includes all that are before it here.
    std::vector<Frame> older_;
    /// Oldest first.
    std::vector<Frame> newer_;
    Frame newerSum_;
    Frame sum_;
};

}  // namespace cachestorm
