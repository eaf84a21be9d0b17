#include "ui/whatif/search_dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "core/scenario/value_text.h"
#include "core/service/defense_kind.h"
#include "core/whatif/breaking_point.h"
#include "core/whatif/suggestions.h"
#include "ui/look/words.h"
#include "ui/whatif/study_dialog.h"

namespace cachestorm::ui {
namespace {

/// Lists findings by panel, each with a button that opens its run.
class SearchDialog : public StudyDialog {
protected:
    SearchDialog(Text title, Text purpose, Session& session, QWidget* parent)
        : StudyDialog(translated(title), translated(purpose), session, parent), findings_(makeScrolling(new QWidget)) {
        add(findings_, 1);
    }

    void clear() {
        auto* content = new QWidget;
        content->setObjectName("content");
        column_ = new QVBoxLayout(content);
        column_->addStretch();
        findings_->setWidget(content);
    }

    void addPanel(const std::string& name) {
        column_->insertWidget(column_->count() - 1, makeHeading(session_.shown(name)));
    }

    void addFinding(const QString& text, const std::optional<Scenario>& run) {
        auto* row = makeRow();
        auto* label = makeParagraph(text, "code");
        label->setObjectName("finding");
        static_cast<QBoxLayout*>(row->layout())->addWidget(label, 1);
        column_->insertWidget(column_->count() - 1, row);
        if (!run) return;
        auto* open = makeButton(translated(Text::tr("Open this run")), "open run");
        open->setAutoDefault(false);
        row->layout()->addWidget(open);
        connect(open, &QPushButton::clicked, this, [this, scenario = *run] { openRun(scenario); });
    }

private:
    QScrollArea* findings_;
    QBoxLayout* column_ = nullptr;
};

class BreakingPointDialog final : public SearchDialog {
public:
    BreakingPointDialog(Session& session, QWidget* parent)
        : SearchDialog(Text::tr("The breaking point"),
                       Text::tr("Finds the value at which each panel stops meeting the scenario's expectations."),
                       session, parent),
          key_(makeKeyBox("key", "traffic.rate")) {
        addField(translated(Text::tr("Key")), key_);
    }

private:
    Work prepare() override {
        return [this, key = key_->currentText().toStdString()](const Study& study) {
            const auto points = findBreakingPoints(study, key);
            std::vector<std::optional<Scenario>> runs(points.size());
            for (std::size_t index = 0; index < points.size(); ++index) {
                if (points[index].holds <= BreakingPoint::Holds::Above)
                    runs[index] = study.with({key + '=' + formatValue(points[index].limit)});
            }
            return [this, points, runs] {
                clear();
                for (std::size_t index = 0; index < points.size(); ++index) {
                    addPanel(points[index].panel);
                    addFinding(translated(points[index].sentence()), runs[index]);
                }
            };
        };
    }

    QComboBox* key_;
};

class SuggestionsDialog final : public SearchDialog {
public:
    SuggestionsDialog(Session& session, QWidget* parent)
        : SearchDialog(
              Text::tr("Suggest defenses"),
              Text::tr("Finds the smallest sets of defenses with which each panel meets the scenario's expectations."),
              session, parent) {}

private:
    static QString describe(const Suggestions::Set& set) {
        QStringList names;
        QStringList lines{translated(set.measuredCost())};
        for (const auto* kind : set.defenses) {
            names << translated(kind->label);
            lines << "• " + translated(kind->cost);
        }
        return (names.isEmpty() ? translated(Text::tr("No defense is needed.")) : names.join(" + ")) + '\n' +
               lines.join('\n');
    }

    Work prepare() override {
        return [this](const Study& study) {
            return [this, all = suggestDefenses(study)] {
                clear();
                for (const auto& panel : all) {
                    addPanel(panel.panel);
                    if (panel.sets.empty())
                        addFinding(translated({Text::tr("No set of up to {0} defenses meets its expectations."),
                                               Suggestions::kLargestSet}),
                                   {});
                    for (const auto& set : panel.sets) addFinding(describe(set), set.scenario);
                }
            };
        };
    }
};

}  // namespace

void openBreakingPoint(Session& session, QWidget* parent) {
    (new BreakingPointDialog(session, parent))->open();
}

void openSuggestions(Session& session, QWidget* parent) {
    (new SuggestionsDialog(session, parent))->open();
}

}  // namespace cachestorm::ui
