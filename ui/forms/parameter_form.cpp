#include "ui/forms/parameter_form.h"

#include <QGridLayout>

#include "core/scenario/value_text.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

ParameterForm::ParameterForm(const Schema& schema, const Values& values, Sliders sliders) {
    setObjectName(toQString(schema.key));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(em(0.3));
    grid->setColumnMinimumWidth(0, em(8.5));
    grid->setColumnStretch(1, 1);
    for (const auto* parameter : schema.parameters) {
        auto* label = makeLabel(translated(parameter->label));
        auto* editor = new FieldEditor(*parameter, sliders);
        auto* complaint = makeParagraph({}, "danger");
        QString tip = translated(parameter->help);
        if (parameter->min != parameter->max && parameter->type != ValueType::Flag)
            tip += '\n' + tr("From %1 to %2.")
                              .arg(toQString(displayValue(*parameter, parameter->min)),
                                   toQString(displayValue(*parameter, parameter->max)));
        if (!parameter->unit.empty()) tip += '\n' + tr("Unit: %1.").arg(translated(parameter->unit));
        if (!parameter->unset.empty()) tip += '\n' + tr("If empty: %1.").arg(translated(parameter->unset));
        if (parameter->fixed) tip += '\n' + tr("Changing it replays the run from the start.");
        label->setToolTip(plainTip(tip));
        editor->setToolTip(plainTip(tip));
        complaint->setObjectName("complaint");
        complaint->hide();

        const int row = grid->rowCount();
        grid->addWidget(label, row, 0);
        grid->addWidget(editor, row, 1);
        grid->addWidget(complaint, row + 1, 0, 1, 2);
        editors_.emplace_back(parameter, editor);

        connect(editor, &FieldEditor::complained, complaint, [complaint](const QString& problem) {
            complaint->setText(problem);
            complaint->setVisible(!problem.isEmpty());
        });
        connect(editor, &FieldEditor::edited, this, [this, parameter, editor](const std::optional<Value>& value) {
            const bool same = (value ? value : parameter->fallback) == values_.valueOf(*parameter);
            if (!same) values_.given.erase(std::string(parameter->key));
            if (!same && value) values_.given.emplace(parameter->key, *value);
            editor->display(values_.valueOf(*parameter));
            if (!same) Q_EMIT edited(*parameter);
        });
    }
    display(values);
}

void ParameterForm::display(const Values& values) {
    values_ = values;
    for (const auto& [parameter, editor] : editors_) editor->display(values_.valueOf(*parameter));
}

void ParameterForm::lock(std::string_view key, const QString& reason) {
    for (const auto& [parameter, editor] : editors_) {
        if (parameter->key != key || editor->isEnabled() == reason.isEmpty()) continue;
        editor->setEnabled(reason.isEmpty());
        editor->setToolTip(plainTip(reason.isEmpty() ? translated(parameter->help) : reason));
    }
}

bool ParameterForm::commit() {
    return std::ranges::all_of(editors_, [](const auto& entry) { return entry.second->commit(); });
}

}  // namespace cachestorm::ui
