#include "ui/forms/settings_form.h"

#include <QBoxLayout>

#include "core/scenario/config.h"
#include "ui/forms/parameter_form.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

SettingsForm::SettingsForm(Session& session, std::optional<std::size_t> panel) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* summary = makeParagraph({}, "muted");
    column->addWidget(summary);
    const auto summarise = [&session, panel, summary] {
        const Config config(session.settings(panel));
        summary->setText(tr("Users send %1, and the database can serve %2.")
                             .arg(rateText(config.traffic.rate), rateText(config.database.capacity())));
    };
    summarise();
    connect(&session, &Session::changed, this, summarise);

    // Traffic and the database come first: they are what people change.
    auto sections = allSections();
    std::stable_partition(sections.begin(), sections.end(), [](const Section* section) {
        return section->key == "traffic" || section->key == "database";
    });
    for (const auto* section : sections) {
        if (panel && !section->perPanel) continue;
        auto* form = new ParameterForm(*section, session.settings(panel).section(section->key), Sliders::With);
        column->addSpacing(em(0.4));
        column->addWidget(makeHeading(translated(section->label)));
        column->addWidget(form);
        connect(&session, &Session::changed, form,
                [&session, panel, section, form] { form->display(session.settings(panel).section(section->key)); });
        if (section->key == "cache") {
            const auto followMode = [&session, form] {
                form->lock("latency", session.player().live()
                                          ? tr("In live mode, a round trip is whatever Redis takes.")
                                          : QString());
            };
            followMode();
            connect(&session, &Session::modeChanged, form, followMode);
        }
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
    static const auto kSeed = countParam(
        "seed", 1, {0, INT64_MAX},
        {.label = Text::tr("Seed"), .help = Text::tr("The same seed always gives the same run."), .fixed = true});
    const auto current = [&session] { return Values{{{"seed", session.scenario().seed}}}; };
    auto* form = new ParameterForm({"run", {}, {}, {&kSeed}}, current(), Sliders::With);
    connect(&session, &Session::changed, form, [form, current] { form->display(current()); });
    connect(form, &ParameterForm::edited, this, [&session, form] { session.setSeed(form->values().get(kSeed)); });
    return form;
}

}  // namespace cachestorm::ui
