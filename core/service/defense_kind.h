#pragma once

#include <memory>

#include "core/scenario/parameter.h"

namespace cachestorm {

class Defense;
struct DefenseContext;
struct Deployment;

/// The failure that a defense answers first of all.
enum class Threat { Penetration, Breakdown, Avalanche, Inconsistency };

/// What a defense says about itself. Files, switches, forms and the reference page all work from this.
struct DefenseKind : Schema {
    Threat threat;
    Text cost;
    std::string_view pseudocode;
    std::unique_ptr<Defense> (*create)(const DefenseContext&);
    /// For one whose effect does not show at once when it is switched on in mid-run.
    Text midRunNote = {};
    /// For one that is a different way to run Redis.
    void (*deploy)(const Values&, Deployment&) = nullptr;
};

/// In the order in which a read meets them.
const std::vector<const DefenseKind*>& allDefenses();

}  // namespace cachestorm
