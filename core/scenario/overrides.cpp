#include "core/scenario/overrides.h"

#include "core/scenario/names.h"

namespace cachestorm {
namespace {

const Place kPlace{"--set"};

std::string_view takeKey(std::string_view& path) {
    const auto dot = path.find('.');
    const auto key = path.substr(0, dot);
    path = dot == std::string_view::npos ? std::string_view() : path.substr(dot + 1);
    return trimmed(key);
}

/// The key as the file spells it.
std::string spelling(const toml::table& table, std::string_view key) {
    for (const auto& entry : table) {
        if (folded(entry.first.str()) == folded(key)) return std::string(entry.first.str());
    }
    return std::string(key);
}

toml::node& takeItem(toml::array& list, std::string_view& path) {
    std::vector<std::string> labels;
    for (auto& item : list) {
        const auto* table = item.as_table();
        labels.emplace_back(table == nullptr ? "" : trimmed((*table)[spelling(*table, "name")].value_or("")));
        // A name may hold dots itself.
        if (labels.back().contains('.') && path.starts_with(labels.back() + '.')) {
            path.remove_prefix(labels.back().size() + 1);
            return item;
        }
    }
    for (std::size_t number = 1; number <= list.size(); ++number) labels.push_back(std::to_string(number));
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (labels[index].empty()) labels[index] = labels[index + list.size()];
    }
    const std::vector<std::string_view> names(labels.begin(), labels.end());
    const auto index = matchName(takeKey(path), names, Text::tr("The list has no entry {0}."), kPlace);
    return list[index % list.size()];
}

void assign(toml::table& table, const std::string& key, std::string_view value) {
    // Every reader takes plain text; only tables, lists and quoted text need parsing.
    if (value.find_first_of("{[\"'") != 0) {
        table.insert_or_assign(key, std::string(value));
        return;
    }
    try {
        const toml::table parsed = toml::parse(fmt::format("value = {}", value));
        table.insert_or_assign(key, *parsed.get("value"));
    } catch (const toml::parse_error& error) {
        throw InputError(kPlace, {Text::tr("This is not valid TOML: {0}."), error.description()});
    }
}

}  // namespace

void applyOverride(toml::table& root, std::string_view assignment) {
    constexpr std::size_t kLongest = 2000;
    const auto malformed = [&] {
        return InputError(kPlace, {Text::tr("Cannot set {0}."), inQuotes(assignment)},
                          Text::tr("Write a key and a value, such as traffic.rate=8000 or panel.1.mutex=true."));
    };
    const auto equals = assignment.find('=');
    if (equals == std::string_view::npos || assignment.size() > kLongest) throw malformed();

    std::string_view path = assignment.substr(0, equals);
    for (toml::table* table = &root; table != nullptr && !path.empty();) {
        const auto key = spelling(*table, takeKey(path));
        if (path.empty()) return assign(*table, key, trimmed(assignment.substr(equals + 1)));
        toml::node* child = table->get(key);
        if (child == nullptr || child->is_value()) child = &table->insert_or_assign(key, toml::table()).first->second;
        if (auto* list = child->as_array()) child = &takeItem(*list, path);
        table = child->as_table();
    }
    throw malformed();
}

}  // namespace cachestorm
