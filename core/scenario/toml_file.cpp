#include "core/scenario/toml_file.h"

#include <cerrno>
#include <fstream>

#include "core/scenario/limits.h"
#include "core/scenario/reader.h"

namespace cachestorm {
namespace {

void checkLine(std::string_view line, const Place& place) {
    if (line.size() > limits::kLineBytes) {
        throw InputError(place, Text::tr("This line is too long."),
                         {Text::tr("The limit is {0} bytes."), limits::kLineBytes});
    }
    if (line.contains('[') && std::ranges::count(line, '.') > limits::kDotsInLineWithList) {
        throw InputError(place, Text::tr("This line has too many dots."),
                         {Text::tr("The limit is {0}."), limits::kDotsInLineWithList});
    }
}

}  // namespace

std::string readText(const std::string& path) {
    std::string text(limits::kFileBytes + 1, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    if (!file.is_open() || file.bad()) {
        throw InputError({path}, {Text::tr("Cannot read the file: {0}."), std::generic_category().message(errno)},
                         Text::tr("Check its name and its permissions."));
    }
    return text.substr(0, static_cast<std::size_t>(file.gcount()));
}

toml::table parseToml(std::string_view text, const std::string& source) {
    if (text.size() > limits::kFileBytes) {
        throw InputError({source}, Text::tr("The file is too large."),
                         {Text::tr("The limit is {0} MiB."), limits::kFileBytes >> 20U});
    }
    Place place{source, 1};
    for (std::size_t start = 0; start < text.size(); ++place.line) {
        const auto end = std::min(text.find('\n', start), text.size());
        checkLine(text.substr(start, end - start), place);
        start = end + 1;
    }
    try {
        return toml::parse(text, std::string_view(source));
    } catch (const toml::parse_error& error) {
        throw InputError({source, error.source().begin.line},
                         {Text::tr("This is not valid TOML: {0}."), error.description()},
                         Text::tr("Save the file as UTF-8, give each key once, and put words, durations and "
                                  "percentages in straight quotes: ttl = \"60s\"."));
    }
}

void checkFormat(const Field& root, std::int64_t newest) {
    const auto format = root.peek("format");
    if (format && format->as(countParam("format", kNoDefault, {1, INT32_MAX}, {})) > newest)
        format->refuse(Text::tr("This file was written by a newer Cachestorm."),
                       Text::tr("Update the program to open it."));
}

}  // namespace cachestorm
