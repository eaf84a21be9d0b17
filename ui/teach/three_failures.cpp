#include "ui/teach/three_failures.h"

#include <QGridLayout>

#include "core/teaching/deck.h"
#include "ui/look/dialogs.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"
#include "ui/teach/classroom.h"

namespace cachestorm::ui {

void openComparison(QWidget* parent) {
    auto* dialog = new Dialog(translated(Text::tr("The three failures")), parent);
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setSpacing(em(0.5));
    const auto& rows = builtInDeck().comparison;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = row == 0 ? 1 : 0; column < std::ssize(rows[row]); ++column) {
            auto* cell = makeParagraph(content(rows[row][column]), column == 0 ? "muted" : row == 0 ? "" : "code");
            cell->setFont(scaledFont(row == 0 ? 1.4 : 1.2, row == 0));
            grid->addWidget(cell, row, column);
            grid->setColumnStretch(column, column == 0 ? 2 : 3);
        }
    }
    dialog->add(table, 1);
    dialog->resize(em(76), em(30));
    dialog->open();
}

}  // namespace cachestorm::ui
