#include "core/text.h"

#include <fmt/args.h>

namespace cachestorm {

std::string Message::fill(std::string_view pattern) const {
    if (arguments_.empty()) return std::string(pattern);
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const auto& argument : arguments_) store.push_back(argument);
    return fmt::vformat(pattern, store);
}

}  // namespace cachestorm
