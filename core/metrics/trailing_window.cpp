#include "core/metrics/trailing_window.h"

namespace cachestorm {

void TrailingWindow::add(const Frame& frame) {
    if (newer_.size() == frames_) {
        for (; !newer_.empty(); newer_.pop_back()) {
            if (!older_.empty()) newer_.back() += older_.back();
            older_.push_back(std::move(newer_.back()));
        }
        newerSum_ = {};
    }
    if (!older_.empty()) older_.pop_back();
    newer_.push_back(frame);
    newerSum_ += frame;
    if (older_.empty()) {
        sum_ = newerSum_;
    } else {
        sum_ = older_.back();
        sum_ += newerSum_;
    }
}

}  // namespace cachestorm
