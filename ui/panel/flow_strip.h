#pragma once

#include <QWidget>

#include "ui/session/session.h"

namespace cachestorm::ui {

/// Clients, app, Redis and SQLite, each with its figure of the last second. The dots between them follow the rates.
class FlowStrip : public QWidget {
    Q_OBJECT

public:
    FlowStrip(const Session& session, std::size_t panel);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Stage {
        QString name;
        QString figure;
        bool inTrouble = false;
        /// Requests a second that reach it.
        double inflow = 0;

        bool operator==(const Stage&) const = default;
    };
    static constexpr int kStages = 4;

    void follow();
    [[nodiscard]] static std::array<Stage, kStages> stagesOf(const Frame& second);
    [[nodiscard]] QRect box(int stage) const;
    /// The gap before a stage.
    [[nodiscard]] QRect lane(int stage) const;
    void drawStage(QPainter& painter, int stage) const;
    void drawDots(QPainter& painter, int stage) const;

    const History& history() const { return session_.player().history(panel_); }

    const Session& session_;
    std::size_t panel_;
    std::array<Stage, kStages> stages_;
    std::optional<std::uint64_t> revision_;
};

}  // namespace cachestorm::ui
