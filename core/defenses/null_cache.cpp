#include "core/scenario/limits.h"
#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kTtl = durationParam(
    "ttl", 30s, {1ms, limits::kDuration},
    {Text::tr("Marker TTL"), Text::tr("How long a marker lives. It always expires physically, and gets no jitter.")});
const auto kClearOnCreate =
    flagParam("clear_on_create", true,
              {Text::tr("Clear on create"), Text::tr("Without this, a new row is denied until its marker expires.")});

class NullCache final : public Defense {
public:
    explicit NullCache(const DefenseContext& context)
        : ttl_(context.values.get(kTtl)), clearOnCreate_(context.values.get(kClearOnCreate)) {}

    void amend(Setup& setup) override { setup.servesMarkers = true; }

    [[nodiscard]] Position position() const override { return Position::Store; }
    void shape(Fill& fill) override {
        if (fill.row.exists) return;
        fill.store = true;
        if (!fill.exact) fill.life = ttl_;
    }

    Task<> write(Write& write, Next next) override {
        if (write.change == RowChange::Create && clearOnCreate_) write.action = OnWrite::Delete;
        return next(write);
    }

private:
    Duration ttl_;
    bool clearOnCreate_;
};

}  // namespace

const DefenseKind& nullCache() {
    static const DefenseKind kKind{{"null_cache",
                                    Text::tr("Null cache"),
                                    Text::tr("Caches a marker for a missing row, so that asking again is a hit."),
                                    {&kTtl, &kClearOnCreate}},
                                   Threat::Penetration,
                                   Text::tr("It helps only when ids repeat. Fresh ids fill Redis with markers."),
                                   "if row is missing: row = marker; ttl = marker_ttl",
                                   createDefense<NullCache>};
    return kKind;
}

}  // namespace cachestorm::defenses
