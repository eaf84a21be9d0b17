#include "core/scenario/parameter.h"

#include "core/scenario/limits.h"

namespace cachestorm {
namespace {

template <class T>
Param<T> ranged(std::string_view key, ValueType type, std::optional<T> fallback, Range<T> range, const About& about) {
    return {{about, key, type, fallback, range.min, range.max, {}}};
}

}  // namespace

Param<bool> flagParam(std::string_view key, bool fallback, const About& about) {
    return ranged<bool>(key, ValueType::Flag, fallback, {false, true}, about);
}

Param<std::int64_t> countParam(std::string_view key, std::optional<std::int64_t> fallback, Range<std::int64_t> range,
                               const About& about) {
    return ranged(key, ValueType::Count, fallback, range, about);
}

Param<double> numberParam(std::string_view key, std::optional<double> fallback, Range<double> range,
                          const About& about) {
    return ranged(key, ValueType::Number, fallback, range, about);
}

Param<double> shareParam(std::string_view key, double fallback, const About& about, Range<double> range) {
    return ranged<double>(key, ValueType::Share, fallback, range, about);
}

Param<Duration> durationParam(std::string_view key, std::optional<Duration> fallback, Range<Duration> range,
                              const About& about) {
    return ranged(key, ValueType::Duration, fallback, range, about);
}

Param<std::vector<RowId>> idsParam(std::string_view key, const About& about) {
    return {{about, key, ValueType::Ids, std::nullopt, RowId{1}, limits::kLargestId, {}}};
}

Param<std::string> textParam(std::string_view key, const About& about) {
    return {{about, key, ValueType::Text, std::nullopt, {}, {}, {}}};
}

Parameter wordParameter(std::string_view key, std::vector<Choice> choices, const About& about) {
    std::string first(choices.front().word);
    return {about, key, ValueType::Word, std::move(first), {}, {}, std::move(choices)};
}

std::optional<Value> Values::valueOf(const Parameter& parameter) const {
    const auto found = given.find(parameter.key);
    return found == given.end() ? parameter.fallback : found->second;
}

}  // namespace cachestorm
