#pragma once

#include <QWidget>

#include "core/scenario/scenario.h"

namespace cachestorm::ui {

/// A panel's own defenses and settings, or what a `set` event changes.
class SettingsEditor : public QWidget {
    Q_OBJECT

public:
    enum class Of { Panel, ChangeToPanel, ChangeToWorld };

    /// `base` is what holds where `settings` says nothing.
    SettingsEditor(Settings settings, Settings base, Of of);

Q_SIGNALS:
    void edited(const cachestorm::Settings& settings);

private:
    void addDefense(const Schema& kind);
    void addSection(const Schema& section);

    Settings settings_;
    Settings base_;
    Of of_;
};

}  // namespace cachestorm::ui
