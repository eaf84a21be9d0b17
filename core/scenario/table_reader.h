#pragma once

#include <span>

#include <toml++/toml.h>

#include "core/error.h"
#include "core/scenario/parameter.h"

namespace cachestorm {

/// One value of a scenario file, with what a message about it needs.
class Field {
public:
    Field(std::string_view key, const toml::node& node, const std::string& source)
        : key_(key), node_(&node), source_(&source) {}

    [[nodiscard]] std::string_view key() const { return key_; }
    [[nodiscard]] const toml::node& node() const { return *node_; }
    [[nodiscard]] Place place() const;
    [[noreturn]] void refuse(Message problem, Message remedy = {}) const;

    /// A string, number or flag, or a list of those, as it would be typed.
    [[nodiscard]] std::string text() const;
    /// Trimmed text on one line.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::optional<Value> value(const Parameter& parameter) const;
    template <class T>
    [[nodiscard]] T as(const Param<T>& parameter) const {
        return std::get<T>(value(parameter).value());
    }

    /// The tables of a `[[key]]` list.
    [[nodiscard]] std::vector<Field> items(std::size_t most) const;
    /// The fields of this table under their proper keys, whatever their letter case. Refuses any other key.
    [[nodiscard]] std::map<std::string_view, Field> fields(std::span<const std::string_view> keys) const;
    /// One field of this table, before the others are known.
    [[nodiscard]] std::optional<Field> peek(std::string_view key) const;

private:
    [[nodiscard]] const toml::table& table() const;

    std::string_view key_;
    const toml::node* node_;
    const std::string* source_;
};

using Fields = std::map<std::string_view, Field>;

/// Null if the table does not have it.
const Field* findField(const Fields& fields, std::string_view key);

const Field& required(const Fields& fields, std::string_view key, const Field& table);
// These give nothing, or false, for a key that is absent.
[[nodiscard]] std::vector<Field> itemsOf(const Fields& fields, std::string_view key, std::size_t most);
[[nodiscard]] std::string textOf(const Fields& fields, std::string_view key);
[[nodiscard]] bool flagOf(const Fields& fields, std::string_view key);

using Keys = std::vector<std::string_view>;
[[nodiscard]] Keys operator+(Keys left, const Keys& right);

}  // namespace cachestorm
