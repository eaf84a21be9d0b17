#include "core/database/database.h"

namespace cachestorm {
namespace {

constexpr std::size_t kPrimary = 0;

}  // namespace

Database::Database(Scheduler& clock, Recorder& recorder, const Config& config, std::uint64_t seed)
    : clock_(clock),
      recorder_(recorder),
      config_(config.database),
      rows_(config.keys),
      times_(clock, Random(seed, "query times")),
      tasks_(clock) {}

void Database::configure(const DatabaseConfig& config) {
    account();
    config_ = config;
    while (servers_.size() <= config.replicas) servers_.emplace_back(clock_, config.connections);
    for (auto& server : servers_) server.setLimit(config.connections);
}

bool Database::send(const Query& query, Waiter<Row>& caller, Duration timeout) {
    recorder_.count(query.change ? Counter::DbWrites : Counter::DbQueries);
    const auto server = query.change ? kPrimary : readsSent_++ % (config_.replicas + 1);
    if (servers_[server].full() && servers_[server].waiting() >= config_.queueLimit) return false;
    caller.giveUpAfter(timeout);
    tasks_.spawn(run(query, server, caller));
    return true;
}

Task<> Database::run(Query query, std::size_t server, Waiter<Row>& caller) {
    // The caller leaves this list if it times out, while the query goes on.
    WaitList<Row> listening;
    listening.add(caller);
    if (!query.change && readsInFlight_[query.id]++ > 0) recorder_.count(Counter::DbRepeated);

    account();
    auto connection = servers_[server].acquire();
    noteQueue();
    co_await connection;
    if (query.connectedAt != nullptr) *query.connectedAt = clock_.now();

    Row row;
    std::optional<Duration> pinned;
    if (!query.change) {
        row = read(query.id, server);
        pinned = times_.pinned(query.id);
    }
    const Duration time = pinned ? *pinned : times_.draw(config_);
    co_await clock_.sleep(time);
    if (query.change) {
        row = commit(query.id, *query.change);
    } else if (const auto reads = readsInFlight_.find(query.id); --reads->second == 0) {
        readsInFlight_.erase(reads);
    }

    account();
    servers_[server].release();
    if (!query.change) log_.push_back({query.id, row.exists, time});
    recorder_.count(Counter::DbFinished);
    recorder_.frame().querySeconds += toSeconds(time);
    listening.wakeAll(row);
    co_return {};
}

Row Database::read(RowId id, std::size_t server) {
    Row row = rows_.select(id);
    if (server != kPrimary) {
        if (const auto old = lagging_.find(id); old != lagging_.end()) row = old->second.row;
    }
    if (!row.exists) recorder_.count(Counter::DbEmpty);
    return row;
}

Row Database::commit(RowId id, RowChange change) {
    const Row before = rows_.truth(id);
    const Row after = rows_.commit(id, change);
    if (config_.replicas > 0) tasks_.spawn(replicate(id, before, after));
    return after;
}

Task<> Database::replicate(RowId id, Row before, Row after) {
    ++lagging_.try_emplace(id, Lagging{before}).first->second.changesBehind;
    co_await clock_.sleep(config_.replicaLag);
    Lagging& lagging = lagging_.at(id);
    if (after.version > lagging.row.version) lagging.row = after;
    if (--lagging.changesBehind == 0) lagging_.erase(id);
    co_return {};
}

Task<> Database::slowDown(double factor, Duration length) {
    // Capacity changes at both ends. This sleep is set first, so it ends just before the slowdown does.
    const auto accountAtEnd = [](Database& self, Duration after) -> Task<> {
        co_await self.clock_.sleep(after);
        self.account();
        co_return {};
    };
    account();
    tasks_.spawn(accountAtEnd(*this, length));
    return times_.slowDown(factor, length);
}

void Database::account() {
    const double elapsed = toSeconds(clock_.now() - std::exchange(accountedUntil_, clock_.now()));
    Frame& frame = recorder_.frame();
    for (std::size_t server = 0; server < servers_.size(); ++server) {
        const auto inUse = servers_[server].inUse();
        const auto open = std::max(inUse, server <= config_.replicas ? config_.connections : 0);
        frame.busyConnectionSeconds += elapsed * static_cast<double>(inUse);
        frame.connectionSeconds += elapsed * static_cast<double>(open);
    }
    frame.queryCapacity += elapsed * config_.capacity() / times_.slowdown();
}

void Database::noteQueue() {
    std::int64_t waiting = 0;
    for (const auto& server : servers_) waiting += server.waiting();
    recorder_.reach(Level::DbQueue, static_cast<double>(waiting));
}

void Database::endInterval() {
    account();
    recentlyBusy_ = recorder_.frame().databaseBusy().value_or(0);
}

}  // namespace cachestorm
