#include "core/error.h"

namespace cachestorm {
namespace {

std::string sentence(const Place& place, const Message& problem, const Message& remedy,
                     const Error::Translate& translate) {
    std::string text = place.source;
    if (!text.empty()) text += place.line == 0 ? ": " : fmt::format(":{}: ", place.line);
    text += translate(problem);
    return remedy.pattern().empty() ? text : text + ' ' + translate(remedy);
}

}  // namespace

Error::Error(Place place, Message problem, Message remedy)
    : std::runtime_error(sentence(place, problem, remedy, &Message::english)),
      place_(std::move(place)),
      problem_(std::move(problem)),
      remedy_(std::move(remedy)) {}

std::string Error::describe(const Translate& translate) const {
    return sentence(place_, problem_, remedy_, translate);
}

}  // namespace cachestorm
