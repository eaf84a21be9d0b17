#pragma once

#include "ui/forms/field_editor.h"

namespace cachestorm::ui {

/// A form for any section, defense or event, made from its description.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    ParameterForm(const Schema& schema, const Values& values, Sliders sliders = Sliders::Without);

    [[nodiscard]] const Values& values() const { return values_; }
    void display(const Values& values);
    /// Disables a field, and says why on hover. An empty reason frees it.
    void lock(std::string_view key, const QString& reason);
    /// Takes over what has been typed. False if any of it is invalid.
    bool commit();

Q_SIGNALS:
    void edited(const cachestorm::Parameter& parameter);

private:
    std::vector<std::pair<const Parameter*, FieldEditor*>> editors_;
    Values values_;
};

}  // namespace cachestorm::ui
