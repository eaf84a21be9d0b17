#include "ui/save_file.h"

#include <QFile>
#include <QSaveFile>

#include "core/error.h"

namespace cachestorm::ui {

void saveFile(const std::filesystem::path& path, std::string_view bytes) {
    QSaveFile file(QFile::decodeName(path.c_str()));
    const QByteArrayView data(bytes);
    // Qt 6.4's commit does not notice if its own flush fails.
    if (file.open(QIODevice::WriteOnly) && file.write(data.data(), data.size()) == data.size() && file.flush() &&
        file.commit())
        return;
    throw EnvironmentError({Text::tr("Cannot write {0}: {1}."), path.string(), file.errorString().toStdString()},
                           Text::tr("Try another folder."));
}

std::filesystem::path toPath(const QString& name) {
    return QFile::encodeName(name).toStdString();
}

}  // namespace cachestorm::ui
