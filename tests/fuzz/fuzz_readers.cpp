// libFuzzer's entry. scripts/fuzz runs it, with the reader's name in READER.

#include <cstdlib>

#include "tests/fuzz/readers.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const char* const kReader = std::getenv("READER");
    cachestorm::testing::accepts(kReader == nullptr ? "scenario" : kReader, {bytes, size});
    return 0;
}
