#include "ui/window/scenario_menu.h"

#include <QCoreApplication>
#include <QMenu>

#include "core/scenario/built_in.h"
#include "core/scenario/reader.h"
#include "core/service/defense_kind.h"
#include "ui/look/words.h"
#include "ui/window/files.h"

namespace cachestorm::ui {

namespace {

/// A scenario about one defense is named after it.
const DefenseKind* defenseShownBy(std::string_view scenario) {
    for (const auto* kind : allDefenses()) {
        if (toQString(scenario).replace('-', '_').startsWith(toQString(kind->key) + '_')) return kind;
    }
    return nullptr;
}

}  // namespace

void addBuiltInScenarios(QMenu& scenarios, Files& files) {
    const auto add = [&](QMenu& menu, const BuiltInFile& builtIn) {
        const Scenario scenario = parseScenario(builtIn.text, std::string(builtIn.name));
        auto* action = menu.addAction(withoutMnemonic(QCoreApplication::translate("Scenarios", scenario.name.c_str())),
                                      &files, [&files, name = builtIn.name] {
                                          if (files.mayDiscard()) files.openBuiltIn(name);
                                      });
        action->setObjectName(toQString(builtIn.name));
    };
    for (const auto& builtIn : builtInScenarios()) {
        if (builtIn.name == kDefaultScenario) add(scenarios, builtIn);
    }
    scenarios.addSeparator();
    for (const auto& builtIn : builtInScenarios()) {
        // A challenge's file holds its solution.
        if (builtIn.name != kDefaultScenario && !builtIn.name.starts_with("challenge-") &&
            defenseShownBy(builtIn.name) == nullptr)
            add(scenarios, builtIn);
    }
    scenarios.addSeparator();
    QMenu& byDefense = *scenarios.addMenu(translated(Text::tr("Where each defense wins, and what it costs")));
    for (const auto* kind : allDefenses()) {
        QMenu& menu = *byDefense.addMenu(translated(kind->label));
        for (const bool wins : {true, false}) {
            for (const auto& builtIn : builtInScenarios()) {
                if (defenseShownBy(builtIn.name) == kind && builtIn.name.ends_with("-wins") == wins) add(menu, builtIn);
            }
        }
    }
}

}  // namespace cachestorm::ui
