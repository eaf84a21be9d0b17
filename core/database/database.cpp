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
    if (servers_.size() <= config.replicas) servers_.resize(config.replicas + 1);
    for (std::size_t index = 0; index < servers_.size(); ++index) {
        const Server& server = servers_[index];
        while (server.inUse < config.connections && !server.queue.empty()) handOver(connect(index));
    }
}

bool Database::send(const Query& query, Waiter<Row>& caller, Duration timeout) {
    recorder_.count(query.change ? Counter::DbWrites : Counter::DbQueries);
    const auto index = query.change ? kPrimary : readsSent_++ % (config_.replicas + 1);
    Server& server = servers_[index];
    const bool full = server.inUse >= config_.connections;
    if (full && std::ssize(server.queue) >= config_.queueLimit) return false;
    caller.giveUpAfter(timeout);
    if (!query.change && readsInFlight_[query.id]++ > 0) recorder_.count(Counter::DbRepeated);

    if (full) {
        server.queue.emplace_back(Job{query}).listening.add(caller);
        noteQueue();
    } else {
        Connection& connection = connect(index);
        connection.job.query = query;
        connection.job.listening.add(caller);
        begin(connection);
    }
    return true;
}

Database::Connection& Database::connect(std::size_t server) {
    account();
    ++servers_[server].inUse;
    if (idle_.empty()) idle_.push_back(&connections_.emplace_back(*this));
    Connection& connection = *idle_.back();
    idle_.pop_back();
    connection.server = server;
    return connection;
}

void Database::handOver(Connection& connection) {
    auto& queue = servers_[connection.server].queue;
    connection.job = std::move(queue.front());
    queue.pop_front();
    connection.time.reset();
    clock_.schedule(connection, clock_.now(), Scheduler::Lane::Now);
}

void Database::begin(Connection& connection) {
    const Query& query = connection.job.query;
    if (query.connectedAt != nullptr) *query.connectedAt = clock_.now();
    std::optional<Duration> pinned;
    if (!query.change) {
        connection.row = read(query.id, connection.server);
        pinned = times_.pinned(query.id);
    }
    connection.time = pinned ? *pinned : times_.draw(config_);
    clock_.schedule(connection, clock_.now() + *connection.time);
}

void Database::finish(Connection& connection) {
    const Query& query = connection.job.query;
    // The connection may have its next job by the time they are woken.
    WaitList<Row> listening = std::move(connection.job.listening);
    const Duration time = connection.time.value_or(0s);
    const Row row = query.change ? commit(query.id, *query.change) : connection.row;
    if (!query.change) {
        if (const auto reads = readsInFlight_.find(query.id); --reads->second == 0) readsInFlight_.erase(reads);
        log_.push_back({query.id, row.exists, time});
    }
    recorder_.count(Counter::DbFinished);
    recorder_.frame().querySeconds += toSeconds(time);

    Server& server = servers_[connection.server];
    if (server.inUse <= config_.connections && !server.queue.empty()) {
        handOver(connection);
    } else {
        account();
        --server.inUse;
        idle_.push_back(&connection);
    }
    listening.wakeAll(row);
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
        const auto inUse = servers_[server].inUse;
        const auto open = std::max(inUse, server <= config_.replicas ? config_.connections : 0);
        frame.busyConnectionSeconds += elapsed * static_cast<double>(inUse);
        frame.connectionSeconds += elapsed * static_cast<double>(open);
    }
    frame.queryCapacity += elapsed * config_.capacity() / times_.slowdown();
}

void Database::noteQueue() {
    std::int64_t waiting = 0;
    for (const auto& server : servers_) waiting += std::ssize(server.queue);
    recorder_.reach(Level::DbQueue, static_cast<double>(waiting));
}

void Database::endInterval() {
    account();
    recentlyBusy_ = recorder_.frame().databaseBusy().value_or(0);
}

}  // namespace cachestorm
