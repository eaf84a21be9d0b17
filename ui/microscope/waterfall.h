#pragma once

#include <QTreeWidget>

#include "core/service/tracer.h"
#include "ui/session/session.h"

namespace cachestorm::ui {

/// A request's steps in each panel, as bars on one scale of time.
class Waterfall : public QTreeWidget {
    Q_OBJECT

public:
    explicit Waterfall(const Session& session);

    /// One for each panel. The first step in `panel` becomes the current one.
    void display(std::vector<Journey> journeys, std::size_t panel = 0);
    void stepBy(int direction);

Q_SIGNALS:
    /// No line for a panel's heading, or a step of the client's.
    void stepChosen(const cachestorm::Journey& journey, std::optional<std::size_t> line);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const Session& session_;
    std::vector<Journey> journeys_;
    Duration longest_{};
};

}  // namespace cachestorm::ui
