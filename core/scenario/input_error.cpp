#include "core/scenario/input_error.h"

namespace cachestorm {
namespace {

std::string prefix(const Place& place) {
    if (place.source.empty()) return {};
    return place.line == 0 ? fmt::format("{}: ", place.source) : fmt::format("{}:{}: ", place.source, place.line);
}

std::string join(const Message& problem, const Message& remedy, const InputError::Translate& translate) {
    return remedy.pattern().empty() ? translate(problem) : translate(problem) + ' ' + translate(remedy);
}

}  // namespace

InputError::InputError(Place place, Message problem, Message remedy)
    : std::runtime_error(prefix(place) + join(problem, remedy, &Message::english)),
      place_(std::move(place)),
      problem_(std::move(problem)),
      remedy_(std::move(remedy)) {}

std::string InputError::describe(const Translate& translate) const {
    return prefix(place_) + advice(translate);
}

std::string InputError::advice(const Translate& translate) const {
    return join(problem_, remedy_, translate);
}

}  // namespace cachestorm
