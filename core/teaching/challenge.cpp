#include "core/teaching/challenge.h"

#include "core/scenario/built_in.h"
#include "core/scenario/names.h"
#include "core/scenario/reader.h"
#include "core/scenario/toml_file.h"
#include "core/service/defense_kind.h"

namespace cachestorm {
namespace {

struct Catalogue {
    std::map<std::string_view, std::int64_t> prices;
    std::vector<Challenge> challenges;
};

const Catalogue& catalogue() {
    static const Catalogue kCatalogue = [] {
        const auto points = countParam("points", kNoDefault, {0, 1000}, {});
        const std::string source = "challenges";
        const toml::table toml = parseToml(textNamed(builtInPractice(), source), source);
        const auto root = Field(source, toml, source).fields(Keys{"prices", "challenge"});
        Catalogue read;
        for (const auto& [key, price] : root.at("prices").fields(keysOf(allDefenses())))
            read.prices[key] = price.as(points);
        for (const auto& table : itemsOf(root, "challenge", SIZE_MAX)) {
            const auto fields = table.fields(Keys{"scenario", "hint", "budget"});
            const std::string name = required(fields, "scenario", table).text();
            Scenario scenario = parseScenario(textNamed(builtInScenarios(), name), name);
            read.challenges.push_back({name, scenario.name, std::exchange(scenario.description, {}),
                                       textOf(fields, "hint"), required(fields, "budget", table).as(points), scenario});
        }
        return read;
    }();
    return kCatalogue;
}

}  // namespace

const std::vector<Challenge>& builtInChallenges() {
    return catalogue().challenges;
}

std::int64_t priceOf(std::string_view defense, const Values& values) {
    const auto listed = catalogue().prices.find(defense);
    const std::int64_t price = listed == catalogue().prices.end() ? 1 : listed->second;
    const Parameter* count = findByKey(findByKey(allDefenses(), defense)->parameters, "count");
    if (count == nullptr) return price;
    const auto usual = std::get<std::int64_t>(count->fallback.value());
    return (price * std::get<std::int64_t>(values.valueOf(*count).value()) + usual - 1) / usual;
}

std::int64_t priceOf(const Settings& defenses) {
    std::int64_t sum = 0;
    for (const auto& [key, values] : defenses.defenses) sum += values ? priceOf(key, *values) : 0;
    return sum;
}

Scenario Challenge::with(const Settings& defenses) const {
    Scenario scenario = solved;
    scenario.panels.at(0).settings = {{}, defenses.defenses};
    return scenario;
}

Challenge::Result Challenge::judge(const Settings& defenses, const std::stop_token& stop) const {
    return {runScenario(with(defenses), {.stop = stop}).verdicts, priceOf(defenses) <= budget};
}

}  // namespace cachestorm
