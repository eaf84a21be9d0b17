#include "ui/editor/scenario_editor.h"

#include <QLabel>
#include <QLayout>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/scenario/reader.h"
#include "core/scenario/writer.h"
#include "core/whatif/headroom.h"
#include "ui/charts/marks.h"
#include "ui/editor/editor_pages.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"
#include "ui/save_file.h"
#include "ui/session/patient_reading.h"

namespace cachestorm::ui {
namespace {

/// Events are kept in order of time, so one that is added or moved must be found again.
std::size_t placeOf(const Event& event, const Scenario& scenario) {
    const auto found = std::ranges::find_last_if(
        scenario.events, [&](const Event& other) { return other.at == event.at && other.kind == event.kind; });
    return static_cast<std::size_t>(found.begin() - scenario.events.begin());
}

}  // namespace

ScenarioEditor::ScenarioEditor(Session& session, const Files& files, Entry first, QWidget* parent)
    : Dialog(tr("Edit the scenario"), parent),
      session_(session),
      source_(toPath(files.path())),
      current_(first),
      list_(new QListWidget),
      page_(makeScrolling(new QWidget)),
      headroom_(makeParagraph({}, "muted")),
      complaint_(makeParagraph({}, "danger")) {
    list_->setAccessibleName(tr("Parts of the scenario"));
    list_->setFixedWidth(em(21));
    list_->setSpacing(em(0.12));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    complaint_->setObjectName("refusal");
    auto* both = makeRow();
    both->layout()->addWidget(list_);
    both->layout()->addWidget(page_);
    add(both, 1);
    add(complaint_);
    add(headroom_);
    addButtons();
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) { select(entries_.at(row)); });
    resize(QSize(em(66), em(50)).boundedTo(parent->size() * 0.95));
    session.player().setPlaying(false);
    select(first);
}

bool ScenarioEditor::change(const std::function<void(Document&)>& edit) {
    QString problem;
    const bool accepted = session_.edit([&](Document& document) {
        try {
            edit(document);
            // The reader knows every rule, and opens a trace.
            document.replace(readPatiently(
                parentWidget(), [edited = document.replayable(0s), source = source_](const std::stop_token& stop) {
                    return parseScenario(toToml(edited), source, {}, edited.world.recorded, stop);
                }));
        } catch (const InputError& error) {
            // Its line is in a text that the user has never seen.
            const InputError plain = error.place().source == source_ ? error.at({}) : error;
            problem = tr("Not applied: %1").arg(translated(plain));
            throw InputError(plain);
        }
    });
    complaint_->setText(problem);
    list();
    return accepted;
}

bool ScenarioEditor::changeScenario(const std::function<void(Scenario&)>& edit) {
    return change([&](Document& document) {
        Scenario scenario = document.scenario();
        edit(scenario);
        document.replace(std::move(scenario));
    });
}

void ScenarioEditor::addButtons() {
    auto* additions = new QMenu(this);
    additions->addAction(tr("Panel"), this, [this] {
        session_.addPanel();
        select({Part::Panel, session_.panelCount() - 1});
    });
    additions->addAction(tr("Expectation"), this, [this] {
        const Expectation goal{{}, findByKey(allMetrics(), "success_rate"), {}, {}, 0.99, {}};
        if (changeScenario([&](Scenario& scenario) { scenario.expectations.push_back(goal); }))
            select({Part::Expectation, session_.scenario().expectations.size() - 1});
    });
    additions->addSeparator();
    for (const auto* kind : allEvents()) {
        additions->addAction(translated(kind->label), this, [this, kind] {
            const Event event{session_.player().now(), kind, {}, {}, {}};
            if (changeScenario([&](Scenario& scenario) { scenario.addEvent(event); }))
                select({Part::Event, placeOf(event, session_.scenario())});
        });
    }
    addButton(tr("Add") + " ▾", "add", [] {})->setMenu(additions);
    remove_ = addButton(tr("Remove"), "remove", [this] { removeCurrent(); });
}

void ScenarioEditor::removeCurrent() {
    const std::size_t index = current_.index;
    if (current_.part == Part::Panel) session_.removePanel(index);
    if (current_.part == Part::Event) change([&](Document& document) { document.replaceEvent(index, std::nullopt); });
    if (current_.part == Part::Expectation)
        changeScenario([&](Scenario& scenario) {
            scenario.expectations.erase(scenario.expectations.begin() + static_cast<std::ptrdiff_t>(index));
        });
    select({Part::General, 0});
}

void ScenarioEditor::list() {
    const QSignalBlocker quiet(list_);
    const Scenario& scenario = session_.scenario();
    entries_.clear();
    QStringList texts;
    const auto add = [&](Part part, const QString& text) {
        entries_.push_back({part, !entries_.empty() && entries_.back().part == part ? entries_.back().index + 1 : 0});
        texts << text;
    };
    add(Part::General, tr("Name, seed and duration"));
    for (const auto* section : allSections()) add(Part::Section, translated(section->label));
    for (std::size_t panel = 0; panel < scenario.panels.size(); ++panel)
        add(Part::Panel, tr("Panel: %1").arg(session_.panelName(panel)));
    for (const auto& mark : marksOf(scenario))
        add(Part::Event,
            clockText(mark.at, 1) + "  " + (mark.label.isEmpty() ? translated(events::set().label) : mark.label));
    for (const auto& goal : scenario.expectations)
        add(Part::Expectation, tr("Expect: %1").arg(translated(goal.metric->label)) +
                                   (goal.panel ? " · " + session_.shown(*goal.panel) : QString()));
    // In place, as a click on an item may be what is being handled.
    while (list_->count() > texts.size()) delete list_->takeItem(list_->count() - 1);
    list_->addItems(texts.mid(list_->count()));
    for (int row = 0; row < texts.size(); ++row) list_->item(row)->setText(texts[row]);
    list_->setCurrentRow(static_cast<int>(std::ranges::find(entries_, current_) - entries_.begin()));
    headroom_->setText(translated(describeHeadroom(Config(
        current_.part == Part::Panel ? scenario.settingsOf(scenario.panels.at(current_.index)) : scenario.world))));
    remove_->setEnabled(current_.part > Part::Panel || (current_.part == Part::Panel && scenario.panels.size() > 1));
}

void ScenarioEditor::select(Entry entry) {
    // What is being typed belongs to the page that is about to go.
    const QSignalBlocker quiet(list_);
    list_->setFocus();
    delete page_->takeWidget();
    current_ = entry;
    complaint_->clear();
    QWidget* page = makePage();
    page->setObjectName("content");
    page_->setWidget(page);
    list();
}

QWidget* ScenarioEditor::makePage() {
    const Scenario& scenario = session_.scenario();
    const std::size_t index = current_.index;
    switch (current_.part) {
        case Part::General:
            return makeGeneralPage(
                scenario, [this](const Scenario& edited) { changeScenario([&](Scenario& whole) { whole = edited; }); });
        case Part::Section: {
            const Section& section = *allSections().at(index);
            return makeSectionPage(
                section, scenario.world.section(section.key), [this, &section](const Values& values) {
                    changeScenario([&](Scenario& whole) { whole.world.sections[std::string(section.key)] = values; });
                });
        }
        case Part::Panel:
            return makePanelPage(scenario, scenario.panels.at(index), [this, index](const Panel& panel) {
                change([&](Document& document) {
                    document.renamePanel(index, panel.name);
                    Scenario whole = document.scenario();
                    whole.panels[index].settings = panel.settings;
                    document.replace(std::move(whole));
                });
            });
        case Part::Event:
            return makeEventPage(scenario, scenario.events.at(index), [this](const Event& event) {
                const bool moves = event.at != session_.scenario().events.at(current_.index).at;
                if (change([&](Document& document) { document.replaceEvent(current_.index, event); }) && moves)
                    current_.index = placeOf(event, session_.scenario());
                list();
            });
        case Part::Expectation: break;
    }
    return makeExpectationPage(scenario, scenario.expectations.at(index), [this, index](const Expectation& goal) {
        changeScenario([&](Scenario& whole) { whole.expectations[index] = goal; });
    });
}

}  // namespace cachestorm::ui
