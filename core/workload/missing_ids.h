#pragma once

#include "core/units.h"

namespace cachestorm {

/// Well-formed ids that no starting row has, scattered between the last row and 999,999,999.
class MissingIds {
public:
    static constexpr std::int64_t kLargestPool = 10'000'000;

    explicit MissingIds(std::int64_t rows) : rows_(rows) {}

    /// One of the ids that attackers repeat.
    [[nodiscard]] RowId pooled(std::int64_t index) const { return nth(index); }
    /// One of the dead links that real users follow; there are as many as rows.
    [[nodiscard]] RowId deadLink(std::int64_t index) const { return nth(kLargestPool + index); }
    /// One that nobody has asked for.
    RowId fresh() { return nth(kLargestPool + rows_ + freshUsed_++); }
    /// Negative, and never the same twice.
    RowId malformed() { return -++malformedUsed_; }

private:
    [[nodiscard]] RowId nth(std::int64_t index) const {
        // A prime larger than the range has no factor in common with it, so the steps visit every id once.
        constexpr std::int64_t kStep = 2'654'435'761;
        const auto range = 999'999'999 - rows_;
        return rows_ + 1 + (index + 1) % range * kStep % range;
    }

    std::int64_t rows_;
    std::int64_t freshUsed_ = 0;
    std::int64_t malformedUsed_ = 0;
};

}  // namespace cachestorm
