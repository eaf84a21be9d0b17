#include "ui/forms/field_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QStyle>
#include <QWheelEvent>

#include "core/scenario/value_text.h"
#include "ui/forms/slider_stops.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

/// Scrolling a form must not change the values that pass under the pointer.
template <class Control>
class WithoutWheel final : public Control {
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

FieldEditor::FieldEditor(const Parameter& parameter, Sliders sliders) : parameter_(parameter) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    QWidget* control = parameter.type == ValueType::Flag   ? makeCheckBox()
                       : parameter.type == ValueType::Word ? makeComboBox()
                                                           : makeLineEdit();
    control->setObjectName(toQString(parameter.key));
    control->setAccessibleName(translated(parameter.label));
    control->setAccessibleDescription(translated(parameter.help));
    setFocusProxy(control);
    if (sliders == Sliders::With && lineEdit_ != nullptr) {
        stops_ = sliderStops(parameter);
        lineEdit_->setFixedWidth(em(5.5));
        if (stops_.empty()) {
            row->addStretch();
        } else {
            row->addWidget(makeSlider());
        }
    }
    row->addWidget(control);
    if (sliders == Sliders::Without && !parameter.unit.empty())
        row->addWidget(makeLabel(translated(parameter.unit), "muted"));
}

FieldEditor::~FieldEditor() {
    // It finishes its editing when it loses the focus, which is after this object has gone.
    if (lineEdit_ != nullptr) lineEdit_->disconnect(this);
}

QWidget* FieldEditor::makeCheckBox() {
    checkBox_ = new QCheckBox;
    connect(checkBox_, &QCheckBox::clicked, this, [this](bool checked) { Q_EMIT edited(checked); });
    return checkBox_;
}

QWidget* FieldEditor::makeComboBox() {
    comboBox_ = new WithoutWheel<QComboBox>;
    comboBox_->setFocusPolicy(Qt::StrongFocus);
    for (const auto& choice : parameter_.choices) comboBox_->addItem(translated(choice.label), toQString(choice.word));
    connect(comboBox_, &QComboBox::activated, this,
            [this] { Q_EMIT edited(comboBox_->currentData().toString().toStdString()); });
    return comboBox_;
}

QWidget* FieldEditor::makeLineEdit() {
    lineEdit_ = new QLineEdit;
    lineEdit_->setMaxLength(2000);
    lineEdit_->setPlaceholderText(parameter_.fallback
                                      ? QString::fromStdString(displayValue(parameter_, *parameter_.fallback))
                                      : translated(parameter_.unset));
    connect(lineEdit_, &QLineEdit::editingFinished, this, &FieldEditor::commit);
    return lineEdit_;
}

QWidget* FieldEditor::makeSlider() {
    slider_ = new WithoutWheel<QSlider>;
    slider_->setOrientation(Qt::Horizontal);
    slider_->setObjectName(toQString(parameter_.key));
    slider_->setAccessibleName(translated(parameter_.label));
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setRange(0, static_cast<int>(stops_.size()) - 1);
    slider_->setPageStep(1);
    // One drag is one change to the run, not dozens.
    slider_->setTracking(false);
    connect(slider_, &QSlider::sliderMoved, this, [this](int stop) {
        lineEdit_->setText(QString::fromStdString(displayValue(parameter_, stops_.at(stop))));
    });
    connect(slider_, &QSlider::valueChanged, this, [this](int stop) {
        lineEdit_->setModified(false);
        Q_EMIT edited(stops_.at(stop));
    });
    return slider_;
}

void FieldEditor::display(const std::optional<Value>& value) {
    if (checkBox_ != nullptr) checkBox_->setChecked(std::get<bool>(value.value()));
    if (comboBox_ != nullptr)
        comboBox_->setCurrentIndex(comboBox_->findData(QString::fromStdString(std::get<std::string>(value.value()))));
    if (lineEdit_ == nullptr || (lineEdit_->isModified() && lineEdit_->hasFocus())) return;
    lineEdit_->setText(value ? QString::fromStdString(displayValue(parameter_, *value)) : QString());
    // A long text shows its start.
    if (!lineEdit_->hasFocus()) lineEdit_->setCursorPosition(0);
    complain({});
    if (slider_ != nullptr && value && !slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(static_cast<int>(std::ranges::lower_bound(stops_, *value) - stops_.begin()));
    }
}

bool FieldEditor::commit() {
    if (lineEdit_ == nullptr || !lineEdit_->isModified()) return true;
    std::optional<Value> value;
    try {
        if (!lineEdit_->text().trimmed().isEmpty()) value = parseValue(parameter_, lineEdit_->text().toStdString(), {});
    } catch (const InputError& error) {
        complain(translated(error));
        return false;
    }
    lineEdit_->setModified(false);
    complain({});
    Q_EMIT edited(value);
    return true;
}

void FieldEditor::complain(const QString& problem) {
    if (problem.isEmpty() && !lineEdit_->property("invalid").toBool()) return;
    lineEdit_->setProperty("invalid", !problem.isEmpty());
    lineEdit_->style()->polish(lineEdit_);
    Q_EMIT complained(problem);
}

}  // namespace cachestorm::ui
