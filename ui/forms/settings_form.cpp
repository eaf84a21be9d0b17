#include "ui/forms/settings_form.h"

#include <QBoxLayout>

#include "core/scenario/config.h"
#include "core/scenario/reader.h"
#include "core/whatif/headroom.h"
#include "ui/forms/parameter_form.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

QString SettingsForm::whyLocked(const Session& session, std::string_view path) {
    if (session.player().live() && path == "cache.latency")
        return tr("In live mode, a round trip is whatever Redis takes.");
    return session.scenario().world.recorded && isReplacedByTrace(path) ? tr("The trace decides this.") : QString();
}

SettingsForm::SettingsForm(Session& session, std::optional<std::size_t> panel) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* summary = makeParagraph({}, "muted");
    column->addWidget(summary);
    const auto summarise = [&session, panel, summary] {
        summary->setText(translated(describeHeadroom(Config(session.settings(panel)))));
    };
    summarise();
    connect(&session, &Session::changed, this, summarise);

    // Traffic and the database come first: they are what people change.
    auto sections = allSections();
    std::ranges::stable_partition(
        sections, [](const Section* section) { return section->key == "traffic" || section->key == "database"; });
    for (const auto* section : sections) {
        if (panel && !section->perPanel) continue;
        // A trace is chosen in the scenario's editor.
        Schema shown = *section;
        std::erase_if(shown.parameters, [](const Parameter* parameter) { return parameter->key.starts_with("trace"); });
        auto* form = new ParameterForm(shown, session.settings(panel).section(section->key), Sliders::With);
        column->addSpacing(em(0.4));
        column->addWidget(makeHeading(translated(section->label)));
        column->addWidget(form);
        connect(&session, &Session::changed, form,
                [&session, panel, section, form] { form->display(session.settings(panel).section(section->key)); });
        const auto lock = [&session, form, shown] {
            for (const auto* parameter : shown.parameters)
                form->lock(parameter->key, whyLocked(session, fmt::format("{}.{}", shown.key, parameter->key)));
        };
        lock();
        connect(&session, &Session::changed, form, lock);
        connect(form, &ParameterForm::edited, this, [&session, panel, section, form](const Parameter& parameter) {
            Settings change;
            change.sections[std::string(section->key)].given.emplace(parameter.key,
                                                                     form->values().valueOf(parameter).value());
            session.change(panel, change);
        });
    }
    if (!panel) {
        column->addSpacing(em(0.4));
        column->addWidget(makeHeading(tr("Randomness")));
        column->addWidget(makeSeedForm(session));
    }
    column->addStretch();
}

QWidget* SettingsForm::makeSeedForm(Session& session) {
    const auto current = [&session] { return Values{{{"seed", session.scenario().seed}}}; };
    auto* form = new ParameterForm({"run", {}, {}, {&seedParam()}}, current(), Sliders::With);
    connect(&session, &Session::changed, form, [form, current] { form->display(current()); });
    connect(form, &ParameterForm::edited, this, [&session, form] { session.setSeed(form->values().get(seedParam())); });
    return form;
}

}  // namespace cachestorm::ui
