#include "core/live/live_cache.h"

namespace cachestorm {
namespace {

using Verb = CacheCommand::Verb;

constexpr std::size_t kChoresAtOnce = 200;

}  // namespace

LiveCache::LiveCache(Scheduler& clock, Recorder& recorder, Recorder& mirrorRecorder, EventLoop& loop, Wire wire,
                     RowId rows)
    : clock_(clock),
      recorder_(recorder),
      loop_(loop),
      wire_(std::move(wire)),
      mirror_(rows, mirrorRecorder, Random(0, "mirror")) {}

void LiveCache::begin() {
    choresHeld_ = false;
    doChores();
}

void LiveCache::loadScripts(Connection& connection) {
    for (const auto& script : Wire::scripts()) {
        connection.send({"SCRIPT", "LOAD", script}, [this, &script](const redisReply* reply) {
            if (reply != nullptr && reply->type == REDIS_REPLY_STRING) wire_.scriptLoaded(script, textOf(*reply));
        });
    }
}

void LiveCache::send(CacheCall& call) {
    call.reply.status = CacheReply::Status::Error;
    call.timesOutAt = clock_.now() + timeout_;
    const Route route = routeFor(call.command.key);
    const bool refused = route.connection == nullptr && route.outage == OutageMode::Refuse;
    clock_.schedule(call, refused ? clock_.now() : call.timesOutAt);
    if (route.connection == nullptr) return;

    const Time expiresAt = call.command.ttl == kNever ? kNever : loop_.now() + call.command.ttl;
    const auto trip = trips_.insert(trips_.end(), {{call.command, expiresAt}, route.connection, &call});
    call.keptAt = &trip->call;
    transmit(trip);
}

bool LiveCache::settle(CacheCall& call) {
    if (call.reply.error()) recorder_.count(Counter::CacheErrors);
    return true;
}

void LiveCache::transmit(Trips::iterator trip) {
    trip->connection->send(wire_.encode(trip->order.command, trip->order.expiresAt, loop_.now()),
                           [this, trip](const redisReply* reply) { receive(trip, reply); });
}

void LiveCache::receive(Trips::iterator trip, const redisReply* reply) {
    // A server that has restarted or been promoted knows no script. EVAL needs none.
    if (reply != nullptr && reply->type == REDIS_REPLY_ERROR && textOf(*reply).starts_with("NOSCRIPT")) {
        wire_.forgetScripts();
        loadScripts(*trip->connection);
        return transmit(trip);
    }
    const Trip done = *trip;
    trips_.erase(trip);
    const CacheReply answer = Wire::decode(done.order.command.verb, reply);
    if (answer.ok()) reflect(done.order);

    if (CacheCall* call = done.call) {
        call->keptAt = nullptr;
        // A run that has fallen behind gets the reply when it really came, so the delay shows in the latency.
        if (const Time arrived = std::max(loop_.now(), clock_.now()); arrived < call->timesOutAt) {
            call->reply = answer;
            call->cancel();
            clock_.schedule(*call, arrived, Scheduler::Lane::CacheReply);
        }
    }
    if (reply != nullptr) review(*reply);
    if (done.isChore) {
        --choresUnderWay_;
        doChores();
    }
}

void LiveCache::reflect(const Order& order) {
    const CacheCommand& command = order.command;
    if (command.verb == Verb::Delete || command.verb == Verb::DeleteIfOwned) {
        mirror_.erase(command.key);
    } else if (command.verb != Verb::Get) {
        if (command.verb == Verb::SetIfTokenValid) mirror_.erase({command.key.id, CacheKey::Kind::FillToken});
        // Finding the old entry dead counts its expiry.
        mirror_.execute({Verb::Get, command.key}, clock_.now());
        mirror_.store(command.key, command.value, order.expiresAt);
    }
}

void LiveCache::plant(CacheKey key, const CacheValue& value, Time expiresAt) {
    chores_.push_back({{Verb::Set, key, value}, expiresAt});
    doChores();
}

void LiveCache::extendTtls(Duration by) {
    mirror_.extendTtls(by, clock_.now());
    std::vector<CacheKey> rows;
    scan([&](CacheKey key, Time deadline) {
        if (key.kind == CacheKey::Kind::Row && deadline != kNever) rows.push_back(key);
    });
    for (const auto key : rows) {
        // The row's version stands in for a token, so an entry that has changed meanwhile is left alone.
        const CacheReply entry = mirror_.execute({Verb::Get, key}, clock_.now());
        chores_.push_back({{Verb::RenewIfOwned, key, entry.value, kNever, entry.value.content}, entry.expiresAt});
    }
    doChores();
}

void LiveCache::doChores() {
    // A refused connection answers at once, and would come back here.
    if (std::exchange(choresHeld_, true)) return;
    while (!chores_.empty() && choresUnderWay_ < kChoresAtOnce) {
        Order order = chores_.front();
        chores_.pop_front();
        Connection* connection = writerFor(order.command.key);
        if (connection == nullptr) continue;
        if (order.expiresAt <= loop_.now()) order.command.verb = Verb::Delete;
        ++choresUnderWay_;
        transmit(trips_.insert(trips_.end(), {order, connection, nullptr, true}));
    }
    choresHeld_ = false;
}

void LiveCache::forget(const std::function<bool(CacheKey)>& doomed) {
    mirror_.removeIf(doomed);
    std::erase_if(chores_, [&](const Order& order) { return doomed(order.command.key); });
}

}  // namespace cachestorm
