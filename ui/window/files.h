#pragma once

#include <QObject>

#include "ui/session/session.h"

namespace cachestorm::ui {

/// Opens and saves the session's scenario. Whatever fails leaves the session, and any existing file, as they were.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Session& session, QWidget& window) : session_(session), window_(window) {}

    /// A file, or the name of a built-in scenario. It does not ask about unsaved work.
    bool open(const QString& fileOrName);
    void openBuiltIn(std::string_view name);
    void openBuiltIn(Scenario scenario);
    void chooseAndOpen();
    bool save();
    bool saveAs();
    /// Asks where to save this scenario text, and opens it from there.
    bool saveAndOpen(const std::string& text);
    /// Asks for a name with this suffix, and writes the bytes. Empty if nothing was written.
    QString exportAs(const QString& title, const QString& suggested, const std::string& bytes);
    /// Offers to save unsaved work. False if the user would rather stay.
    bool mayDiscard();

    /// Empty for a built-in scenario.
    [[nodiscard]] const QString& path() const { return path_; }

Q_SIGNALS:
    void failed(const QString& reason);
    void saved(const QString& path);

private:
    QString askWhere(const QString& title, const QString& suggested);
    bool store(const QString& path, const std::string& bytes);
    bool write(const QString& path);
    [[nodiscard]] bool wouldDropComments() const;

    Session& session_;
    QWidget& window_;
    QString path_;
};

}  // namespace cachestorm::ui
