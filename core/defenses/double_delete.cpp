#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kDelay = durationParam(
    "delay", 500ms, {1ms, 1h},
    {Text::tr("Delay"), Text::tr("The time from the commit to the second delete. It must outlast the slowest load.")});

class DoubleDelete final : public Defense {
public:
    explicit DoubleDelete(const DefenseContext& context) : ports_(context.ports), delay_(context.values.get(kDelay)) {}

    Task<> write(Write& write, Next next) override {
        if (write.change != RowChange::Create || write.action == OnWrite::Delete)
            ports_.background.spawn(deleteLater(ports_, write.id, delay_));
        return next(write);
    }

private:
    static Task<> deleteLater(Ports& ports, RowId id, Duration delay) {
        co_await ports.clock.sleep(delay);
        const CacheCommand command{CacheCommand::Verb::Delete, {id}};
        co_await ports.cache.call(command);
        co_return {};
    }

    Ports& ports_;
    Duration delay_;
};

}  // namespace

const DefenseKind& doubleDelete() {
    static const DefenseKind kKind{
        {"double_delete",
         Text::tr("Double delete"),
         Text::tr("A write deletes the entry again a little later, in case a slow load has put the old row back."),
         {&kDelay}},
        Threat::Inconsistency,
        Text::tr("Up to twice the misses for each write. Reads are stale until the second delete, and a slower load "
                 "still wins."),
        "on write: DEL key; after delay, DEL key",
        createDefense<DoubleDelete>};
    return kKind;
}

}  // namespace cachestorm::defenses
