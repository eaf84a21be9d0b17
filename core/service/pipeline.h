#pragma once

#include <boost/smart_ptr/intrusive_ref_counter.hpp>

#include "core/metrics/inspection.h"
#include "core/service/defense.h"

namespace cachestorm {

/// What goes into Redis for one row.
struct Entry {
    CacheValue value;
    /// `kNever` for none.
    Duration ttl;
};

/// A panel's read and write paths under one set of settings. A switch makes a new pipeline.
class Pipeline : public boost::intrusive_ref_counter<Pipeline, boost::thread_unsafe_counter> {
public:
    /// Takes over each defense of `previous` whose parameters are unchanged, with its state.
    Pipeline(Ports& ports, const Settings& settings, const Pipeline* previous);

    [[nodiscard]] Ports& ports() const { return ports_; }
    [[nodiscard]] const Setup& setup() const { return setup_; }

    /// A layer's part of the read path's pseudocode. The first without a layer is the wait for a worker.
    struct Block {
        const Layer* layer;
        Text defense;
        std::string_view code;
    };
    [[nodiscard]] std::vector<Block> listing() const;
    /// For a tracer: the attempt begins something.
    void note(const Arrival& request, Doing doing, const Layer* layer = nullptr, std::size_t line = 0) const {
        if (request.traced != 0) [[unlikely]]
            ports_.tracer->note(request.traced, doing, layer, line, ports_.clock.now());
    }

    [[nodiscard]] bool admits(const Arrival& request) const {
        for (Defense* guard : door_) {
            note(request, Doing::Defense, guard);
            if (!guard->admits(request)) return false;
        }
        return true;
    }
    /// Then the worker makes the GET itself, which spares each request a coroutine, and `read` goes on from there.
    [[nodiscard]] bool beginsWithGet() const { return readStart_ > 0; }
    Task<Answer> read(Read& read) const { return Next(&readPath_[readStart_])(read); }
    /// The end of the read path: query and fill, whatever the cache holds.
    Task<Answer> load(Read& read) const { return Next(&readPath_[loadStart_])(read); }
    /// For a load that no user asked for.
    Read backgroundRead(RowId id) { return {this, {.id = id}, static_cast<std::uint32_t>(id % setup_.app.instances)}; }
    /// Applies a committed change to the caches.
    Task<> write(RowId id, RowChange change, Row row, std::uint32_t instance);

    /// The answer that a GET's reply holds, if these settings let it be served.
    [[nodiscard]] std::optional<Answer> answerIn(const CacheReply& reply) const {
        return isHit(reply) ? std::optional(answerOf(reply.value)) : std::nullopt;
    }
    /// The same in two steps, for the path of every read: an optional is stored in pieces and loaded whole.
    [[nodiscard]] bool isHit(const CacheReply& reply) const {
        const Answer answer = answerOf(reply.value);
        return reply.ok() && (answer.is(Answer::Kind::Found) || setup_.servesMarkers) &&
               (!answer.expired() || setup_.servesExpired);
    }
    [[nodiscard]] Answer answerOf(const CacheValue& value) const {
        const auto kind = value.content == 0 ? Answer::Kind::NotFound : Answer::Kind::Found;
        return Answer{kind, ports_.clock.now() > value.freshUntil, value.content};
    }

    /// The write policy. With `exactLife`, the entry gets that life instead of the TTL.
    Fill plan(Row row, std::optional<Duration> exactLife = {});
    /// Stores the row as a batch job would have at `storedAt`, at no cost.
    void plant(RowId id, const Fill& fill, Time storedAt);
    static Entry entryFor(const Fill& fill, Time storedAt, Duration loadTime);

    /// Starts the defenses that this pipeline did not take over, and stops those that it left behind.
    void takeOver(const Pipeline* previous);
    [[nodiscard]] std::vector<Inspection::DefenseState> defenseStates() const;

    template <class Visit>
    void forEachDefense(Visit visit) {
        for (const auto& active : defenses_) visit(*active.defense);
    }

private:
    struct Active {
        const DefenseKind* kind;
        Values values;
        std::shared_ptr<Defense> defense;
        bool isNew;
    };

    Active adopt(const DefenseKind& kind, const Values& values, const Pipeline* previous);
    void layOut();

    Ports& ports_;
    Setup setup_;
    std::vector<Active> defenses_;
    std::vector<Defense*> door_;
    std::vector<Layer*> readPath_;
    std::size_t readStart_ = 0;
    std::size_t loadStart_ = 0;
    std::vector<Layer*> writePath_;
};

}  // namespace cachestorm
