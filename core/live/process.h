#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cachestorm {

/// A file descriptor that closes itself.
class Descriptor {
public:
    /// Throws `std::system_error`, with `what`, if the call that gave it failed.
    Descriptor(int descriptor, const char* what);
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    [[nodiscard]] int get() const { return descriptor_; }

private:
    int descriptor_;
};

/// A child process in a session of its own. Destroying this kills it.
class Process {
public:
    enum class Life {
        /// The kernel kills it when the thread that started it ends, however that happens.
        EndsWithThread,
        OutlivesACrash,
    };

    /// The first word is the program's path. `stream` becomes its standard input, output and error.
    Process(std::vector<std::string> words, const Descriptor& stream, Life life);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void kill();
    /// Its sockets stay open, and nothing answers.
    void freeze();
    [[nodiscard]] bool ended();

private:
    /// 0 once it has been waited for, as the number may then be another process's.
    int id_;
};

/// A temporary folder that only this user can enter. It is removed even if the program is killed.
class PrivateFolder {
public:
    PrivateFolder();
    PrivateFolder(const PrivateFolder&) = delete;
    PrivateFolder& operator=(const PrivateFolder&) = delete;
    ~PrivateFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::optional<Descriptor> lifeline_;
    std::optional<Process> janitor_;
};

/// A loopback port that stays taken while its server is down, so that the other servers can never reach a stranger
/// there.
class HeldPort {
public:
    HeldPort();

    [[nodiscard]] int number() const { return number_; }

private:
    Descriptor socket_;
    int number_;
};

/// The first of these that `PATH` has.
[[nodiscard]] std::optional<std::filesystem::path> findProgram(std::initializer_list<const char*> names);
/// 128 bits from the system, in hexadecimal.
[[nodiscard]] std::string randomHex();

}  // namespace cachestorm
