#pragma once

#include "core/scenario/input_error.h"
#include "ui/session/document.h"
#include "ui/session/player.h"

namespace cachestorm::ui {

/// A scenario and its run. Everything that the user does goes into the document and to the engines alike, so a saved
/// run replays exactly. An edit that is refused changes nothing, and says why through `refused`.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    [[nodiscard]] const Scenario& scenario() const { return document_.scenario(); }
    [[nodiscard]] const Document& document() const { return document_; }
    Player& player() { return player_; }
    [[nodiscard]] const Player& player() const { return player_; }

    [[nodiscard]] std::size_t panelCount() const { return scenario().panels.size(); }
    /// As shown: a built-in scenario's names are translated.
    [[nodiscard]] QString shown(const std::string& name) const;
    [[nodiscard]] QString panelName(std::size_t panel) const { return shown(scenario().panels.at(panel).name); }
    /// Stays with a panel while others come and go.
    [[nodiscard]] int colorIndex(std::size_t panel) const { return panels_.at(panel).colorIndex; }
    /// What a panel, or the world, runs with now.
    [[nodiscard]] const Settings& settings(std::optional<std::size_t> panel) const {
        return panel ? panels_.at(*panel).settings : world_;
    }
    /// A defense's parameters now, or when it was last on.
    [[nodiscard]] Values parameters(std::size_t panel, std::string_view defense) const;

    void open(Scenario scenario, bool builtIn);
    void markSaved();

    void launch(const EventKind& kind, const Values& values, std::optional<std::size_t> panel = {});
    void change(std::optional<std::size_t> panel, const Settings& change);
    void switchDefense(std::size_t panel, std::string_view defense, std::optional<Values> values);
    void setSeed(std::int64_t seed);

    void addPanel(std::optional<std::size_t> original = {});
    void renamePanel(std::size_t panel, const QString& name);
    void removePanel(std::size_t panel);

    /// From zero, with the switches as they stand and without the attacks launched by hand.
    void reset();
    /// From zero, with everything that was done.
    void replay();

Q_SIGNALS:
    void opened();
    void panelsChanged();
    /// The events, the settings in force or the saved state have changed.
    void changed();
    /// The histories have been replaced.
    void restarted();
    void refused(const cachestorm::InputError& error);
    void switchedOn(std::string_view defense);

private:
    struct PanelState {
        int colorIndex = 0;
        Settings settings;
        std::map<std::string, Values, std::less<>> lastParameters;
    };

    template <class Edit>
    bool attempt(Edit edit);
    void addEvent(const Event& event);
    void restart(Time now);
    [[nodiscard]] std::ptrdiff_t eventsBegun() const;
    void refresh();
    void appendPanelState();

    Document document_;
    bool builtIn_ = false;
    Player player_;
    std::vector<PanelState> panels_;
    Settings world_;
    std::ptrdiff_t eventsBegun_ = 0;
};

}  // namespace cachestorm::ui
