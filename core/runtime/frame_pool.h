#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <utility>

namespace cachestorm {

/// Recycles coroutine frames within a thread, as nearly every request makes and ends one.
class FramePool {
public:
    static void* allocate(std::size_t bytes) {
        const auto index = shelfFor(bytes);
        if (index >= kShelves) return ::operator new(bytes);
        Shelf& shelf = shelves[index];
        if (shelf.top == nullptr) return ::operator new(index * kStep);
        ++shelf.room;
        return std::exchange(shelf.top, shelf.top->below);
    }

    static void release(void* frame, std::size_t bytes) {
        const auto index = shelfFor(bytes);
        if (index >= kShelves || (shelves[index].room == 0 && !openShelves(index))) return ::operator delete(frame);
        Shelf& shelf = shelves[index];
        shelf.top = new (frame) Block{shelf.top};
        --shelf.room;
    }

private:
    struct Block {
        Block* below;
    };
    struct Shelf {
        Block* top;
        std::size_t room;
    };
    class Owner;

    static constexpr std::size_t kStep = 64;
    static constexpr std::size_t kShelves = 16;

    static constexpr std::size_t shelfFor(std::size_t bytes) { return (bytes + kStep - 1) / kStep; }
    /// Sets this thread's shelves up on first use. Tells whether that shelf has room.
    static bool openShelves(std::size_t index);

    // Trivial, so that reaching it needs no check for initialisation.
    static constinit inline thread_local std::array<Shelf, kShelves> shelves{};
};

}  // namespace cachestorm
