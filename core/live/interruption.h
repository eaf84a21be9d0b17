#pragma once

#include <stop_token>
#include <thread>

namespace cachestorm {

/// While this lives, Ctrl-C and SIGTERM ask for a stop, so that work can clear up; a second one ends the program at
/// once. When it is destroyed, a signal that came takes its usual effect. Only one may exist.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::thread waiter_;
};

}  // namespace cachestorm
