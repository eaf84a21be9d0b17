#pragma once

#include "core/scenario/key_path.h"
#include "core/text.h"
#include "core/whatif/study.h"

namespace cachestorm {

/// Where one panel stops meeting its expectations as a key changes.
struct BreakingPoint {
    /// It meets them on this side of the limit. With `Everywhere` and `Nowhere`, none was found.
    enum class Holds { Below, Above, Everywhere, Nowhere };

    std::string panel;
    KeyPath key;
    Holds holds;
    /// The last value that meets them: the median over the seeds, and their extremes. Without a limit, `lowest` and
    /// `highest` are the range that was searched.
    Value limit;
    Value lowest;
    Value highest;

    [[nodiscard]] Message sentence() const;
};

/// For each panel that has expectations, the change nearest to the key's present value, to within 1%.
[[nodiscard]] std::vector<BreakingPoint> findBreakingPoints(const Study& study, std::string_view key);

}  // namespace cachestorm
