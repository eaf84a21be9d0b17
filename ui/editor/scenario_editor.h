#pragma once

#include "ui/look/dialogs.h"
#include "ui/window/files.h"

class QListWidget;

namespace cachestorm::ui {

/// Every key of the scenario. Each change takes effect at once, if a file could hold it, and can be undone.
class ScenarioEditor : public Dialog {
    Q_OBJECT

public:
    enum class Part { General, Section, Panel, Event, Expectation };
    struct Entry {
        Part part;
        std::size_t index;

        bool operator==(const Entry&) const = default;
    };

    ScenarioEditor(Session& session, const Files& files, Entry first, QWidget* parent);

private:
    /// False, with the reason shown, if it is refused.
    bool change(const std::function<void(Document&)>& edit);
    bool changeScenario(const std::function<void(Scenario&)>& edit);
    void addButtons();
    void removeCurrent();
    void list();
    void select(Entry entry);
    QWidget* makePage();

    Session& session_;
    std::string source_;
    Entry current_;
    std::vector<Entry> entries_;
    QListWidget* list_;
    QScrollArea* page_;
    QLabel* headroom_;
    QLabel* complaint_;
    QPushButton* remove_ = nullptr;
};

}  // namespace cachestorm::ui
