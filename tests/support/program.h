#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QProcess>

namespace cachestorm::testing {

struct Ending {
    /// -1 for a crash.
    int status;
    QString out;
    QString err;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
    [[nodiscard]] QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
};

/// The real program, with no display.
class Program : public QProcess {
public:
    explicit Program(const QStringList& arguments, const QMap<QString, QString>& variables = {},
                     const QString& outputFile = {}) {
        auto environment = QProcessEnvironment::systemEnvironment();
        for (const auto* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "REDISCLI_AUTH"})
            environment.remove(name);
        for (const auto& name : variables.keys()) environment.insert(name, variables[name]);
        setProcessEnvironment(environment);
        if (!outputFile.isEmpty()) setStandardOutputFile(outputFile);
        start(CACHESTORM_PROGRAM, arguments);
    }

    Ending ending() {
        waitForFinished(-1);
        return {exitStatus() == NormalExit ? exitCode() : -1, readAllStandardOutput(), readAllStandardError()};
    }
};

inline Ending launch(const QStringList& arguments, const QString& outputFile = {}) {
    return Program(arguments, {}, outputFile).ending();
}

}  // namespace cachestorm::testing
