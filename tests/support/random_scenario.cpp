#include "tests/support/random_scenario.h"

#include <cmath>

#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/runtime/random.h"
#include "core/service/defense.h"

namespace cachestorm::testing {
namespace {

/// Few rows, workers and connections, so that requests collide and every limit is reached.
constexpr std::int64_t kLargestCount = 60;
constexpr double kLargestNumber = 300;

/// These multiply the work.
bool multipliesWork(const Parameter& parameter) {
    return parameter.key == "factor" || parameter.key == "retries";
}

/// With their defaults, a run would be too large to make hundreds of.
bool setsSize(const Parameter& parameter) {
    return parameter.key == "keys" || parameter.key == "rate" || parameter.key == "for";
}

class Generator {
public:
    explicit Generator(std::uint64_t seed) : random_(seed, "random scenario") {}

    Scenario scenario() {
        scenario_.seed = random_.bits();
        scenario_.duration = 1s + moment(2s);
        for (const auto* section : allSections()) addSection(scenario_.world, *section, Moment::Start);
        scenario_.world.sections["traffic"].given["rate"] = std::round(kLargestNumber * random_.uniform());
        for (auto count = 1 + random_.below(3); count > 0; --count)
            scenario_.panels.push_back({fmt::format("Panel {}", count), settings(Moment::Start, Reach::OnePanel)});
        for (auto count = random_.below(12); count > 0; --count) scenario_.addEvent(event());
        scenario_.expectations.push_back({scenario_.panels.back().name, pick(allMetrics()), 0s, 1s, 0, 1});
        return scenario_;
    }

private:
    enum class Moment { Start, MidRun };
    enum class Reach { AllPanels, OnePanel };

    template <class Item>
    const Item& pick(const std::vector<Item>& items) {
        return items[random_.below(static_cast<std::uint32_t>(items.size()))];
    }

    /// Often on an interval's edge, where the order of things due together matters.
    Time moment(Time latest) {
        const Time time = scaled(latest, random_.uniform());
        return random_.chance(0.5) ? time / kInterval * kInterval : time;
    }

    /// Each order of magnitude is as likely as the next, and the lowest value allowed comes often.
    double magnitude(double min, double smallestUsual, double max) {
        if (random_.chance(0.05)) return min;
        const double low = std::max(min, smallestUsual);
        const double high = std::max(low, max);
        return std::clamp(low * std::pow(high / low, random_.uniform()), low, high);
    }

    std::int64_t count(const Parameter& parameter) {
        const auto most =
            std::min(std::get<std::int64_t>(parameter.max), multipliesWork(parameter) ? 4 : kLargestCount);
        return std::llround(
            magnitude(static_cast<double>(std::get<std::int64_t>(parameter.min)), 1, static_cast<double>(most)));
    }

    double number(const Parameter& parameter) {
        const double most = std::min(std::get<double>(parameter.max), multipliesWork(parameter) ? 4 : kLargestNumber);
        return magnitude(std::get<double>(parameter.min), most / 30, most);
    }

    double share(const Parameter& parameter) {
        return std::clamp(random_.uniform() * 1.2 - 0.1, std::get<double>(parameter.min),
                          std::get<double>(parameter.max));
    }

    Duration duration(const Parameter& parameter) {
        const auto min = std::get<Duration>(parameter.min);
        const auto drawn = fromSeconds(magnitude(toSeconds(min), 0.002, toSeconds(kLongestGenerated)));
        return std::max(min, random_.chance(0.5) ? drawn / 1ms * Duration(1ms) : drawn);
    }

    Value value(const Parameter& parameter) {
        switch (parameter.type) {
            case ValueType::Flag: return random_.chance(0.5);
            case ValueType::Count: return count(parameter);
            case ValueType::Number: return number(parameter);
            case ValueType::Share: return share(parameter);
            case ValueType::Duration: return duration(parameter);
            case ValueType::Word: return std::string(pick(parameter.choices).word);
            case ValueType::Ids:
            case ValueType::Text: break;
        }
        std::vector<RowId> ids(random_.below(4));
        for (auto& id : ids) id = count(parameter);
        return ids;
    }

    Values values(const Schema& schema, Moment moment = Moment::Start) {
        Values values;
        for (const auto* parameter : schema.parameters) {
            if (parameter->type == ValueType::Text) continue;
            if (parameter->fixed && moment == Moment::MidRun) continue;
            const bool needed = parameter->required() || (parameter->fallback && setsSize(*parameter));
            if (needed || random_.chance(0.4)) values.given.emplace(parameter->key, value(*parameter));
        }
        return values;
    }

    void addSection(Settings& settings, const Section& section, Moment moment) {
        auto drawn = values(section, moment);
        if (!drawn.given.empty()) settings.sections.emplace(section.key, std::move(drawn));
    }

    Settings settings(Moment moment, Reach reach) {
        Settings settings;
        for (const auto* section : allSections()) {
            if ((section->perPanel || reach == Reach::AllPanels) && random_.chance(0.3))
                addSection(settings, *section, moment);
        }
        const double density = 0.6 * random_.uniform();
        for (const auto* kind : allDefenses()) {
            if (!random_.chance(density)) continue;
            const bool off = moment == Moment::MidRun && random_.chance(0.5);
            settings.defenses.emplace(kind->key, off ? std::nullopt : std::optional(values(*kind)));
        }
        return settings;
    }

    Event event() {
        Event event;
        event.at = moment(scenario_.duration);
        event.kind = random_.chance(0.2) ? &events::set() : pick(allEvents());
        event.values = values(*event.kind);
        if (event.kind->scope != EventScope::World && random_.chance(0.5)) event.panel = pick(scenario_.panels).name;
        if (event.kind->scope == EventScope::Settings)
            event.change = settings(Moment::MidRun, event.panel ? Reach::OnePanel : Reach::AllPanels);
        return event;
    }

    Random random_;
    Scenario scenario_;
};

}  // namespace

Scenario randomScenario(std::uint64_t seed) {
    return Generator(seed).scenario();
}

void forEachSettings(Scenario& scenario, const std::function<void(Settings&)>& visit) {
    visit(scenario.world);
    for (auto& panel : scenario.panels) visit(panel.settings);
    for (auto& event : scenario.events) visit(event.change);
}

}  // namespace cachestorm::testing
