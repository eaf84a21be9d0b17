#pragma once

#include <optional>

#include "core/units.h"

namespace cachestorm {

/// Remembers since when a condition has held, and when it last did.
class Streak {
public:
    void note(bool holds, Time now) {
        now_ = now;
        if (holds && !holds_) since_ = now;
        if (holds) last_ = now;
        holds_ = holds;
    }

    [[nodiscard]] bool holds() const { return holds_; }
    [[nodiscard]] bool heldFor(Duration length) const { return holds_ && now_ - since_ >= length; }
    [[nodiscard]] bool seenWithin(Duration length) const { return holds_ || (last_ && now_ - *last_ <= length); }

private:
    bool holds_ = false;
    Time now_{};
    Time since_{};
    std::optional<Time> last_;
};

}  // namespace cachestorm
