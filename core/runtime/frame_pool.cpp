#include "core/runtime/frame_pool.h"

#include <utility>

namespace cachestorm {

class FramePool::Owner {
public:
    Owner() {
        for (auto& shelf : shelves) shelf.room = kFramesPerShelf;
    }
    Owner(const Owner&) = delete;
    Owner& operator=(const Owner&) = delete;
    ~Owner() {
        for (auto& shelf : shelves) {
            while (shelf.top != nullptr) ::operator delete(std::exchange(shelf.top, shelf.top->below));
            shelf.room = 0;
        }
    }

private:
#ifdef __SANITIZE_ADDRESS__
    // A recycled frame would hide a use after free.
    static constexpr std::size_t kFramesPerShelf = 0;
#else
    // Bounded, because a panel may make frames on one thread and end them on another.
    static constexpr std::size_t kFramesPerShelf = 16384;
#endif
};

bool FramePool::openShelves(std::size_t index) {
    static thread_local const Owner owner;
    return shelves[index].room > 0;
}

}  // namespace cachestorm
