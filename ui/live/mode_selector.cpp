#include "ui/live/mode_selector.h"

#include <QActionGroup>
#include <QMessageBox>

#include "ui/live/address_form.h"
#include "ui/live/checkup_dialog.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

ModeSelector::ModeSelector(Session& session, Files& files, Commands& commands) : session_(session) {
    setObjectName("mode");
    setProperty("tone", "quiet");
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(commands.modes->title());
    setStyleSheet(QString("padding: 1px %1px").arg(em(0.8)));
    QMenu& modes = *commands.modes;
    setMenu(&modes);

    auto* simulated = modes.addAction(tr("Simulated"), this, [&session] { session.setTarget(std::nullopt); });
    auto* own =
        modes.addAction(tr("Live, on private Redis servers"), this, [&session] { session.setTarget(LiveTarget()); });
    auto* named = modes.addAction(tr("Live, on your Redis…"), this, &ModeSelector::askForRedis);
    auto* group = new QActionGroup(this);
    for (auto* action : {simulated, own, named}) group->addAction(action)->setCheckable(true);
    modes.addSeparator();
    modes.addAction(tr("Check your Redis…"), this, [this, &files] { (new CheckupDialog(files, window()))->open(); });

    const auto follow = [this, &commands, simulated, own, named] {
        const auto& target = session_.target();
        QAction* current = !target ? simulated : target->named ? named : own;
        current->setChecked(true);
        const QString text =
            current == named ? tr("Live, on %1").arg(QString::fromStdString(target->named->shown())) : current->text();
        setText((target ? "● " : "") +
                withoutMnemonic(QFontMetrics(scaledFont(1)).elidedText(text, Qt::ElideMiddle, em(18))) + " ▾");
        // Only this makes the menu bar ask for the size again.
        commands.setCornerWidget(this);
    };
    follow();
    connect(&session, &Session::modeChanged, this, follow);
    connect(&modes, &QMenu::aboutToShow, this, follow);
}

void ModeSelector::askForRedis() {
    auto* dialog = new Dialog(tr("Run on your Redis"), window());
    auto* form = new AddressForm;
    dialog->add(
        makeParagraph(tr("The run touches only keys under a prefix of its own, gives each a TTL, and removes them "
                         "at the end. It does put the scenario's full load on the server."),
                      "muted"));
    dialog->add(form, 1);
    dialog->resize(em(40), em(16));
    const auto go = [&session = session_, dialog, form] {
        const auto address = form->address();
        if (!address) return;
        if (!address->isLoopback()) {
            QMessageBox question(QMessageBox::Warning, dialog->windowTitle(),
                                 tr("%1 is not on this machine. Put the scenario's load on it?")
                                     .arg(QString::fromStdString(address->shown())),
                                 QMessageBox::Yes | QMessageBox::No, dialog);
            question.setTextFormat(Qt::PlainText);
            question.setDefaultButton(QMessageBox::No);
            if (question.exec() != QMessageBox::Yes) return;
        }
        session.setTarget(LiveTarget{address, true});
        dialog->close();
    };
    dialog->addButton(tr("Run"), "run", go, "primary");
    dialog->open();
}

}  // namespace cachestorm::ui
