#pragma once

#include <deque>

#include <boost/circular_buffer.hpp>

#include "core/database/query_times.h"
#include "core/database/row_store.h"
#include "core/metrics/inspection.h"
#include "core/metrics/recorder.h"
#include "core/runtime/task_group.h"
#include "core/runtime/wait_list.h"

namespace cachestorm {

/// The database port: real rows behind a pool of connections. It is the same in every world.
class Database {
public:
    struct Query {
        RowId id;
        std::optional<RowChange> change;
        Time* connectedAt = nullptr;
    };

    /// A query that has been sent. Awaiting it gives nothing if the queue was full or the timeout came first.
    class [[nodiscard]] Call {
    public:
        Call(Database& database, const Query& query, Duration timeout)
            : waiter_(database.clock_), refused_(!database.send(query, waiter_, timeout)) {}

        [[nodiscard]] bool await_ready() const { return refused_; }
        void await_suspend(std::coroutine_handle<> caller) { waiter_.await_suspend(caller); }
        std::optional<Row> await_resume() { return waiter_.await_resume(); }

    private:
        Waiter<Row> waiter_;
        bool refused_;
    };

    Database(Scheduler& clock, Recorder& recorder, const Config& config, std::uint64_t seed);

    void configure(const DatabaseConfig& config);

    /// The row is read when the query gets a connection, and that moment goes into `connectedAt`.
    Call query(RowId id, Duration timeout, Time* connectedAt = nullptr) {
        return {*this, {id, std::nullopt, connectedAt}, timeout};
    }
    /// The change commits when the query ends, even if the caller has given up.
    Call write(RowId id, RowChange change, Duration timeout) { return {*this, {id, change}, timeout}; }
    /// Commits at once, without a connection.
    Row commit(RowId id, RowChange change);

    Task<> slowDown(double factor, Duration length);

    RowStore& rows() { return rows_; }
    QueryTimes& times() { return times_; }
    [[nodiscard]] Duration usualTime(RowId id) const { return times_.pinned(id).value_or(config_.queryTime); }
    /// The share of connection time that was in use during the last whole interval.
    [[nodiscard]] double recentlyBusy() const { return recentlyBusy_; }

    /// The reads that finished last, the newest first.
    [[nodiscard]] std::vector<Inspection::Query> log() const { return {log_.rbegin(), log_.rend()}; }

    void endInterval();
    /// Levels that stand from the last interval count in the new one too.
    void beginInterval() { noteQueue(); }

private:
    /// A row as the replicas still see it, and how many changes to it they have yet to apply.
    struct Lagging {
        Row row;
        int changesBehind = 0;
    };

    /// Not a coroutine, as an overloaded database holds thousands of these, and frames are ten times the size.
    struct Job {
        Query query;
        /// The caller leaves this list if it times out, while the query goes on.
        WaitList<Row> listening = {};
    };

    struct Server {
        std::int64_t inUse = 0;
        std::deque<Job> queue;
    };

    /// Its timer begins a job that had to wait, and ends each job.
    struct Connection final : Timer {
        explicit Connection(Database& owner) : database(owner) {}
        void fire() override { time ? database.finish(*this) : database.begin(*this); }

        Database& database;
        std::size_t server = 0;
        Job job;
        Row row;
        /// Nothing until the job has begun.
        std::optional<Duration> time;
    };

    /// False if the queue is full.
    bool send(const Query& query, Waiter<Row>& caller, Duration timeout);
    Connection& connect(std::size_t server);
    /// Hands the connection to the job that has waited longest.
    void handOver(Connection& connection);
    void begin(Connection& connection);
    void finish(Connection& connection);
    Row read(RowId id, std::size_t server);
    Task<> replicate(RowId id, Row before, Row after);
    /// Books connection time up to now. Call it before the connections in use change.
    void account();
    void noteQueue();

    Scheduler& clock_;
    Recorder& recorder_;
    DatabaseConfig config_;
    RowStore rows_;
    QueryTimes times_;
    /// The primary, then each replica. A replica that is switched off stays, to finish its queue.
    std::deque<Server> servers_;
    std::deque<Connection> connections_;
    std::vector<Connection*> idle_;
    std::size_t readsSent_ = 0;
    boost::unordered_flat_map<RowId, int> readsInFlight_;
    boost::unordered_flat_map<RowId, Lagging> lagging_;
    boost::circular_buffer<Inspection::Query> log_{Inspection::kLoggedQueries};
    Time accountedUntil_{};
    double recentlyBusy_ = 0;
    TaskGroup tasks_;
};

}  // namespace cachestorm
