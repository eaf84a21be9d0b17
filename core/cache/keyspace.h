#pragma once

#include <functional>

#include <queue>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/cache/cache.h"
#include "core/runtime/random.h"

namespace cachestorm {

/// One Redis database's keys, with Redis's rules for expiry and eviction. Its LRU is exact where Redis samples.
class Keyspace {
public:
    /// Rows 1 to `rows` get a slot each, and so need no hashing.
    Keyspace(std::int64_t rows, Recorder& recorder, Random random);

    void limit(std::size_t maxKeys, Eviction eviction);

    /// Inline, so that the usual reply is built where it is wanted.
    CacheReply execute(const CacheCommand& command, Time now) {
        if (command.verb != CacheCommand::Verb::Get) return change(command, now);
        auto index = static_cast<SlotIndex>(command.key.id);
        if (!hasOwnSlot(command.key) || !slots_[index].held || now > slots_[index].expiresAt)
            index = findAlive(command.key, now);
        if (index == kNoSlot) return {};
        Slot& slot = slots_[index];
        slot.lastUse = ++uses_;
        return {CacheReply::Status::Ok, slot.value, slot.expiresAt};
    }
    /// False if there is no room.
    bool store(CacheKey key, const CacheValue& value, Time expiresAt);
    void erase(CacheKey key);
    /// Active expiry: one of the ten rounds that Redis makes each second.
    void sweep(Time now);
    void extendTtls(Duration by, Time now);
    void removeIf(const std::function<bool(CacheKey)>& doomed);

    void scan(Time now, const std::function<void(CacheKey, Time)>& visit) const;
    /// Dead keys count until they are removed.
    [[nodiscard]] std::size_t size() const { return size_; }

    // Inlined by force, as GCC takes a function that only prefetches for one without effect, and drops the call.
    [[gnu::always_inline]] void prefetch(CacheKey key) const {
        const Slot& slot = slots_[hasOwnSlot(key) ? static_cast<std::size_t>(key.id) : kNoSlot];
        __builtin_prefetch(&slot.value);
        __builtin_prefetch(&slot.held);
    }

private:
    using SlotIndex = std::uint32_t;
    /// Slot 0 is never held, so a lookup of a missing key needs no special case.
    static constexpr SlotIndex kNoSlot = 0;

    struct Slot {
        CacheValue value;
        Time expiresAt = kNever;
        std::uint64_t lastUse = 0;
        SlotIndex placeAmongExpiring = 0;
        bool held = false;
        bool amongCandidates = false;
    };

    struct KeyHash {
        std::size_t operator()(CacheKey key) const {
            return static_cast<std::size_t>(key.id) * 8 + static_cast<std::size_t>(key.kind);
        }
    };

    /// A slot and its last use at the time it was queued. Uses since then are noticed when it comes to the top, so
    /// that a hit costs one store instead of a move in a list.
    using Candidate = std::pair<std::uint64_t, SlotIndex>;

    [[nodiscard]] bool hasOwnSlot(CacheKey key) const {
        return key.kind == CacheKey::Kind::Row && key.id >= 1 && key.id <= rows_;
    }
    [[nodiscard]] SlotIndex slotOf(CacheKey key) const;
    [[nodiscard]] CacheKey keyOf(SlotIndex index) const;
    /// Lazy expiry: a dead key is removed, and not found.
    SlotIndex findAlive(CacheKey key, Time now);
    SlotIndex findOwned(CacheKey key, std::uint32_t token, Time now);
    CacheReply change(const CacheCommand& command, Time now);
    void expiryCycle(Time now);
    SlotIndex add(CacheKey key);
    void remove(SlotIndex index);
    void setExpiry(SlotIndex index, Time expiresAt);

    [[nodiscard]] bool full() const { return maxKeys_ > 0 && size_ >= maxKeys_; }
    /// Full, with nothing to evict.
    [[nodiscard]] bool outOfMemory() const;
    [[nodiscard]] bool evictable(const Slot& slot) const;
    void nominate(SlotIndex index);
    bool evictOne();

    std::int64_t rows_;
    Recorder& recorder_;
    Random random_;
    std::vector<Slot> slots_;
    std::size_t size_ = 0;
    std::uint64_t uses_ = 0;

    boost::unordered_flat_map<CacheKey, SlotIndex, KeyHash> otherSlots_;
    std::vector<CacheKey> otherKeys_;
    std::vector<SlotIndex> freeSlots_;
    std::vector<SlotIndex> expiring_;
    double deadEstimate_ = 0;

    std::size_t maxKeys_ = 0;
    Eviction eviction_ = Eviction::AllKeysLru;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates_;
};

}  // namespace cachestorm
