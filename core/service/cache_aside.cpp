#include "core/service/cache_aside.h"

#include "core/service/pipeline.h"

namespace cachestorm::cache_aside {
namespace {

using Verb = CacheCommand::Verb;

/// Stores the row as the write policy says, or deletes its entry if the policy stores nothing.
CacheCommand storing(Pipeline& pipeline, RowId id, const Fill& fill, Duration loadTime) {
    if (!fill.store) return {Verb::Delete, {id}};
    const auto entry = Pipeline::entryFor(fill, pipeline.ports().clock.now(), loadTime);
    return {Verb::Set, {id}, entry.value, entry.ttl};
}

class Get final : public Layer {
    Task<Answer> read(Read& read, Next next) override {
        if (read.cacheUp()) read.cached = co_await lookUp(read, read.pipeline->ports().cache);
        co_return co_await next(read);
    }
};

class ServeHit final : public Layer {
    Task<Answer> read(Read& read, Next next) override {
        read.note(Doing::CheckHit, this);
        const bool hit = read.pipeline->isHit(read.cached);
        read.pipeline->ports().recorder.count(hit ? Counter::CacheHits : Counter::CacheMisses);
        if (hit) return read.pipeline->answerOf(read.cached.value);
        return next(read);
    }
};

class FillCache final : public Layer {
    Task<Answer> read(Read& read, Next next) override {
        Ports& ports = read.pipeline->ports();
        const Time started = ports.clock.now();
        const Answer answer = co_await next(read);
        if (!answer.definite() || !read.cacheUp()) co_return answer;

        const Fill fill = read.pipeline->plan({answer.version(), answer.is(Answer::Kind::Found)});
        // An old entry of a row that is gone must not be served for ever.
        if (!fill.store && !read.cached.ok()) co_return answer;
        CacheCommand command = storing(*read.pipeline, read.id(), fill, ports.clock.now() - started);
        if (fill.store && read.fillToken != 0) {
            command.verb = Verb::SetIfTokenValid;
            command.token = read.fillToken;
        }
        read.note(Doing::Set, this);
        co_await ports.cache.call(command);
        co_return answer;
    }
};

class Query final : public Layer {
    Task<Answer> read(Read& read, Next /*next*/) override {
        Ports& ports = read.pipeline->ports();
        read.note(Doing::Queue, this);
        Time* connectedAt = read.request.traced != 0
                                ? &ports.tracer->note(read.request.traced, Doing::Query, this, 1, kNever)
                                : nullptr;
        const auto row = co_await ports.database.query(read.id(), read.pipeline->setup().database.timeout, connectedAt);
        co_return row ? Answer::from(*row) : Answer::failed();
    }
};

class ApplyWrite final : public Layer {
    Task<> write(Write& write, Next /*next*/) override {
        if (write.action == OnWrite::Nothing) co_return {};
        Ports& ports = write.pipeline->ports();
        CacheCommand command{Verb::Delete, {write.id}};
        if (write.action == OnWrite::Update) {
            command =
                storing(*write.pipeline, write.id, write.pipeline->plan(write.row), ports.database.usualTime(write.id));
        }
        co_await ports.cache.call(command);
        co_return {};
    }
};

template <class Step>
Layer& the() {
    static Step step;
    return step;
}

}  // namespace

Layer& get() {
    return the<Get>();
}

Layer& serveHit() {
    return the<ServeHit>();
}

Layer& fill() {
    return the<FillCache>();
}

Layer& query() {
    return the<Query>();
}

Layer& applyWrite() {
    return the<ApplyWrite>();
}

}  // namespace cachestorm::cache_aside
