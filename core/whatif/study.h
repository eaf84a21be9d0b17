#pragma once

#include <functional>
#include <stop_token>

#include "core/analysis/run.h"

namespace cachestorm {

/// A scenario that is run many times, with changes.
class Study {
public:
    struct Options {
        std::int64_t seeds = 1;
        unsigned threads = 1;
        std::stop_token stop = {};
        /// Called on any of the threads, one at a time.
        std::function<void(std::size_t done, std::size_t all)> progress = {};
    };

    Study(Scenario base, Options options);

    [[nodiscard]] const Scenario& base() const { return base_; }
    [[nodiscard]] std::size_t seeds() const { return static_cast<std::size_t>(options_.seeds); }
    /// The changes are as `--set` takes them. Throws `InputError`.
    [[nodiscard]] Scenario with(const std::vector<std::string>& changes) const;
    /// Throws `InputError` for a key whose change could not show in a study.
    void checkVariable(std::string_view key) const;
    /// The panels that an expectation concerns. Throws `InputError` if there is none.
    [[nodiscard]] std::vector<std::size_t> panelsWithGoals() const;

    /// One panel, on the seed that is `seed` after the scenario's.
    [[nodiscard]] RunResult run(Scenario scenario, std::size_t panel, std::size_t seed) const;
    /// On all threads, with progress.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const;

private:
    Scenario base_;
    std::string text_;
    Options options_;
};

}  // namespace cachestorm
