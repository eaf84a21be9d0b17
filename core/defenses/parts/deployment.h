#pragma once

#include "core/service/defense.h"

namespace cachestorm {

/// For a defense that is no code in the service, only a different way to run Redis or the database.
template <void (*change)(const Values&, Setup&)>
class DeploymentChange final : public Defense {
public:
    explicit DeploymentChange(const DefenseContext& context) : values_(context.values) {}

    void amend(Setup& setup) override { change(values_, setup); }

private:
    Values values_;
};

}  // namespace cachestorm
