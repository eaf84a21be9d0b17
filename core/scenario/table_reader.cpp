#include "core/scenario/table_reader.h"

#include "core/scenario/limits.h"
#include "core/scenario/names.h"
#include "core/scenario/value_text.h"

namespace cachestorm {
namespace {

std::optional<std::string> scalarText(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* integer = node.as_integer()) return formatValue(integer->get());
    if (const auto* number = node.as_floating_point()) return formatValue(number->get());
    if (const auto* flag = node.as_boolean()) return formatValue(flag->get());
    return std::nullopt;
}

}  // namespace

Place Field::place() const {
    const auto line = node_->source().begin.line;
    // Only what an option put there has no line.
    return line == 0 ? Place{"--set"} : Place{*source_, line};
}

void Field::refuse(Message problem, Message remedy) const {
    throw InputError(place(), std::move(problem), std::move(remedy));
}

std::string Field::text() const {
    if (auto scalar = scalarText(*node_)) return std::move(*scalar);
    refuse({Text::tr("{0} needs a single value."), key_},
           Text::tr("Write a number, true or false, or text in quotes."));
}

std::string Field::name() const {
    std::string name(trimmed(text()));
    if (!isName(name)) {
        refuse({Text::tr("{0} cannot be {1}."), key_, inQuotes(name)},
               {Text::tr("Write one line of 1 to {0} bytes."), limits::kNameBytes});
    }
    return name;
}

std::optional<Value> Field::value(const Parameter& parameter) const {
    const auto* list = node_->as_array();
    if (list == nullptr || parameter.type != ValueType::Ids) return parseValue(parameter, text(), place());
    std::string joined;
    for (const auto& item : *list) joined += Field(key_, item, *source_).text() + ',';
    return parseValue(parameter, joined, place());
}

std::vector<Field> Field::items(std::size_t most) const {
    const auto* list = node_->as_array();
    if (list == nullptr)
        refuse({Text::tr("{0} is a list."), key_},
               {Text::tr("Start each one with [[{0}]], in double brackets."), key_});
    std::vector<Field> items;
    for (const auto& item : *list) {
        items.emplace_back(key_, item, *source_);
        if (items.size() > most) {
            items.back().refuse({Text::tr("There are too many of [[{0}]]."), key_},
                                {Text::tr("The limit is {0}."), most});
        }
    }
    return items;
}

const toml::table& Field::table() const {
    if (const auto* table = node_->as_table()) return *table;
    refuse({Text::tr("{0} needs a table of keys."), key_},
           {Text::tr("Write it as [{0}] or as {0} = {{ key = value }}."), key_});
}

Fields Field::fields(std::span<const std::string_view> keys) const {
    Fields fields;
    for (const auto& [typed, node] : table()) {
        const Place at = Field(typed.str(), node, *source_).place();
        const auto key = keys[matchName(typed.str(), keys, Text::tr("Unknown key {0}."), at)];
        if (!fields.try_emplace(key, key, node, *source_).second) {
            throw InputError(at, {Text::tr("{0} is given twice, in different spellings."), key},
                             Text::tr("Remove one."));
        }
    }
    return fields;
}

std::optional<Field> Field::peek(std::string_view key) const {
    for (const auto& [typed, node] : table()) {
        if (folded(typed.str()) == key) return Field(key, node, *source_);
    }
    return std::nullopt;
}

const Field* findField(const Fields& fields, std::string_view key) {
    const auto found = fields.find(key);
    return found == fields.end() ? nullptr : &found->second;
}

std::vector<Field> itemsOf(const Fields& fields, std::string_view key, std::size_t most) {
    const Field* list = findField(fields, key);
    return list == nullptr ? std::vector<Field>() : list->items(most);
}

const Field& required(const Fields& fields, std::string_view key, const Field& table) {
    if (const Field* field = findField(fields, key)) return *field;
    table.refuse({Text::tr("{0} needs {1}."), table.key(), key}, {Text::tr("Add a line {0} = ..."), key});
}

Keys operator+(Keys left, const Keys& right) {
    left.append_range(right);
    return left;
}

std::string textOf(const Fields& fields, std::string_view key) {
    return fields.contains(key) ? std::string(trimmed(fields.at(key).text())) : "";
}

bool flagOf(const Fields& fields, std::string_view key) {
    return fields.contains(key) && fields.at(key).as(flagParam(key, false, {}));
}

}  // namespace cachestorm
