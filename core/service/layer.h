#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>

#include "core/cache/cache.h"
#include "core/database/row_store.h"
#include "core/service/tracer.h"
#include "core/workload/arrival.h"

namespace cachestorm {

class Pipeline;
/// Work in flight holds the pipeline it began with, and so finishes under its old settings.
using PipelineRef = boost::intrusive_ptr<Pipeline>;

/// Packed into one word by hand. As separate fields, it was stored in pieces and loaded whole at each layer, which
/// stalls a processor.
class Answer {
public:
    /// `Lost`: nothing is sent, and the client times out.
    enum class Kind : std::uint8_t { Found, NotFound, Degraded, Rejected, Failed, Lost };

    explicit Answer(Kind kind, bool expired = false, Version version = 0)
        : word_(static_cast<std::uint64_t>(kind) | (expired ? kExpired : 0) | std::uint64_t{version} << 32U) {}
    Answer() : Answer(Kind::Failed) {}

    static Answer from(const Row& row) { return Answer(row.exists ? Kind::Found : Kind::NotFound, false, row.version); }
    static Answer notFound() { return Answer(Kind::NotFound); }
    static Answer degraded() { return Answer(Kind::Degraded); }
    static Answer rejected() { return Answer(Kind::Rejected); }
    static Answer failed() { return Answer(Kind::Failed); }
    static Answer lost() { return Answer(Kind::Lost); }

    [[nodiscard]] bool is(Kind kind) const { return static_cast<Kind>(word_) == kind; }
    /// It says what the row is, or that there is none.
    [[nodiscard]] bool definite() const { return static_cast<Kind>(word_) <= Kind::NotFound; }
    /// It came from an entry past its logical expiry.
    [[nodiscard]] bool expired() const { return (word_ & kExpired) != 0; }
    [[nodiscard]] Version version() const { return static_cast<Version>(word_ >> 32U); }

private:
    static constexpr std::uint64_t kExpired = 0x100;

    std::uint64_t word_;
};

/// One attempt on its way through an instance.
struct Read {
    Pipeline* pipeline = nullptr;
    Arrival request;
    std::uint32_t instance = 0;
    /// If not 0, the fill counts only while Redis still holds this token.
    std::uint32_t fillToken = 0;
    /// The reply to its latest GET. After an error the attempt goes on without the cache.
    CacheReply cached = {};

    [[nodiscard]] RowId id() const { return request.id; }
    [[nodiscard]] bool cacheUp() const { return !cached.error(); }
    /// For a tracer: the attempt begins something, at this line of the layer's pseudocode.
    void note(Doing doing, const Layer* layer, std::size_t line = 0) const {
        if (request.traced != 0) [[unlikely]]
            noteTraced(doing, layer, line);
    }
    [[gnu::cold]] void noteTraced(Doing doing, const Layer* layer, std::size_t line) const;
};

/// A change that has committed, on its way to the caches.
struct Write {
    Pipeline* pipeline;
    RowId id;
    RowChange change;
    Row row;
    std::uint32_t instance;
    OnWrite action;
};

/// The rest of the path.
class Next {
public:
    explicit Next(Layer* const* rest) : rest_(rest) {}

    Task<Answer> operator()(Read& read) const;
    Task<> operator()(Write& write) const;

private:
    Layer* const* rest_;
};

/// One step of the read or write path. It answers, or passes the work on and may act on the result.
class Layer {
public:
    virtual ~Layer() = default;

    virtual Task<Answer> read(Read& read, Next next) { return next(read); }
    virtual Task<> write(Write& write, Next next) { return next(write); }
};

[[gnu::always_inline]] inline Task<Answer> Next::operator()(Read& read) const {
    read.note(Doing::Defense, *rest_);
    return (*rest_)->read(read, Next(rest_ + 1));
}

inline Task<> Next::operator()(Write& write) const {
    return (*rest_)->write(write, Next(rest_ + 1));
}

}  // namespace cachestorm
