#pragma once

#include <algorithm>

#include "core/units.h"

namespace cachestorm {

/// Starts full, as a bucket that has been idle.
class TokenBucket {
public:
    /// It banks the tokens of `burst`, and at least one.
    TokenBucket(double rate, Duration burst) : rate_(rate), size_(std::max(1.0, rate * toSeconds(burst))) {}

    bool take(Time now) {
        tokens_ = std::min(size_, tokens_ + rate_ * toSeconds(now - filledAt_));
        filledAt_ = now;
        if (tokens_ < 1) return false;
        --tokens_;
        return true;
    }

private:
    double rate_;
    double size_;
    double tokens_ = size_;
    Time filledAt_{};
};

}  // namespace cachestorm
