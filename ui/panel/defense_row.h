#pragma once

#include <QWidget>

#include "ui/panel/defense_switch.h"

namespace cachestorm::ui {

/// The switches against one threat: as many as fit, and the rest behind a button. Those that are on get a place first.
class DefenseRow : public QWidget {
    Q_OBJECT

public:
    DefenseRow(Session& session, std::size_t panel, Threat threat);

    [[nodiscard]] QSize sizeHint() const override;

    /// Every defense there is, on one sheet.
    static void openCatalogue(Session& session, std::size_t panel, QWidget* anchor, std::optional<Threat> only);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();
    [[nodiscard]] std::vector<DefenseSwitch*> choose(int room) const;

    Threat threat_;
    std::vector<DefenseSwitch*> switches_;
    std::vector<DefenseSwitch*> shown_;
    Chip* more_;
};

}  // namespace cachestorm::ui
