#include "ui/panel/defense_switch.h"

#include "core/scenario/value_text.h"
#include "ui/forms/parameter_form.h"
#include "ui/look/dialogs.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

DefenseSwitch::DefenseSwitch(Session& session, std::size_t panel, const DefenseKind& kind)
    : Chip(theme().panel(session.colorIndex(panel)), Parameters::With), session_(session), panel_(panel), kind_(kind) {
    setObjectName(toQString(kind.key));
    setText(translated(kind.label));
    setAccessibleDescription(translated(kind.help));
    follow();
    connect(&session, &Session::changed, this, &DefenseSwitch::follow);
    connect(this, &Chip::parametersWanted, this, &DefenseSwitch::openParameters);
    connect(this, &Chip::clicked, this, [this] {
        session_.switchDefense(panel_, kind_.key,
                               on() ? std::nullopt : std::optional(session_.parameters(panel_, kind_.key)));
    });
}

void DefenseSwitch::follow() {
    setChecked(on());
    QStringList lines{translated(kind_.label), translated(kind_.help), tr("Cost: %1").arg(translated(kind_.cost))};
    for (const auto& [key, value] : session_.parameters(panel_, kind_.key).given) {
        const Parameter& parameter = *findByKey(kind_.parameters, key);
        lines << translated(parameter.label) + " = " + QString::fromStdString(displayValue(parameter, value));
    }
    lines << tr("Click to switch; right-click for its parameters.");
    setToolTip(plainTip(lines.join('\n')));
}

void DefenseSwitch::openParameters() {
    auto* sheet = new Popover(this);
    sheet->add(makeHeading(translated(kind_.label)));
    sheet->add(makeParagraph(translated(kind_.help)));
    auto* code = makeLabel(toQString(kind_.pseudocode), "code");
    code->setFont(fixedFont(0.85));
    sheet->add(code);
    sheet->add(makeParagraph(tr("Cost: %1").arg(translated(kind_.cost)), "muted"));
    if (!kind_.parameters.empty()) {
        auto* form = new ParameterForm(kind_, session_.parameters(panel_, kind_.key));
        auto* defaults = makeButton(tr("Use the defaults"), "defaults");
        sheet->add(form);
        sheet->add(defaults);
        // Whoever changes a parameter wants to see its effect, so that switches the defense on.
        connect(form, &ParameterForm::edited, this,
                [this, form] { session_.switchDefense(panel_, kind_.key, form->values()); });
        connect(defaults, &QPushButton::clicked, this, [this, form] {
            form->display({});
            session_.switchDefense(panel_, kind_.key, Values());
        });
    }
    sheet->popUp();
}

}  // namespace cachestorm::ui
