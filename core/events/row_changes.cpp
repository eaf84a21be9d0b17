#include "core/engine/system.h"
#include "core/events/event_kind.h"

namespace cachestorm::events {
namespace {

const auto kKey = keyParam(1);

template <RowChange change>
Task<> play(System& system, const Event& event) {
    const RowId id = event.values.get(kKey);
    // The first instance handles it.
    return system.pipeline().write(id, change, system.ports().database.commit(id, change), 0);
}

}  // namespace

const EventKind& updateRow() {
    static const EventKind kKind{
        {"update",
         Text::tr("Update a row"),
         Text::tr("The row gets a new version at once, if it exists. The panel's write path then treats the cache."),
         {&kKey}},
        play<RowChange::Update>};
    return kKind;
}

const EventKind& createRow() {
    static const EventKind kKind{
        {"create",
         Text::tr("Create a row"),
         Text::tr("The row comes into being, unless it exists. Only a Bloom filter and a null cache hear of it."),
         {&kKey}},
        play<RowChange::Create>};
    return kKind;
}

const EventKind& deleteRow() {
    static const EventKind kKind{{"delete",
                                  Text::tr("Delete a row"),
                                  Text::tr("The row is gone at once. The panel's write path then treats the cache."),
                                  {&kKey}},
                                 play<RowChange::Delete>};
    return kKind;
}

}  // namespace cachestorm::events
