#include <list>

#include "core/defenses/parts/per_instance.h"
#include "core/scenario/limits.h"
#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kSize = countParam("size", 1000, {1, limits::kRows},
                              {.label = Text::tr("Size"),
                               .help = Text::tr("Rows kept. The least recently used one makes room."),
                               .unit = Text::tr("per instance")});
const auto kTtl = durationParam("ttl", kNoDefault, {1ms, limits::kDuration},
                                {Text::tr("TTL"), Text::tr("How long a copy lives, and so how stale it can get."),
                                 Text::tr("a quarter of the Redis TTL")});
const auto kJitter = shareParam(
    "jitter", 0.2, {Text::tr("Jitter"), Text::tr("Each copy lives longer by a random part of this share of the TTL.")});

class Copies {
public:
    explicit Copies(std::size_t size) : size_(size) {}

    std::optional<Version> find(RowId id, Time now) {
        const auto found = byId_.find(id);
        if (found == byId_.end()) return std::nullopt;
        if (now > found->second->expiresAt) {
            erase(id);
            return std::nullopt;
        }
        byUse_.splice(byUse_.begin(), byUse_, found->second);
        return found->second->version;
    }

    void put(RowId id, Version version, Time expiresAt) {
        auto place = byUse_.end();
        if (const auto found = byId_.find(id); found != byId_.end()) {
            place = found->second;
        } else {
            if (byUse_.size() < size_) {
                byUse_.emplace_back();
            } else {
                byId_.erase(byUse_.back().id);
            }
            place = byId_[id] = std::prev(byUse_.end());
        }
        *place = {id, version, expiresAt};
        byUse_.splice(byUse_.begin(), byUse_, place);
    }

    void erase(RowId id) {
        const auto found = byId_.find(id);
        if (found == byId_.end()) return;
        byUse_.erase(found->second);
        byId_.erase(found);
    }

    void clear() {
        byUse_.clear();
        byId_.clear();
    }

private:
    struct Copy {
        RowId id;
        Version version;
        Time expiresAt;
    };

    std::size_t size_;
    std::list<Copy> byUse_;
    boost::unordered_flat_map<RowId, std::list<Copy>::iterator> byId_;
};

class LocalCache final : public Defense {
public:
    explicit LocalCache(const DefenseContext& context)
        : ports_(context.ports),
          ttl_(context.values.find(kTtl).value_or(context.config.cache.ttl / 4)),
          jitter_(context.values.get(kJitter)),
          random_(context.ports.seed, "local cache"),
          copies_(static_cast<std::size_t>(context.values.get(kSize))) {}

    [[nodiscard]] Position position() const override { return Position::Local; }

    Task<Answer> read(Read& read, Next next) override {
        const auto version = copies_[read.instance].find(read.id(), ports_.clock.now());
        if (!version) return fetch(read, next);
        ports_.recorder.count(Counter::CacheHits);
        ports_.recorder.count(Counter::LocalHits);
        return Answer::from({*version, true});
    }

    Task<> write(Write& write, Next next) override {
        if (write.action == OnWrite::Nothing) co_return co_await next(write);
        const bool update = write.action == OnWrite::Update && write.row.exists;
        copies_[write.instance].erase(write.id);
        co_await next(write);
        // Again, as a GET that was already under way may have brought the old row back.
        copies_[write.instance].erase(write.id);
        if (update) keep(write.instance, write.id, write.row.version);
        co_return {};
    }

    void restart() override { copies_.forEach(std::mem_fn(&Copies::clear)); }

    void forget(RowId id) override {
        copies_.forEach([id](Copies& copies) { copies.erase(id); });
    }

private:
    Task<Answer> fetch(Read& read, Next next) {
        const Answer answer = co_await next(read);
        // A copy of an expired value would outlive the refresh that is about to replace it.
        if (answer.is(Answer::Kind::Found) && !answer.expired()) keep(read.instance, read.id(), answer.version());
        co_return answer;
    }

    void keep(std::uint32_t instance, RowId id, Version version) {
        copies_[instance].put(id, version, ports_.clock.now() + scaled(ttl_, 1 + jitter_ * random_.uniform()));
    }

    Ports& ports_;
    Duration ttl_;
    double jitter_;
    Random random_;
    PerInstance<Copies> copies_;
};

}  // namespace

const DefenseKind& localCache() {
    static const DefenseKind kKind{
        {"local_cache",
         Text::tr("Local cache"),
         Text::tr("Each instance keeps its most used rows in memory, and serves them even while Redis is gone. It "
                  "starts empty."),
         {&kSize, &kTtl, &kJitter}},
        Threat::Avalanche,
        Text::tr("Memory in every instance, and stale copies: a write clears only its own instance's."),
        "if local.has(id): return local[id]\nlocal[id] = read_through_redis(id)",
        createDefense<LocalCache>};
    return kKind;
}

}  // namespace cachestorm::defenses
