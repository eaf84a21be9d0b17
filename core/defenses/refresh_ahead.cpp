#include <boost/unordered/unordered_flat_set.hpp>

#include "core/scenario/limits.h"
#include "core/service/pipeline.h"

namespace cachestorm::defenses {
namespace {

const auto kHot =
    numberParam("hot", 50, {0.001, limits::kRate},
                {.label = Text::tr("Hot from"),
                 .help = Text::tr("A key is hot if Redis answered reads of it at this rate since the last check."),
                 .unit = Text::tr("per second")});
const auto kEvery = durationParam("every", 1s, {kInterval, 1h},
                                  {Text::tr("Check every"), Text::tr("How often it looks for hot keys.")});
const auto kAhead = durationParam(
    "ahead", 2s, {1ms, limits::kDuration},
    {Text::tr("Renew ahead"),
     Text::tr(
         "A hot key with less life than this is reloaded. It must exceed the time between checks plus the rebuild.")});
const auto kKeys = idsParam("keys", {Text::tr("Keys"), Text::tr("Renew these keys, and look for no others."),
                                     Text::tr("those found to be hot")});

class RefreshAhead final : public Defense {
public:
    explicit RefreshAhead(const DefenseContext& context)
        : ports_(context.ports),
          hot_(context.values.get(kHot)),
          every_(context.values.get(kEvery)),
          ahead_(context.values.get(kAhead)),
          listed_(context.values.find(kKeys).value_or(std::vector<RowId>())),
          checkedAt_(context.ports.clock.now()) {}

    [[nodiscard]] Position position() const override { return listed_.empty() ? Position::Lookup : Position::None; }

    Task<Answer> read(Read& read, Next next) override {
        if (read.cached.ok()) ++reads_[read.id()];
        return next(read);
    }

    void endInterval(Pipeline& pipeline) override {
        const Duration elapsed = ports_.clock.now() - checkedAt_;
        if (elapsed < every_) return;
        checkedAt_ += elapsed;
        std::vector<RowId> keys = listed_;
        for (const auto& [id, reads] : reads_) {
            if (reads >= hot_ * toSeconds(elapsed)) keys.push_back(id);
        }
        reads_.clear();
        // A hash map's order differs between library versions.
        std::ranges::sort(keys);
        watched_ = keys.size();
        for (const RowId id : keys) {
            if (renewing_.insert(id).second) ports_.background.spawn(renew(PipelineRef(&pipeline), id));
        }
    }

    void restart() override { reads_.clear(); }

    [[nodiscard]] std::optional<Message> state() const override {
        return Message(Text::tr("Keys kept warm: {0}."), watched_);
    }

private:
    Task<> renew(PipelineRef pipeline, RowId id) {
        Read read = pipeline->backgroundRead(id);
        read.cached = co_await ports_.cache.get({id});
        const bool due = !read.cached.ok() || read.cached.deadline() < ports_.clock.now() + ahead_;
        if (due && read.cacheUp()) co_await pipeline->load(read);
        renewing_.erase(id);
        co_return {};
    }

    Ports& ports_;
    double hot_;
    Duration every_;
    Duration ahead_;
    std::vector<RowId> listed_;
    Time checkedAt_;
    std::size_t watched_ = 0;
    boost::unordered_flat_map<RowId, double> reads_;
    boost::unordered_flat_set<RowId> renewing_;
};

}  // namespace

const DefenseKind& refreshAhead() {
    static const DefenseKind kKind{
        {"refresh_ahead",
         Text::tr("Refresh ahead"),
         Text::tr("A background job finds the hot keys, and reloads them before they expire."),
         {&kHot, &kEvery, &kAhead, &kKeys}},
        Threat::Breakdown,
        Text::tr("Queries that nobody asked for. A key that turns hot just before it expires is found too late."),
        "every check, for key in hot_keys():\n    if PTTL key < ahead: reload(key)",
        createDefense<RefreshAhead>};
    return kKind;
}

}  // namespace cachestorm::defenses
