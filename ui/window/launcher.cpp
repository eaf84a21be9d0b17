#include "ui/window/launcher.h"

#include <QComboBox>
#include <QShortcut>

#include "core/events/event_kind.h"
#include "ui/forms/parameter_form.h"
#include "ui/look/dialogs.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

void Launcher::launch(const EventKind& kind, std::optional<std::size_t> panel) {
    session_.launch(kind, options_[&kind], panel);
    session_.player().setPlaying(true);
}

void Launcher::openOptions(const EventKind& kind, QWidget* anchor) {
    auto* sheet = new Popover(anchor);
    auto* form = new ParameterForm(kind, options_[&kind]);
    sheet->add(makeHeading(translated(kind.label)));
    sheet->add(makeParagraph(translated(kind.help), "muted"));
    sheet->add(form);
    QComboBox* target = nullptr;
    if (kind.scope == EventScope::Panel) {
        target = new QComboBox;
        target->setAccessibleName(tr("Panel"));
        target->addItem(tr("All panels"));
        for (std::size_t panel = 0; panel < session_.panelCount(); ++panel) target->addItem(session_.panelName(panel));
        sheet->add(target);
    }
    auto* button = makeButton(tr("Launch"), "launch", "attack");
    sheet->add(button);

    connect(form, &ParameterForm::edited, this, [this, &kind, form] { options_[&kind] = form->values(); });
    const auto go = [this, &kind, sheet, form, target] {
        if (!form->commit()) return;
        const bool onePanel = target != nullptr && target->currentIndex() > 0;
        launch(kind, onePanel ? std::optional<std::size_t>(target->currentIndex() - 1) : std::nullopt);
        sheet->close();
    };
    connect(button, &QPushButton::clicked, this, go);
    for (const auto key : {Qt::Key_Return, Qt::Key_Enter})
        connect(new QShortcut(key, sheet), &QShortcut::activated, this, go);
    sheet->popUp();
}

}  // namespace cachestorm::ui
