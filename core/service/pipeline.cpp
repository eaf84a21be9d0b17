#include "core/service/pipeline.h"

#include <boost/range/adaptor/reversed.hpp>

#include "core/service/cache_aside.h"

namespace cachestorm {

Pipeline::Pipeline(Ports& ports, const Settings& settings, const Pipeline* previous) : ports_(ports), setup_(settings) {
    // From the database outwards, so that a default that derives from its capacity counts the replicas.
    for (const auto* kind : boost::adaptors::reverse(allDefenses())) {
        if (const auto* values = settings.defense(kind->key))
            defenses_.emplace_back(adopt(*kind, *values, previous)).defense->amend(setup_);
    }
    std::ranges::reverse(defenses_);
    layOut();
}

Pipeline::Active Pipeline::adopt(const DefenseKind& kind, const Values& values, const Pipeline* previous) {
    if (previous != nullptr) {
        const auto old = std::ranges::find(previous->defenses_, &kind, &Active::kind);
        if (old != previous->defenses_.end() && old->values == values) return {&kind, values, old->defense, false};
    }
    return {&kind, values, kind.create({ports_, setup_, values}), true};
}

void Pipeline::layOut() {
    const auto add = [&](Position position, Layer* thenBuiltIn) {
        forEachDefense([&](Defense& defense) {
            if (defense.position() == position) readPath_.push_back(&defense);
        });
        if (thenBuiltIn != nullptr) readPath_.push_back(thenBuiltIn);
    };
    add(Position::Local, &cache_aside::get());
    readStart_ = readPath_.size() == 1 ? 1 : 0;
    add(Position::Lookup, &cache_aside::serveHit());
    add(Position::Miss, nullptr);
    loadStart_ = readPath_.size();
    add(Position::Load, &cache_aside::fill());
    add(Position::Query, &cache_aside::query());

    forEachDefense([&](Defense& defense) {
        if (defense.position() == Position::Door) door_.push_back(&defense);
        writePath_.push_back(&defense);
    });
    writePath_.push_back(&cache_aside::applyWrite());
}

std::vector<Pipeline::Block> Pipeline::listing() const {
    std::vector<Block> blocks;
    const auto add = [&](std::initializer_list<Position> positions, const Layer* builtIn, std::string_view code) {
        for (const auto position : positions) {
            for (const auto& active : defenses_) {
                if (active.defense->position() == position)
                    blocks.push_back({active.defense.get(), active.kind->label, active.kind->pseudocode});
            }
        }
        blocks.push_back({builtIn, {}, code});
    };
    using enum Position;
    add({Door}, nullptr, "wait for a free worker");
    add({Local}, &cache_aside::get(), "entry = GET key");
    add({Lookup}, &cache_aside::serveHit(), "if entry: return entry.value");
    add({Miss}, nullptr, "\n# load(key)");
    add({Load, Query}, &cache_aside::query(), "connection = pool.acquire()\nrow = SELECT * FROM items WHERE id = ?");
    add({Store}, &cache_aside::fill(), "if row: SET key row PX ttl\nreturn row");
    return blocks;
}

void Read::noteTraced(Doing doing, const Layer* layer, std::size_t line) const {
    pipeline->note(request, doing, layer, line);
}

std::vector<Inspection::DefenseState> Pipeline::defenseStates() const {
    std::vector<Inspection::DefenseState> states;
    for (const auto& active : defenses_) {
        if (auto state = active.defense->state()) states.push_back({active.kind->label, std::move(*state)});
    }
    return states;
}

void Pipeline::takeOver(const Pipeline* previous) {
    ports_.current = this;
    if (previous != nullptr) {
        for (const auto& old : previous->defenses_) {
            if (!std::ranges::contains(defenses_, old.defense, &Active::defense)) old.defense->stop();
        }
    }
    for (const auto& active : defenses_) {
        if (active.isNew) active.defense->start(*this);
    }
}

Task<> Pipeline::write(RowId id, RowChange change, Row row, std::uint32_t instance) {
    const PipelineRef keep(this);
    Write write{this, id, change, row, instance, change == RowChange::Create ? OnWrite::Nothing : setup_.cache.onWrite};
    co_return co_await Next(writePath_.data())(write);
}

Fill Pipeline::plan(Row row, std::optional<Duration> exactLife) {
    Fill fill{row, row.exists, exactLife.value_or(setup_.cache.ttl), exactLife.has_value()};
    forEachDefense([&](Defense& defense) { defense.shape(fill); });
    return fill;
}

Entry Pipeline::entryFor(const Fill& fill, Time storedAt, Duration loadTime) {
    return {{fill.logical ? storedAt + fill.life : kNever, fill.row.exists ? fill.row.version : 0, loadTime},
            fill.backstop.value_or(fill.logical ? kNever : fill.life)};
}

void Pipeline::plant(RowId id, const Fill& fill, Time storedAt) {
    if (!fill.store) return;
    const auto entry = entryFor(fill, storedAt, ports_.database.usualTime(id));
    ports_.cache.plant({id}, entry.value, entry.ttl == kNever ? kNever : storedAt + entry.ttl);
}

}  // namespace cachestorm
