#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/text.h"
#include "core/units.h"

namespace cachestorm {

/// A look inside one panel at one moment. Taking it changes no result.
struct Inspection {
    static constexpr std::size_t kBins = 60;
    static constexpr std::size_t kMostListed = 5;
    static constexpr std::size_t kLoggedQueries = 8;

    struct HotKey {
        RowId id;
        /// Of the latest requests.
        double share;
        /// Until its logical or physical expiry: `kNever` for none, nothing if Redis does not hold it.
        std::optional<Duration> lifeLeft;
    };

    struct Lock {
        /// Nothing for the one lock of all keys.
        std::optional<RowId> id;
        Duration leaseLeft;
    };

    struct Query {
        RowId id;
        bool foundRow;
        /// For how long it held its connection.
        Duration time;
    };
    struct DefenseState {
        Text label;
        Message state;
    };

    /// The bins divide this evenly.
    Duration horizon{};
    /// Entries by the life that they have left, logical or physical.
    std::array<double, kBins> expiring{};
    double beyondHorizon = 0;
    double pastLogicalExpiry = 0;

    std::vector<HotKey> hotKeys;
    std::size_t lockCount = 0;
    /// Those with the least lease left.
    std::vector<Lock> locks;
    std::vector<DefenseState> defenses;
    /// The newest first.
    std::vector<Query> queries;
};

}  // namespace cachestorm
