#pragma once

#include "core/error.h"
#include "ui/session/document.h"
#include "ui/session/player.h"

namespace cachestorm::ui {

/// A scenario and its run. Everything that the user does is an edit of the document, which the engines follow, so a
/// saved run replays exactly. An edit that is refused changes nothing, and says why through `refused`.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    [[nodiscard]] const Scenario& scenario() const { return document_.scenario(); }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Scenario& saved() const { return saved_; }
    [[nodiscard]] bool modified() const { return scenario() != saved_; }
    Player& player() { return player_; }
    [[nodiscard]] const Player& player() const { return player_; }
    /// Nothing while the run is simulated.
    [[nodiscard]] const std::optional<LiveTarget>& target() const { return target_; }

    [[nodiscard]] std::size_t panelCount() const { return scenario().panels.size(); }
    /// As shown: a built-in scenario's names are translated.
    [[nodiscard]] QString shown(const std::string& name) const;
    [[nodiscard]] QString panelName(std::size_t panel) const;
    [[nodiscard]] int colorIndex(std::size_t panel) const { return document_.colors().at(panel); }
    /// What a panel, or the world, runs with now.
    [[nodiscard]] const Settings& settings(std::optional<std::size_t> panel) const {
        return panel ? inForce_.at(*panel) : world_;
    }
    /// A defense's parameters now, or when it was last on.
    [[nodiscard]] Values parameters(std::size_t panel, std::string_view defense) const;

    // What a class must work out for itself: the events and the diagnosis, or the panels' defenses and names.
    [[nodiscard]] bool causeHidden() const { return causeHidden_; }
    [[nodiscard]] bool defensesHidden() const { return defensesHidden_; }
    void hideCause(bool hidden) { conceal(causeHidden_, hidden); }
    void hideDefenses(bool hidden) { conceal(defensesHidden_, hidden); }

    void open(Scenario scenario, bool builtIn);
    void markSaved();
    void markUnsaved();
    /// Starts again from zero: live on the target, or simulated.
    void setTarget(std::optional<LiveTarget> target);

    /// False if it was refused.
    bool edit(const std::function<void(Document&)>& change);
    [[nodiscard]] bool canUndo() const { return !undone_.front().empty(); }
    [[nodiscard]] bool canRedo() const { return !undone_.back().empty(); }
    void undo() { restore(undone_.front(), undone_.back()); }
    void redo() { restore(undone_.back(), undone_.front()); }

    void launch(const EventKind& kind, const Values& values, std::optional<std::size_t> panel = {});
    void change(std::optional<std::size_t> panel, const Settings& change);
    void switchDefense(std::size_t panel, std::string_view defense, std::optional<Values> values);
    void setSeed(std::int64_t seed);

    /// A copy shares its original's past and future, until one of them is changed.
    void addPanel(std::optional<std::size_t> original = {});
    /// Pauses, and copies the panel.
    void branch(std::size_t panel);
    void renamePanel(std::size_t panel, const QString& name);
    void removePanel(std::size_t panel);

    /// From zero, with the switches as they stand and without the attacks launched by hand.
    void reset();
    /// From zero, with everything that was done.
    void replay();

Q_SIGNALS:
    void opened();
    /// Whatever shows a panel must go now, as that panel may be about to.
    void panelsChanging();
    void panelsChanged();
    /// The events, the settings in force or the saved state have changed.
    void changed();
    /// The run has gone back to zero.
    void restarted();
    void modeChanged();
    void branched();
    void refused(const cachestorm::InputError& error);
    void switchedOn(std::string_view defense);

private:
    using Stack = std::deque<Document>;

    /// Whether the run could go on with it. If not, it says why.
    bool accepts(const std::function<void()>& check);
    void adopt(Document document);
    void restore(Stack& from, Stack& to);
    void addEvent(const EventKind& kind, const Values& values, std::optional<std::size_t> panel,
                  const Settings& change);
    [[nodiscard]] std::ptrdiff_t eventsBegun() const;
    void takeSettings();
    void conceal(bool& secret, bool hidden);

    Document document_;
    Scenario saved_;
    /// The states before this one, and those after it.
    std::array<Stack, 2> undone_;
    bool builtIn_ = false;
    bool causeHidden_ = false;
    bool defensesHidden_ = false;
    std::optional<LiveTarget> target_;
    Player player_;
    std::vector<Settings> inForce_;
    Settings world_;
    /// By the panel's colour and the defense's key.
    std::map<std::pair<int, std::string>, Values> lastParameters_;
    std::ptrdiff_t eventsBegun_ = 0;
};

}  // namespace cachestorm::ui
