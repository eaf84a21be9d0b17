#include "ui/look/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPainter>
#include <QPalette>
#include <QToolTip>

namespace cachestorm::ui {
namespace {

// The panels' colours stay apart for colour-blind eyes, and from the red and amber that mean trouble.
const Theme kLight{0xF2F4F7, 0xFFFFFF, 0xF2F4F7, 0xD5DAE2,
                   0xE8EBF0, 0x1B2330, 0x5A6678, 0x0B7A53,
                   0x9A6200, 0xC62F28, 0xFFFFFF, {0xC25400, 0x7A4FAE, 0x0070B0, 0x00806A, 0xB03A7C, 0x566274}};
const Theme kDark{0x10141B, 0x1A202A, 0x232B37, 0x364050,
                  0x29313E, 0xE8ECF2, 0x9DA9BA, 0x4CCB98,
                  0xF0C04A, 0xFF7169, 0x10141B, {0xF59A4E, 0xB797F0, 0x56B4E9, 0x3CC9AE, 0xEE8AC0, 0xAEB9C9}};

const Theme* current = &kLight;

QPalette paletteFor(const Theme& colors) {
    QPalette palette(colors.card, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, translucent(colors.muted, 0.6F));
    }
    palette.setColor(QPalette::Base, colors.card);
    palette.setColor(QPalette::ToolTipBase, colors.card);
    palette.setColor(QPalette::AlternateBase, colors.inset);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.panel(2));
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    return palette;
}

QString styleSheetFor(const Theme& colors) {
    QString sheet = R"(
        QMenuBar, #toolbar, #dialog { background: @card; }
        #toolbar { border-bottom: 1px solid @border; }
        #card, #popover { background: @card; border: 1px solid @border; }
        #card { border-radius: 8px; }
        #popover { border-color: @muted; }
        QToolTip { background: @card; color: @text; border: 1px solid @muted; padding: 6px; }
        QLabel[tone="muted"] { color: @muted; }
        QLabel[tone="danger"] { color: @danger; }
        QLabel[tone="good"] { color: @good; }
        QLabel[tone="code"] { background: @inset; border-radius: 4px; padding: 6px; }
        QPushButton { background: @card; border: 1px solid @border; border-radius: 6px; padding: @padYpx @padXpx; }
        QPushButton:hover { background: @inset; }
        QPushButton:checked, QPushButton[tone="primary"] { background: @text; color: @card; border-color: @text; }
        QPushButton[tone="attack"] { background: @wash; color: @danger; border-color: @blush; font-weight: bold; }
        QPushButton[tone="attack"]:hover { background: @blush; }
        QPushButton[tone="quiet"] { border-color: transparent; color: @muted; padding: 1px @padYpx; }
        QPushButton[tone="link"] { border-color: transparent; }
        QPushButton[tone="chosen"] { background: @inset; border: 2px solid @text; }
        QLabel[tone="callout"] { background: @inset; border-left: 3px solid @warning; padding: @padYpx; }
        QPushButton[joined="left"] { border-top-right-radius: 0; border-bottom-right-radius: 0; }
        QPushButton[joined="right"] { border-top-left-radius: 0; border-bottom-left-radius: 0; border-left: 0;
                                      padding-left: @padYpx; padding-right: @padYpx; }
        QPushButton:focus { border: 1px solid @focus; text-decoration: underline; outline: 0; }
        QPushButton:disabled { background: @card; color: @faint; border-color: @border; }
        QPushButton::menu-indicator { image: none; width: 0; }
        QLineEdit { background: @card; border: 1px solid @border; border-radius: 4px; padding: 2px 4px; }
        QLineEdit:focus { border-color: @focus; }
        QLineEdit[invalid="true"] { border-color: @danger; }
        QCheckBox::indicator:unchecked { border: 1px solid @muted; border-radius: 2px; background: @card; }
        QScrollArea, QScrollArea > QWidget > #content { background: transparent; border: 0; }
        QTableView { border: 0; }
        QHeaderView::section, QTableCornerButton::section { background: @card; border: 0; padding: 2px 8px; }
    )";
    const std::initializer_list<std::pair<const char*, QColor>> names{{"@card", colors.card},
                                                                      {"@inset", colors.inset},
                                                                      {"@border", colors.border},
                                                                      {"@text", colors.text},
                                                                      {"@muted", colors.muted},
                                                                      {"@danger", colors.danger},
                                                                      {"@good", colors.good},
                                                                      {"@warning", colors.warning},
                                                                      {"@focus", colors.panel(2)},
                                                                      {"@faint", colors.tint(colors.muted, 0.55F)},
                                                                      {"@wash", colors.tint(colors.danger, 0.09F)},
                                                                      {"@blush", colors.tint(colors.danger, 0.3F)}};
    for (const auto& [name, color] : names) sheet.replace(name, color.name());
    return sheet.replace("@padX", QString::number(em(0.8))).replace("@padY", QString::number(em(0.45)));
}

}  // namespace

QColor Theme::tint(const QColor& color, float strength) const {
    const auto mix = [strength](float over, float under) { return under + (over - under) * strength; };
    return QColor::fromRgbF(mix(color.redF(), card.redF()), mix(color.greenF(), card.greenF()),
                            mix(color.blueF(), card.blueF()));
}

const Theme& theme() {
    return *current;
}

void applyTheme(Scheme scheme) {
    current = scheme == Scheme::Dark ? &kDark : &kLight;
    QApplication::setPalette(paletteFor(*current));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheetFor(*current));
}

int em(double count) {
    return qRound(count * QFontInfo(QApplication::font()).pixelSize());
}

QFont scaledFont(double scale, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(em(scale));
    font.setBold(bold);
    return font;
}

QFont fixedFont(double scale) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(em(scale));
    return font;
}

QColor translucent(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

void drawBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

}  // namespace cachestorm::ui
