#include "core/engine/inspect.h"

namespace cachestorm {
namespace {

std::vector<Inspection::HotKey> hottestOf(std::vector<RowId> ids) {
    std::ranges::sort(ids);
    std::vector<Inspection::HotKey> keys;
    for (auto first = ids.begin(); first != ids.end();) {
        const auto last = std::upper_bound(first, ids.end(), *first);
        keys.push_back({*first, static_cast<double>(last - first) / static_cast<double>(ids.size()), {}});
        first = last;
    }
    std::ranges::stable_sort(keys, std::greater(), &Inspection::HotKey::share);
    keys.resize(std::min(keys.size(), Inspection::kMostListed));
    return keys;
}

void countEntry(Inspection& seen, RowId id, Duration left) {
    if (left < 0s) {
        ++seen.pastLogicalExpiry;
    } else if (left >= seen.horizon) {
        ++seen.beyondHorizon;
    } else {
        ++seen.expiring.at(static_cast<std::size_t>(left * Inspection::kBins / seen.horizon));
    }
    for (auto& hot : seen.hotKeys) {
        if (hot.id == id) hot.lifeLeft = left;
    }
}

}  // namespace

Inspection inspect(System& system, Duration horizon) {
    Inspection seen;
    seen.horizon = horizon;
    seen.hotKeys = hottestOf(system.clients().latestIds());

    const Time now = system.ports().clock.now();
    system.ports().cache.scan([&](CacheKey key, Time deadline) {
        const Duration left = deadline == kNever ? kNever : deadline - now;
        if (key.kind == CacheKey::Kind::Row) countEntry(seen, key.id, left);
        if (key.kind == CacheKey::Kind::Lock) seen.locks.push_back({key.id, left});
        if (key.kind == CacheKey::Kind::GlobalLock) seen.locks.push_back({std::nullopt, left});
    });
    seen.lockCount = seen.locks.size();
    std::ranges::sort(seen.locks, {}, &Inspection::Lock::leaseLeft);
    seen.locks.resize(std::min(seen.lockCount, Inspection::kMostListed));
    seen.defenses = system.pipeline().defenseStates();
    seen.queries = system.ports().database.log();
    return seen;
}

}  // namespace cachestorm
