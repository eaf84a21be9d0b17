#pragma once

#include <filesystem>
#include <string_view>

#include <QString>

namespace cachestorm::ui {

/// Writes the whole file, or leaves what was there as it was. Throws `EnvironmentError`.
void saveFile(const std::filesystem::path& path, std::string_view bytes);

[[nodiscard]] std::filesystem::path toPath(const QString& name);

}  // namespace cachestorm::ui
