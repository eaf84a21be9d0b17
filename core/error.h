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

/// A problem and its remedy, which the window can translate. `what()` is the English message.
class Error : public std::runtime_error {
public:
    using Translate = std::function<std::string(const Message&)>;

    Error(Place place, Message problem, Message remedy = {});

    [[nodiscard]] const Place& place() const { return place_; }
    /// "file:line: problem remedy"
    [[nodiscard]] std::string describe(const Translate& translate) const;

protected:
    Place place_;
    Message problem_;
    Message remedy_;
};

/// Input that the user must correct.
class InputError : public Error {
public:
    using Error::Error;

    /// The same, found somewhere else.
    [[nodiscard]] InputError at(Place place) const { return {std::move(place), problem_, remedy_}; }
};

/// The machine or a server has let the program down.
class EnvironmentError : public Error {
public:
    explicit EnvironmentError(Message problem, Message remedy = {})
        : Error({}, std::move(problem), std::move(remedy)) {}
};

/// Ends work that the user has cancelled.
struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("Cancelled.") {}
};

}  // namespace cachestorm
