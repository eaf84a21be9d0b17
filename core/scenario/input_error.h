#pragma once

#include <functional>
#include <stdexcept>

#include "core/text.h"

namespace cachestorm {

/// Where bad input is: a file and line, or a command-line option.
struct Place {
    std::string source;
    /// From 1; 0 where no line applies.
    std::size_t line = 0;
};

/// Input that the user must correct. `what()` is the English message.
class InputError : public std::runtime_error {
public:
    using Translate = std::function<std::string(const Message&)>;

    InputError(Place place, Message problem, Message remedy = {});

    [[nodiscard]] const Place& place() const { return place_; }
    /// "file:line: problem remedy"
    [[nodiscard]] std::string describe(const Translate& translate) const;
    /// The problem and its remedy, without the place.
    [[nodiscard]] std::string advice(const Translate& translate) const;

private:
    Place place_;
    Message problem_;
    Message remedy_;
};

}  // namespace cachestorm
