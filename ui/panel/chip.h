#pragma once

#include <QAbstractButton>

namespace cachestorm::ui {

/// A switch. While it is on, its right end opens its parameters; so do a right click and the Down key at any time.
/// It only shows the state that it is given: a click asks for the change.
class Chip : public QAbstractButton {
    Q_OBJECT

public:
    enum class Parameters { Without, With };

    Chip(const QColor& color, Parameters parameters);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void parametersWanted();

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Empty while there is none.
    [[nodiscard]] QRect handle() const;

    QColor color_;
    Parameters parameters_;
};

}  // namespace cachestorm::ui
