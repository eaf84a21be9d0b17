#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

#include "ui/session/session.h"

namespace cachestorm::ui {

/// Opens and saves the session's scenario. Whatever fails leaves the session, and any existing file, as they were.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Session& session, QWidget& window);

    /// A file, or the name of a built-in scenario. It does not ask about unsaved work. A trace that is `known`, or
    /// open already, is not read again.
    bool open(const QString& fileOrName, std::shared_ptr<const RecordedTraffic> known = {});
    void openBuiltIn(std::string_view name);
    void openBuiltIn(Scenario scenario);
    /// As work that belongs to no file.
    bool openUnsaved(const QString& path);
    void chooseAndOpen();
    bool save();
    bool saveAs();
    /// Asks where to save this scenario text, and opens it from there.
    bool saveAndOpen(const std::string& text);
    /// Asks for a name with this suffix, and writes the bytes. Empty if nothing was written.
    QString exportAs(const QString& title, const QString& suggested, const std::string& bytes);
    void exportCsv(const QString& suggested, const std::string& csv);
    /// Offers to save unsaved work. False if the user would rather stay.
    bool mayDiscard();

    /// Empty for a built-in scenario.
    [[nodiscard]] const QString& path() const { return path_; }
    /// The parent for dialogs.
    [[nodiscard]] QWidget& window() const { return window_; }

Q_SIGNALS:
    void failed(const QString& reason);
    void saved(const QString& path);
    /// A scenario has been opened from this file, or saved to it.
    void used(const QString& path);

private:
    struct Loaded {
        std::string text;
        Scenario scenario;
    };

    /// Says why if it cannot.
    std::optional<Loaded> load(const QString& fileOrName, std::shared_ptr<const RecordedTraffic> known);
    QString askWhere(const QString& title, const QString& suggested);
    bool store(const QString& path, const std::string& bytes);
    bool write(const QString& path);
    /// Empty if nothing would be lost.
    [[nodiscard]] QString lossOnSaving() const;
    [[nodiscard]] std::optional<std::string> textOnDisk() const;
    void adopt(const QString& path, std::string text);
    void followDisk();

    Session& session_;
    QWidget& window_;
    QString path_;
    /// What the file held when it was last opened or saved.
    std::string text_;
    QFileSystemWatcher watcher_;
    QTimer diskSettled_;
};

}  // namespace cachestorm::ui
