#pragma once

#include <memory>

#include "core/service/defense_kind.h"
#include "core/service/layer.h"
#include "core/service/ports.h"

namespace cachestorm {

/// Where a defense sits on the read path. Within one position, the order is that of `allDefenses()`.
enum class Position {
    /// Not on the read path at all.
    None,
    /// Before the wait for a worker. Only `admits` is asked.
    Door,
    /// Before the Redis GET.
    Local,
    /// After the GET, whatever it gave.
    Lookup,
    /// On a miss, around the query and the SET.
    Miss,
    /// The same, but background loads pass here too.
    Load,
    /// Around the query alone.
    Query,
    /// No layer: it only shapes what is stored.
    Store,
};

/// The write policy's decision about one entry.
struct Fill {
    Row row;
    /// False for a missing row, unless a defense wants a marker.
    bool store;
    Duration life;
    /// The life was set by an event, and must not be spread.
    bool exact = false;
    /// The end of its life is only written into the value.
    bool logical = false;
    /// A far physical expiry, in place of the one that `life` would give.
    std::optional<Duration> backstop = {};
};

class RetryPolicy {
public:
    virtual void requestArrived() = 0;
    /// The pause before this retry, counted from 1, or nothing to give up.
    virtual std::optional<Duration> allowRetry(std::int64_t retry, Duration backoff) = 0;

protected:
    ~RetryPolicy() = default;
};

/// A panel's configuration, as its defenses have amended it.
struct Setup : Config {
    using Config::Config;

    bool servesMarkers = false;
    bool servesExpired = false;
    RetryPolicy* retryPolicy = nullptr;
};

/// A defense overrides only the hooks that it needs. It lives until its own parameters change.
class Defense : public Layer {
public:
    [[nodiscard]] virtual Position position() const { return Position::None; }

    virtual bool admits(const Arrival& /*request*/) { return true; }
    virtual void amend(Setup& /*setup*/) {}
    virtual void shape(Fill& /*fill*/) {}

    /// Called when it is switched on. For time 0, that is after the cache has its starting contents.
    virtual void start(Pipeline& /*pipeline*/) {}
    /// Called when it is switched off. Work in flight still passes through it.
    virtual void stop() {}
    virtual void endInterval(Pipeline& /*pipeline*/) {}
    virtual void cacheEmptied(Pipeline& /*pipeline*/) {}
    /// The instances lose what they hold in memory.
    virtual void restart() {}
    /// Local copies of this row end.
    virtual void forget(RowId /*id*/) {}

    /// For the inspector.
    [[nodiscard]] virtual std::optional<Message> state() const { return std::nullopt; }
    /// Permits and loads that it holds for work in flight. An idle panel has none.
    [[nodiscard]] virtual std::int64_t held() const { return 0; }
};

struct DefenseContext {
    Ports& ports;
    /// The panel's settings at the moment of switching on, from which some defaults derive.
    const Config& config;
    const Values& values;
};

template <class Concrete>
std::unique_ptr<Defense> createDefense(const DefenseContext& context) {
    return std::make_unique<Concrete>(context);
}

/// For one that is no code in the service.
inline std::unique_ptr<Defense> createInertDefense(const DefenseContext& /*context*/) {
    return std::make_unique<Defense>();
}

}  // namespace cachestorm
