#include "ui/panel/panel_header.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>

#include "ui/forms/settings_form.h"
#include "ui/look/dialogs.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"
#include "ui/panel/defense_row.h"
#include "ui/panel/verdict.h"

namespace cachestorm::ui {

PanelHeader::PanelHeader(Session& session, std::size_t panel)
    : session_(session), panel_(panel), badge_(new HealthBadge(session, panel)) {
    auto* menuButton = makeButton("⋯", "panel menu", "quiet");
    menuButton->setAccessibleName(tr("Panel menu"));
    menuButton->setToolTip(tr("Panel menu"));
    menuButton->setFont(scaledFont(1.3, true));
    menuButton->setMenu(makeMenu());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, em(0.2));
    row->setSpacing(em(0.2));
    row->addStretch();
    row->addWidget(badge_);
    row->addWidget(menuButton);

    const auto follow = [this] {
        setAccessibleName(session_.panelName(panel_));
        setToolTip(plainTip(accessibleName()));
        update();
    };
    follow();
    connect(&session, &Session::changed, this, follow);
}

QMenu* PanelHeader::makeMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("All &defenses…"), this,
                    [this] { DefenseRow::openCatalogue(session_, panel_, this, std::nullopt); });
    menu->addAction(tr("This panel's &capacity…"), this, &PanelHeader::openOwnSettings);
    menu->addSeparator();
    menu->addAction(tr("Re&name…"), this, &PanelHeader::rename);
    // Queued, as these replace the widgets that this menu belongs to.
    Session& session = session_;
    menu->addAction(
        tr("&Branch from here"), &session, [&session, panel = panel_] { session.branch(panel); }, Qt::QueuedConnection);
    menu->addAction(
        tr("D&uplicate"), &session, [&session, panel = panel_] { session.addPanel(panel); }, Qt::QueuedConnection);
    menu->addAction(
            tr("&Remove"), &session, [&session, panel = panel_] { session.removePanel(panel); }, Qt::QueuedConnection)
        ->setEnabled(session.panelCount() > 1);
    return menu;
}

void PanelHeader::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().panel(session_.colorIndex(panel_)));
    painter.drawRoundedRect(QRectF(0, badge_->geometry().center().y() + 1 - em(0.45), em(0.9), em(0.9)), 3, 3);

    const QRect room(em(1.4), badge_->y(), badge_->x() - em(1.7), badge_->height());
    const bool fits = QFontMetrics(scaledFont(1.25, true)).horizontalAdvance(accessibleName()) <= room.width();
    painter.setFont(scaledFont(fits ? 1.25 : 1, true));
    painter.setPen(theme().text);
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, room.width()));
}

void PanelHeader::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    rename();
}

void PanelHeader::rename() {
    auto* sheet = new Popover(this);
    auto* name = new QLineEdit(session_.panelName(panel_));
    name->setAccessibleName(tr("Panel name"));
    name->selectAll();
    sheet->add(makeLabel(tr("Panel name"), "muted"));
    sheet->add(name);
    connect(name, &QLineEdit::returnPressed, this, [this, sheet, name] {
        session_.renamePanel(panel_, name->text());
        sheet->close();
    });
    sheet->popUp();
}

void PanelHeader::openOwnSettings() {
    auto* sheet = new Popover(this);
    sheet->add(new SettingsForm(session_, panel_));
    sheet->popUp();
}

}  // namespace cachestorm::ui
