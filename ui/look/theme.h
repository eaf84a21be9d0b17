#pragma once

#include <QColor>
#include <QFont>

class QPainter;
class QRectF;

namespace cachestorm::ui {

enum class Scheme { Light, Dark };

struct Theme {
    QColor window;
    QColor card;
    QColor inset;
    QColor border;
    QColor grid;
    QColor text;
    QColor muted;
    QColor good;
    QColor warning;
    QColor danger;
    /// For text on a fill of a panel's colour.
    QColor onAccent;
    std::array<QColor, 6> panels;

    [[nodiscard]] QColor panel(int index) const { return panels.at(static_cast<std::size_t>(index) % panels.size()); }
    /// A wash of the colour over a card, as an opaque colour.
    [[nodiscard]] QColor tint(const QColor& color, float strength = 0.12F) const;
};

/// The application's.
[[nodiscard]] const Theme& theme();
void applyTheme(Scheme scheme);

/// The height of the application's font, or a multiple of it: the unit of every size in the window.
[[nodiscard]] int em(double count = 1);
[[nodiscard]] QFont scaledFont(double scale, bool bold = false);
[[nodiscard]] QFont fixedFont(double scale);
[[nodiscard]] QColor translucent(QColor color, float alpha);
void drawBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline);

}  // namespace cachestorm::ui
