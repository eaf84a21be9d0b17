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

struct Answer {
    /// `Lost`: nothing is sent, and the client times out.
    enum class Kind : std::uint8_t { Found, NotFound, Degraded, Rejected, Failed, Lost };

    Kind kind = Kind::Failed;
    /// It came from an entry past its logical expiry.
    bool expired = false;
    Version version = 0;

    static Answer from(const Row& row) { return {row.exists ? Kind::Found : Kind::NotFound, false, row.version}; }
    static Answer notFound() { return {Kind::NotFound}; }
    static Answer degraded() { return {Kind::Degraded}; }
    static Answer rejected() { return {Kind::Rejected}; }
    static Answer failed() { return {Kind::Failed}; }
    static Answer lost() { return {Kind::Lost}; }

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    /// It says what the row is, or that there is none.
    [[nodiscard]] bool definite() const { return kind <= Kind::NotFound; }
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
    void noteTraced(Doing doing, const Layer* layer, std::size_t line) const;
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

inline Task<Answer> Next::operator()(Read& read) const {
    read.note(Doing::Defense, *rest_);
    return (*rest_)->read(read, Next(rest_ + 1));
}

inline Task<> Next::operator()(Write& write) const {
    return (*rest_)->write(write, Next(rest_ + 1));
}

}  // namespace cachestorm
