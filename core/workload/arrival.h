#pragma once

#include "core/units.h"

namespace cachestorm {

/// A request as it leaves its client.
/// It has no padding, or a copy would be stored in smaller pieces than it is loaded in, which stalls a processor.
struct Arrival {
    enum class Kind : std::uint32_t { Read, OptionalRead, Write, Attack };

    RowId id = 0;
    /// Random bits from which each panel picks an instance.
    std::uint32_t route = 0;
    /// Which attacker sent it. Real users are too many to tell apart.
    std::uint32_t attacker = 0;
    Kind kind = Kind::Read;
    /// Not 0 for an attempt that a `Tracer` follows.
    std::uint32_t traced = 0;
};

class ArrivalSink {
public:
    virtual void arrive(const Arrival& arrival) = 0;

protected:
    ~ArrivalSink() = default;
};

}  // namespace cachestorm
