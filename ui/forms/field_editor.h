#pragma once

#include <QWidget>

#include "core/scenario/parameter.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSlider;

namespace cachestorm::ui {

enum class Sliders { Without, With };

/// The control for one parameter. Typed values are read exactly as a file's are.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    FieldEditor(const Parameter& parameter, Sliders sliders);
    ~FieldEditor() override;

    /// Leaves text that is being typed alone.
    void display(const std::optional<Value>& value);
    /// Takes over what has been typed. False if that is not a valid value.
    bool commit();

Q_SIGNALS:
    /// Nothing stands for the default.
    void edited(const std::optional<cachestorm::Value>& value);
    /// Empty once the value is valid again.
    void complained(const QString& problem);

private:
    QWidget* makeCheckBox();
    QWidget* makeComboBox();
    QWidget* makeLineEdit();
    QWidget* makeSlider();
    void complain(const QString& problem);

    const Parameter& parameter_;
    std::vector<Value> stops_;
    QCheckBox* checkBox_ = nullptr;
    QComboBox* comboBox_ = nullptr;
    QLineEdit* lineEdit_ = nullptr;
    QSlider* slider_ = nullptr;
};

}  // namespace cachestorm::ui
