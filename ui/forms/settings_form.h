#pragma once

#include <QWidget>

#include "ui/session/session.h"

namespace cachestorm::ui {

/// Traffic and capacity: every section for the world, or those in which one panel may differ.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm(Session& session, std::optional<std::size_t> panel);

private:
    /// Empty for a key that can be changed.
    static QString whyLocked(const Session& session, std::string_view path);
    QWidget* makeSeedForm(Session& session);
};

}  // namespace cachestorm::ui
