#include "ui/editor/settings_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

#include "core/scenario/config.h"
#include "core/service/defense_kind.h"
#include "ui/forms/parameter_form.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

SettingsEditor::SettingsEditor(Settings settings, Settings base, Of of)
    : settings_(std::move(settings)), base_(std::move(base)), of_(of) {
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(makeHeading(tr("Defenses")));
    if (of != Of::Panel)
        layout()->addWidget(makeParagraph(tr("A half-filled box leaves the defense as it is."), "muted"));
    for (const auto* kind : allDefenses()) addDefense(*kind);
    for (const auto* section : allSections()) {
        if (section->perPanel || of == Of::ChangeToWorld) addSection(*section);
    }
}

void SettingsEditor::addDefense(const Schema& kind) {
    const std::string key(kind.key);
    const Values* values = settings_.defense(key);
    auto* box = new QCheckBox(translated(kind.label));
    auto* form = new ParameterForm(kind, values != nullptr ? *values : Values());
    box->setObjectName(toQString(key));
    box->setToolTip(plainTip(translated(kind.help)));
    box->setTristate(of_ != Of::Panel);
    const auto unsaid = of_ == Of::Panel ? Qt::Unchecked : Qt::PartiallyChecked;
    box->setCheckState(values != nullptr ? Qt::Checked : settings_.defenses.contains(key) ? Qt::Unchecked : unsaid);
    form->setContentsMargins(em(2), 0, 0, 0);
    layout()->addWidget(box);
    layout()->addWidget(form);
    form->setHidden(values == nullptr);
    const auto take = [this, key, box, form, unsaid] {
        const bool on = box->checkState() == Qt::Checked;
        form->setVisible(on);
        settings_.defenses[key] = on ? std::optional(form->values()) : std::nullopt;
        if (box->checkState() == unsaid) settings_.defenses.erase(key);
        Q_EMIT edited(settings_);
    };
    connect(box, &QCheckBox::clicked, this, take);
    connect(form, &ParameterForm::edited, this, take);
}

void SettingsEditor::addSection(const Schema& section) {
    Schema editable = section;
    if (of_ != Of::Panel)
        std::erase_if(editable.parameters, [](const Parameter* parameter) { return parameter->fixed; });
    if (editable.parameters.empty()) return;
    const std::string key(section.key);
    const auto inForce = [this, key] {
        Settings merged = base_;
        merged.apply(settings_);
        return merged.section(key);
    };
    auto* form = new ParameterForm(editable, inForce());
    layout()->addWidget(makeHeading(translated(section.label)));
    layout()->addWidget(form);
    connect(form, &ParameterForm::edited, this, [this, key, form, inForce](const Parameter& parameter) {
        auto& given = settings_.sections[key].given;
        given.erase(std::string(parameter.key));
        // An emptied field goes back to what holds anyway.
        if (form->values().given.contains(parameter.key))
            given.emplace(parameter.key, form->values().valueOf(parameter).value());
        form->display(inForce());
        Q_EMIT edited(settings_);
    });
}

}  // namespace cachestorm::ui
