#include "ui/editor/editor_pages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/scenario/limits.h"
#include "core/scenario/reader.h"
#include "ui/editor/settings_editor.h"
#include "ui/forms/parameter_form.h"
#include "ui/look/controls.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

constexpr Range<Duration> kMoments{0s, limits::kDuration};
const auto kName = textParam("name", {Text::tr("Name"), Text::tr("One line.")});
const auto kDescription =
    textParam("description", {Text::tr("Description"), Text::tr("Shown when the scenario opens.")});
const auto kDuration = durationParam("duration", 60s, {1ms, limits::kDuration},
                                     {Text::tr("Duration"), Text::tr("How long the run lasts.")});
const auto kAt = durationParam("at", 0s, kMoments, {Text::tr("At"), Text::tr("From the start of the run.")});
const auto kFrom = durationParam("from", 0s, kMoments, {Text::tr("From"), Text::tr("A multiple of 100 ms.")});
const auto kTo =
    durationParam("to", kNoDefault, kMoments, {Text::tr("To"), Text::tr("A multiple of 100 ms."), Text::tr("the end")});
const auto kMin =
    numberParam("min", kNoDefault, {0, 1e18},
                {Text::tr("At least"), Text::tr("A share is a fraction, such as 0.99."), Text::tr("no bound")});
const auto kMax =
    numberParam("max", kNoDefault, {0, 1e18},
                {Text::tr("At most"), Text::tr("A share is a fraction, such as 0.99."), Text::tr("no bound")});

/// A column of controls that share one copy of a part.
template <class Part>
class Page : public QWidget {
public:
    Page(Part part, Edited<Part> edited) : part_(std::move(part)), edited_(std::move(edited)) { new QVBoxLayout(this); }

    void addTitle(const Schema& schema) {
        layout()->addWidget(makeHeading(translated(schema.label)));
        layout()->addWidget(makeParagraph(translated(schema.help), "muted"));
    }

    void addForm(const Schema& schema, const Values& values, void (*take)(Part&, const Values&)) {
        auto* form = new ParameterForm(schema, values);
        layout()->addWidget(form);
        connect(form, &ParameterForm::edited, this, [this, form, take] {
            take(part_, form->values());
            edited_(part_);
        });
    }

    template <class Take>
    void addChoice(const QString& name, Text label, const QStringList& choices, std::ptrdiff_t chosen,
                   const Take& take) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setAccessibleName(translated(label));
        box->addItems(choices);
        box->setCurrentIndex(static_cast<int>(chosen));
        layout()->addWidget(box);
        connect(box, &QComboBox::activated, this, [this, take](int index) {
            take(part_, static_cast<std::size_t>(index));
            edited_(part_);
        });
    }

    void addPanelChoice(const std::vector<Panel>& panels) {
        QStringList names{translated(Text::tr("All panels"))};
        for (const auto& panel : panels) names << toQString(panel.name);
        addChoice("panel", Text::tr("Panel"), names, part_.panel ? names.lastIndexOf(toQString(*part_.panel)) : 0,
                  [panels](Part& part, std::size_t index) {
                      part.panel = index == 0 ? std::nullopt : std::optional(panels[index - 1].name);
                  });
    }

    void addSettings(Settings Part::* member, const Settings& base, SettingsEditor::Of of) {
        auto* editor = new SettingsEditor(part_.*member, base, of);
        layout()->addWidget(editor);
        connect(editor, &SettingsEditor::edited, this, [this, member](const Settings& settings) {
            part_.*member = settings;
            edited_(part_);
        });
    }

    QWidget* finished() {
        static_cast<QBoxLayout*>(layout())->addStretch();
        return this;
    }

private:
    Part part_;
    Edited<Part> edited_;
};

}  // namespace

QWidget* makeGeneralPage(const Scenario& scenario, const Edited<Scenario>& edited) {
    auto* page = new Page(scenario, edited);
    page->addForm({"general", {}, {}, {&kName, &kDescription, &seedParam(), &kDuration}},
                  {{{"name", scenario.name},
                    {"description", scenario.description},
                    {"seed", scenario.seed},
                    {"duration", scenario.duration}}},
                  [](Scenario& part, const Values& values) {
                      part.name = values.find(kName).value_or("");
                      part.description = values.find(kDescription).value_or("");
                      part.seed = values.get(seedParam());
                      part.duration = values.get(kDuration);
                  });
    return page->finished();
}

QWidget* makeSectionPage(const Schema& section, const Values& values, const Edited<Values>& edited) {
    auto* page = new Page(values, edited);
    page->addTitle(section);
    page->addForm(section, values, [](Values& part, const Values& typed) { part = typed; });
    return page->finished();
}

QWidget* makePanelPage(const Scenario& scenario, const Panel& panel, const Edited<Panel>& edited) {
    auto* page = new Page(panel, edited);
    page->addForm({"panel", {}, {}, {&kName}}, {{{"name", panel.name}}},
                  [](Panel& part, const Values& values) { part.name = values.find(kName).value_or(""); });
    page->addSettings(&Panel::settings, scenario.world, SettingsEditor::Of::Panel);
    return page->finished();
}

QWidget* makeEventPage(const Scenario& scenario, const Event& event, const Edited<Event>& edited) {
    auto* page = new Page(event, edited);
    page->addTitle(*event.kind);
    page->addForm({"event", {}, {}, {&kAt}}, {{{"at", event.at}}},
                  [](Event& part, const Values& values) { part.at = values.get(kAt); });
    page->addForm(*event.kind, event.values, [](Event& part, const Values& values) { part.values = values; });
    if (event.kind->scope != EventScope::World) page->addPanelChoice(scenario.panels);
    if (event.kind->scope == EventScope::Settings) {
        const auto panel = std::ranges::find(scenario.panels, event.panel, &Panel::name);
        page->addSettings(&Event::change,
                          event.panel ? scenario.settingsOf(*panel, event.at) : scenario.worldAt(event.at),
                          event.panel ? SettingsEditor::Of::ChangeToPanel : SettingsEditor::Of::ChangeToWorld);
    }
    return page->finished();
}

QWidget* makeExpectationPage(const Scenario& scenario, const Expectation& expectation,
                             const Edited<Expectation>& edited) {
    auto* page = new Page(expectation, edited);
    page->addPanelChoice(scenario.panels);
    QStringList metrics;
    for (const auto* metric : allMetrics()) metrics << translated(metric->label);
    page->addChoice("metric", Text::tr("Metric"), metrics,
                    std::ranges::find(allMetrics(), expectation.metric) - allMetrics().begin(),
                    [](Expectation& part, std::size_t index) { part.metric = allMetrics()[index]; });
    Values values{{{"from", expectation.from}}};
    if (expectation.to) values.given["to"] = *expectation.to;
    if (expectation.min) values.given["min"] = *expectation.min;
    if (expectation.max) values.given["max"] = *expectation.max;
    page->addForm({"expect", {}, {}, {&kFrom, &kTo, &kMin, &kMax}}, values, [](Expectation& part, const Values& typed) {
        part = {part.panel, part.metric, typed.get(kFrom), typed.find(kTo), typed.find(kMin), typed.find(kMax)};
    });
    return page->finished();
}

}  // namespace cachestorm::ui
