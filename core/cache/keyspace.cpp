#include "core/cache/keyspace.h"

#include <utility>

namespace cachestorm {
namespace {

using Status = CacheReply::Status;
using Verb = CacheCommand::Verb;

// Redis looks at 20 keys with a TTL at a time, and goes on while more than a tenth of them were dead.
constexpr std::size_t kSweepBatch = 20;
constexpr double kDeadTolerated = 0.1;
// While its running estimate of the dead is above that too, it adds a fast cycle every 2 ms.
constexpr double kEstimateWeight = 0.05;
constexpr int kFastCyclesPerTick = kInterval / 2ms;

}  // namespace

Keyspace::Keyspace(std::int64_t rows, Recorder& recorder, Random random)
    : rows_(rows), recorder_(recorder), random_(random), slots_(static_cast<std::size_t>(rows) + 1) {}

void Keyspace::limit(std::size_t maxKeys, Eviction eviction) {
    if (maxKeys == maxKeys_ && eviction == eviction_) return;
    maxKeys_ = maxKeys;
    eviction_ = eviction;
    for (SlotIndex index = 1; index < slots_.size(); ++index) nominate(index);
    while (maxKeys_ > 0 && size_ > maxKeys_ && evictOne()) continue;
}

CacheReply Keyspace::change(const CacheCommand& command, Time now) {
    const Time expiresAt = command.ttl == kNever ? kNever : now + command.ttl;
    const auto set = [&] {
        return CacheReply{store(command.key, command.value, expiresAt) ? Status::Ok : Status::Error};
    };
    const auto removeFound = [&](SlotIndex index) {
        if (index == kNoSlot) return CacheReply{};
        remove(index);
        return CacheReply{Status::Ok};
    };

    const auto index = findAlive(command.key, now);
    // Redis refuses these before it looks at the key, so even overwriting one fails.
    const bool stores = command.verb == Verb::Set || command.verb == Verb::SetIfAbsent || command.verb == Verb::Reserve;
    if (stores && outOfMemory()) return {Status::Error};
    switch (command.verb) {
        case Verb::Get: break;
        case Verb::Set: return set();
        case Verb::SetIfAbsent: return index == kNoSlot ? set() : CacheReply{};
        case Verb::Reserve: return index == kNoSlot ? set() : CacheReply{Status::Nil, slots_[index].value};
        case Verb::Delete: return removeFound(index);
        case Verb::DeleteIfOwned: return removeFound(findOwned(command.key, command.token, now));
        case Verb::RenewIfOwned:
            if (findOwned(command.key, command.token, now) == kNoSlot) break;
            slots_[index].lastUse = ++uses_;
            setExpiry(index, expiresAt);
            return {Status::Ok};
        case Verb::SetIfTokenValid:
            if (!removeFound(findOwned({command.key.id, CacheKey::Kind::FillToken}, command.token, now)).ok()) break;
            return set();
    }
    return {};
}

bool Keyspace::store(CacheKey key, const CacheValue& value, Time expiresAt) {
    auto index = slotOf(key);
    if (!slots_[index].held) {
        while (full()) {
            if (!evictOne()) return false;
        }
        index = add(key);
    }
    slots_[index].value = value;
    slots_[index].lastUse = ++uses_;
    setExpiry(index, expiresAt);
    nominate(index);
    return true;
}

void Keyspace::erase(CacheKey key) {
    if (const auto index = slotOf(key); slots_[index].held) remove(index);
}

void Keyspace::sweep(Time now) {
    expiryCycle(now);
    for (int fast = 0; fast < kFastCyclesPerTick && deadEstimate_ >= kDeadTolerated; ++fast) expiryCycle(now);
}

void Keyspace::expiryCycle(Time now) {
    double allSeen = 0;
    double allDead = 0;
    for (bool again = true; again;) {
        const auto seen = std::min(kSweepBatch, expiring_.size());
        std::size_t dead = 0;
        // Counting down, as a removal moves the last key into the gap.
        const bool lookAtAll = expiring_.size() <= kSweepBatch;
        for (auto left = seen; left > 0; --left) {
            const auto place = lookAtAll ? left - 1 : random_.below(static_cast<std::uint32_t>(expiring_.size()));
            if (now <= slots_[expiring_[place]].expiresAt) continue;
            remove(expiring_[place]);
            ++dead;
        }
        recorder_.count(Counter::ExpiredKeys, dead);
        allSeen += static_cast<double>(seen);
        allDead += static_cast<double>(dead);
        again = static_cast<double>(dead) > kDeadTolerated * static_cast<double>(seen);
    }
    deadEstimate_ += kEstimateWeight * (ratio(allDead, allSeen).value_or(0) - deadEstimate_);
}

void Keyspace::extendTtls(Duration by, Time now) {
    const auto extend = [&](Time& deadline) {
        if (deadline < kNever - by) deadline += by;
    };
    for (SlotIndex index = 1; index < slots_.size(); ++index) {
        Slot& slot = slots_[index];
        if (!slot.held || now > slot.expiresAt || keyOf(index).kind != CacheKey::Kind::Row) continue;
        extend(slot.expiresAt);
        extend(slot.value.freshUntil);
    }
}

void Keyspace::removeIf(const std::function<bool(CacheKey)>& doomed) {
    for (SlotIndex index = 1; index < slots_.size(); ++index) {
        if (slots_[index].held && doomed(keyOf(index))) remove(index);
    }
}

void Keyspace::scan(Time now, const std::function<void(CacheKey, Time)>& visit) const {
    for (SlotIndex index = 1; index < slots_.size(); ++index) {
        const Slot& slot = slots_[index];
        if (slot.held && now <= slot.expiresAt) visit(keyOf(index), std::min(slot.value.freshUntil, slot.expiresAt));
    }
}

Keyspace::SlotIndex Keyspace::slotOf(CacheKey key) const {
    if (hasOwnSlot(key)) return static_cast<SlotIndex>(key.id);
    const auto found = otherSlots_.find(key);
    return found == otherSlots_.end() ? kNoSlot : found->second;
}

CacheKey Keyspace::keyOf(SlotIndex index) const {
    return std::cmp_less_equal(index, rows_) ? CacheKey{index}
                                             : otherKeys_[static_cast<std::size_t>(index - rows_ - 1)];
}

Keyspace::SlotIndex Keyspace::findAlive(CacheKey key, Time now) {
    const auto index = slotOf(key);
    if (!slots_[index].held) return kNoSlot;
    if (now <= slots_[index].expiresAt) return index;
    remove(index);
    recorder_.count(Counter::ExpiredKeys);
    return kNoSlot;
}

Keyspace::SlotIndex Keyspace::findOwned(CacheKey key, std::uint32_t token, Time now) {
    const auto index = findAlive(key, now);
    return slots_[index].value.content == token ? index : kNoSlot;
}

Keyspace::SlotIndex Keyspace::add(CacheKey key) {
    auto index = static_cast<SlotIndex>(key.id);
    if (!hasOwnSlot(key)) {
        if (freeSlots_.empty()) {
            freeSlots_.push_back(static_cast<SlotIndex>(slots_.size()));
            slots_.emplace_back();
            otherKeys_.emplace_back();
        }
        index = freeSlots_.back();
        freeSlots_.pop_back();
        otherKeys_[static_cast<std::size_t>(index - rows_ - 1)] = key;
        otherSlots_.emplace(key, index);
    }
    slots_[index].held = true;
    ++size_;
    return index;
}

void Keyspace::remove(SlotIndex index) {
    setExpiry(index, kNever);
    slots_[index].held = false;
    --size_;
    if (std::cmp_less_equal(index, rows_)) return;
    otherSlots_.erase(keyOf(index));
    freeSlots_.push_back(index);
}

void Keyspace::setExpiry(SlotIndex index, Time expiresAt) {
    Slot& slot = slots_[index];
    if (slot.expiresAt == kNever && expiresAt != kNever) {
        slot.placeAmongExpiring = static_cast<SlotIndex>(expiring_.size());
        expiring_.push_back(index);
    } else if (slot.expiresAt != kNever && expiresAt == kNever) {
        slots_[expiring_.back()].placeAmongExpiring = slot.placeAmongExpiring;
        expiring_[slot.placeAmongExpiring] = expiring_.back();
        expiring_.pop_back();
    }
    slot.expiresAt = expiresAt;
}

bool Keyspace::outOfMemory() const {
    return full() && (eviction_ == Eviction::None || (eviction_ == Eviction::VolatileLru && expiring_.empty()));
}

bool Keyspace::evictable(const Slot& slot) const {
    return slot.held &&
           (eviction_ == Eviction::AllKeysLru || (eviction_ == Eviction::VolatileLru && slot.expiresAt != kNever));
}

void Keyspace::nominate(SlotIndex index) {
    Slot& slot = slots_[index];
    if (maxKeys_ == 0 || slot.amongCandidates || !evictable(slot)) return;
    slot.amongCandidates = true;
    candidates_.emplace(slot.lastUse, index);
}

bool Keyspace::evictOne() {
    while (!candidates_.empty()) {
        const auto [lastUse, index] = candidates_.top();
        candidates_.pop();
        slots_[index].amongCandidates = false;
        if (evictable(slots_[index]) && slots_[index].lastUse == lastUse) {
            remove(index);
            recorder_.count(Counter::EvictedKeys);
            return true;
        }
        nominate(index);
    }
    return false;
}

}  // namespace cachestorm
