#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace cachestorm {

/// State that each instance of the service has for itself. It is made on first use, and never moves.
template <class State>
class PerInstance {
public:
    template <class... Arguments>
    explicit PerInstance(Arguments... arguments) : make_([=] { return std::make_unique<State>(arguments...); }) {}

    State& operator[](std::size_t instance) {
        while (states_.size() <= instance) states_.push_back(make_());
        return *states_[instance];
    }

    template <class Visit>
    void forEach(Visit visit, std::size_t firstInstance = 0) const {
        for (auto instance = firstInstance; instance < states_.size(); ++instance) visit(*states_[instance]);
    }

    template <class Measure>
    [[nodiscard]] std::int64_t sum(Measure measure) const {
        std::int64_t total = 0;
        forEach([&](const State& state) { total += static_cast<std::int64_t>(measure(state)); });
        return total;
    }

private:
    std::function<std::unique_ptr<State>()> make_;
    std::vector<std::unique_ptr<State>> states_;
};

}  // namespace cachestorm
