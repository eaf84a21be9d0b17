#include "core/scenario/value_text.h"

#include <array>
#include <charconv>
#include <cmath>
#include <ranges>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/scenario/names.h"

namespace cachestorm {
namespace {

struct Unit {
    std::string_view name;
    Duration length;
};

constexpr std::array<Unit, 19> kUnits{{{"ns", 1ns},
                                       {"us", 1us},
                                       {"µs", 1us},  // The micro sign.
                                       {"μs", 1us},  // The Greek letter.
                                       {"ms", 1ms},
                                       {"s", 1s},
                                       {"sec", 1s},
                                       {"second", 1s},
                                       {"seconds", 1s},
                                       {"m", 1min},
                                       {"min", 1min},
                                       {"minute", 1min},
                                       {"minutes", 1min},
                                       {"h", 1h},
                                       {"hour", 1h},
                                       {"hours", 1h},
                                       {"d", 24h},
                                       {"day", 24h},
                                       {"days", 24h}}};

template <class Number>
struct Quantity {
    Number number;
    std::string_view unit;
};

template <class Number>
std::optional<Quantity<Number>> splitQuantity(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    Number number{};
    const auto* end = std::to_address(text.end());
    const auto [rest, error] = std::from_chars(std::to_address(text.begin()), end, number);
    if (error != std::errc() || !std::isfinite(number)) return std::nullopt;
    return Quantity<Number>{number, trimmed({rest, end})};
}

class ValueParser {
public:
    ValueParser(const Parameter& parameter, std::string_view text, const Place& place)
        : parameter_(parameter), typed_(text), text_(folded(text)), place_(place) {}

    [[nodiscard]] std::optional<Value> parse() const {
        if (text_ == "never" && text_ == parameter_.unset.english) return std::nullopt;
        switch (parameter_.type) {
            case ValueType::Flag: return flag();
            case ValueType::Count: return count(text_);
            case ValueType::Number:
            case ValueType::Share: return number();
            case ValueType::Duration: return duration();
            case ValueType::Word: return word();
            case ValueType::Ids: return ids();
            case ValueType::Text:
                return text_.empty() ? std::nullopt : std::optional<Value>(std::string(trimmed(typed_)));
        }
        return std::nullopt;
    }

private:
    [[noreturn]] void refuse(Message remedy) const {
        throw InputError(place_, {Text::tr("{0} cannot be {1}."), parameter_.key, inQuotes(typed_)}, std::move(remedy));
    }

    void checkRange(long double value, long double min, long double max) const {
        if (value >= min && value <= max) return;
        refuse({Text::tr("Choose a value from {0} to {1}."), displayValue(parameter_, parameter_.min),
                displayValue(parameter_, parameter_.max)});
    }

    [[nodiscard]] bool flag() const {
        if (text_ == "true" || text_ == "on" || text_ == "yes") return true;
        if (text_ == "false" || text_ == "off" || text_ == "no") return false;
        refuse(Text::tr("Write true or false."));
    }

    [[nodiscard]] std::int64_t count(std::string_view text) const {
        const auto quantity = splitQuantity<long double>(text);
        if (!quantity || !quantity->unit.empty() || quantity->number != std::floor(quantity->number)) {
            refuse(Text::tr("Write a whole number, such as 1000."));
        }
        checkRange(quantity->number, std::get<std::int64_t>(parameter_.min), std::get<std::int64_t>(parameter_.max));
        return static_cast<std::int64_t>(quantity->number);
    }

    [[nodiscard]] double number() const {
        const bool isShare = parameter_.type == ValueType::Share;
        const auto quantity = splitQuantity<double>(text_);
        const bool percent = isShare && quantity && (quantity->unit == "%" || quantity->unit == "％");
        if (!quantity || (!percent && !quantity->unit.empty())) {
            refuse(isShare ? Text::tr("Write a share, such as 0.2 or \"20%\".")
                           : Text::tr("Write a plain number, such as 5000 or 0.8."));
        }
        // Moving the point, where dividing would round, makes "0.07%" the very same number as 0.0007.
        const double value =
            percent ? splitQuantity<double>(fmt::format("{:.15g}", quantity->number / 100))->number : quantity->number;
        if (isShare && !percent && value > std::get<double>(parameter_.max)) {
            refuse({Text::tr("A share is a fraction up to {0}; for a percentage, write \"{1}%\"."),
                    formatValue(parameter_.max), value});
        }
        checkRange(value, std::get<double>(parameter_.min), std::get<double>(parameter_.max));
        return value;
    }

    [[nodiscard]] Duration duration() const {
        const auto quantity = splitQuantity<long double>(text_);
        if (quantity && quantity->unit.empty()) {
            refuse({Text::tr("A duration needs a unit: write \"{0}s\" or \"{0}ms\"."), text_});
        }
        const auto* unit = quantity ? std::ranges::find(kUnits, quantity->unit, &Unit::name) : kUnits.end();
        if (unit == kUnits.end())
            refuse(Text::tr("Write one number and a unit: \"500ms\", \"1.5s\", \"2m\" or \"1h\"."));
        const auto nanoseconds = std::round(quantity->number * unit->length.count());
        checkRange(nanoseconds, std::get<Duration>(parameter_.min).count(), std::get<Duration>(parameter_.max).count());
        return Duration(static_cast<std::int64_t>(nanoseconds));
    }

    [[nodiscard]] std::string word() const {
        const auto words = parameter_.choices | std::views::transform(&Choice::word) | std::ranges::to<std::vector>();
        return std::string(words[matchName(typed_, words, Text::tr("Unknown value {0}."), place_)]);
    }

    [[nodiscard]] std::vector<RowId> ids() const {
        std::vector<std::string> parts;
        boost::split(parts, text_, boost::is_any_of(", []"));
        std::vector<RowId> result;
        for (const auto& part : parts) {
            if (!part.empty()) result.push_back(count(part));
        }
        return result;
    }

    const Parameter& parameter_;
    std::string_view typed_;
    std::string text_;
    const Place& place_;
};

/// Exact, as a double would not be for a long run.
std::string inUnit(Duration duration, Duration unit, int decimals, std::string_view name) {
    auto fraction = fmt::format(".{:0{}}", (duration % unit).count(), decimals);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return fmt::format("{}{}{}", duration / unit, fraction == "." ? "" : fraction, name);
}

struct ValueFormatter {
    std::string operator()(Duration duration) const { return formatDuration(duration); }
    std::string operator()(const std::vector<RowId>& ids) const { return fmt::format("{}", fmt::join(ids, ", ")); }
    std::string operator()(const auto& plain) const { return fmt::format("{}", plain); }
};

}  // namespace

std::optional<Value> parseValue(const Parameter& parameter, std::string_view text, const Place& place) {
    return ValueParser(parameter, text, place).parse();
}

std::string formatValue(const Value& value) {
    return std::visit(ValueFormatter(), value);
}

std::string displayValue(const Parameter& parameter, const Value& value) {
    if (parameter.type != ValueType::Share) return formatValue(value);
    const double share = std::get<double>(value);
    const bool exact = fmt::format("{:.12g}", share) == formatValue(share);
    return exact ? fmt::format("{:.12g}%", share * 100) : formatValue(share);
}

std::string formatDuration(Duration duration) {
    if (duration == 0s) return "0s";
    if (duration % 1h == 0s) return fmt::format("{}h", duration / 1h);
    if (duration >= 5min && duration % 1min == 0s) return fmt::format("{}m", duration / 1min);
    return duration < 1s ? inUnit(duration, 1ms, 6, "ms") : inUnit(duration, 1s, 9, "s");
}

}  // namespace cachestorm
