#pragma once

#include <QWidget>

#include "core/scenario/scenario.h"

namespace cachestorm::ui {

/// Forms for the parts of a scenario. Each reports the whole part after every change.
template <class Part>
using Edited = std::function<void(const Part&)>;

/// Only the name, the description, the seed and the duration change.
QWidget* makeGeneralPage(const Scenario& scenario, const Edited<Scenario>& edited);
QWidget* makeSectionPage(const Schema& section, const Values& values, const Edited<Values>& edited);
QWidget* makePanelPage(const Scenario& scenario, const Panel& panel, const Edited<Panel>& edited);
QWidget* makeEventPage(const Scenario& scenario, const Event& event, const Edited<Event>& edited);
QWidget* makeExpectationPage(const Scenario& scenario, const Expectation& expectation,
                             const Edited<Expectation>& edited);

}  // namespace cachestorm::ui
