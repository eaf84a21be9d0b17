#pragma once

#include <QWidget>

#include "ui/session/session.h"

namespace cachestorm::ui {

/// Inside one panel: when its keys will expire, which are hot, and what its defenses hold.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(const Session& session, std::size_t panel);

    /// Far enough for the longest TTL of any panel, with its jitter.
    [[nodiscard]] static Duration horizonFor(const Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    [[nodiscard]] const Inspection& inspectionOf(std::size_t panel) const {
        return session_.player().history(panel).inspection();
    }
    [[nodiscard]] QString notesOn(const Inspection& inspection) const;
    void drawHistogram(QPainter& painter, const QRect& area) const;
    void drawHotKeys(QPainter& painter, const QRect& area) const;

    const Session& session_;
    std::size_t panel_;
    std::size_t inspectionsSeen_ = 0;
    int notesHeight_ = 0;
};

}  // namespace cachestorm::ui
