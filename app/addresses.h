#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/live/redis_address.h"

namespace cachestorm::app {

/// Takes Redis addresses out of the command line before anything else reads it, so that no message about a misplaced
/// argument can repeat a password, and `ps` stops showing it.
class Addresses {
public:
    /// Overwrites them in `argv`.
    Addresses(int argc, char** argv);

    /// The arguments, last first as CLI11 wants them, with a placeholder for each address.
    [[nodiscard]] std::vector<std::string> arguments() const { return {arguments_.rbegin(), arguments_.rend()}; }
    /// The address that a placeholder stands for. Throws `InputError`.
    [[nodiscard]] RedisAddress parse(const std::string& placeholder) const;

private:
    std::vector<std::string> arguments_;
    std::vector<std::string> addresses_;
};

}  // namespace cachestorm::app
