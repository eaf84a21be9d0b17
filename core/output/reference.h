#pragma once

#include <map>
#include <string>

namespace cachestorm {

/// The pages of docs/reference by name, written from the descriptions that the program itself works with.
const std::map<std::string, std::string (*)()>& referencePages();

}  // namespace cachestorm
