#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/text.h"
#include "core/units.h"

namespace cachestorm {

using Value = std::variant<bool, std::int64_t, double, Duration, std::string, std::vector<RowId>>;

enum class ValueType { Flag, Count, Number, Share, Duration, Word, Ids, Text };

struct Choice {
    std::string_view word;
    Text label;
};

/// What users are told about a parameter, and when they may or must give it.
struct About {
    Text label;
    Text help;
    /// What happens when a parameter without a default is left out. If empty too, the parameter is required.
    Text unset = {};
    Text unit = {};
    /// Shapes the start of the run, so it cannot change later.
    bool fixed = false;
};

/// One key of a scenario file. Reading, saving, forms and the reference pages all work from this.
struct Parameter : About {
    std::string_view key;
    ValueType type;
    std::optional<Value> fallback;
    Value min;
    Value max;
    std::vector<Choice> choices;

    [[nodiscard]] bool required() const { return !fallback && unset.empty(); }
};

/// A parameter together with the type that code receives it in.
template <class T>
struct Param : Parameter {};

template <class T>
struct Range {
    T min;
    T max;
};

inline constexpr std::nullopt_t kNoDefault = std::nullopt;

Param<bool> flagParam(std::string_view key, bool fallback, const About& about);
Param<std::int64_t> countParam(std::string_view key, std::optional<std::int64_t> fallback, Range<std::int64_t> range,
                               const About& about);
Param<double> numberParam(std::string_view key, std::optional<double> fallback, Range<double> range,
                          const About& about);
Param<double> shareParam(std::string_view key, double fallback, const About& about, Range<double> range = {0, 1});
Param<Duration> durationParam(std::string_view key, std::optional<Duration> fallback, Range<Duration> range,
                              const About& about);
Param<std::vector<RowId>> idsParam(std::string_view key, const About& about);
Param<std::string> textParam(std::string_view key, const About& about);
Parameter wordParameter(std::string_view key, std::vector<Choice> choices, const About& about);

/// The choices come in the order of the enum, and the first is the default.
template <class Enum>
Param<Enum> wordParam(std::string_view key, std::vector<Choice> choices, const About& about) {
    return {wordParameter(key, std::move(choices), about)};
}

/// The values that a user gave for one table. What is absent has its default.
struct Values {
    std::map<std::string, Value, std::less<>> given;

    [[nodiscard]] std::optional<Value> valueOf(const Parameter& parameter) const;

    template <class T>
    [[nodiscard]] std::optional<T> find(const Param<T>& parameter) const {
        const auto value = valueOf(parameter);
        if (!value) return std::nullopt;
        if constexpr (std::is_enum_v<T>) {
            const auto choice = std::ranges::find(parameter.choices, std::get<std::string>(*value), &Choice::word);
            return static_cast<T>(choice - parameter.choices.begin());
        } else {
            return std::get<T>(*value);
        }
    }

    /// For parameters that have a default or are required.
    template <class T>
    [[nodiscard]] T get(const Param<T>& parameter) const {
        return find(parameter).value();
    }

    bool operator==(const Values&) const = default;
};

/// A table of parameters: a section, a defense or an event.
struct Schema {
    std::string_view key;
    Text label;
    Text help;
    std::vector<const Parameter*> parameters;
};

/// The item of a list of descriptions that has this key, or null.
template <class Described>
const Described* findByKey(const std::vector<const Described*>& list, std::string_view key) {
    const auto found = std::ranges::find(list, key, &Described::key);
    return found == list.end() ? nullptr : *found;
}

/// The same parameter, for messages that must name another key.
template <class T>
Param<T> named(Param<T> parameter, std::string_view key) {
    parameter.key = key;
    return parameter;
}

}  // namespace cachestorm
