#pragma once

#include <CLI/CLI.hpp>

#include "core/scenario/scenario.h"

namespace cachestorm::app {

/// What `run` and `sweep` both take.
class ScenarioOptions {
public:
    void addTo(CLI::App& command);

    [[nodiscard]] const std::string& file() const { return file_; }
    /// Each throws `InputError`.
    [[nodiscard]] Scenario load() const;
    [[nodiscard]] unsigned threads() const;

private:
    std::string file_;
    std::optional<std::string> seed_;
    std::optional<std::string> threads_;
    std::vector<std::string> overrides_;
};

/// Reads it as a scenario file would. Throws `InputError`.
[[nodiscard]] std::int64_t wholeNumber(std::string_view option, const std::string& text, Range<std::int64_t> range);

}  // namespace cachestorm::app
