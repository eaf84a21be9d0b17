#include "core/live/process.h"

#include <array>
#include <csignal>
#include <random>

#include <boost/algorithm/string/split.hpp>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/error.h"

namespace cachestorm {
namespace {

int checked(int result, const char* what) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), what);
    return result;
}

}  // namespace

Descriptor::Descriptor(int descriptor, const char* what) : descriptor_(checked(descriptor, what)) {}

Descriptor::~Descriptor() {
    close(descriptor_);
}

Process::Process(std::vector<std::string> words, const Descriptor& stream, Life life) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const pid_t parent = getpid();
    id_ = checked(fork(), "Cannot start a process");
    if (id_ != 0) return;

    // Only system calls from here on: other threads may have held locks.
    if (life == Life::EndsWithThread && (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)) _exit(1);
    // Ctrl-C is for the program, which then ends its children in order.
    setsid();
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(stream.get(), standard);
    closefrom(STDERR_FILENO + 1);
    execv(arguments.front(), arguments.data());
    _exit(1);
}

Process::~Process() {
    kill();
    while (id_ != 0 && waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
}

void Process::kill() {
    // The group, as Redis forks to save. The process itself too, in case it has not made its group yet.
    if (id_ == 0) return;
    ::kill(id_, SIGKILL);
    ::kill(-id_, SIGKILL);
}

void Process::freeze() {
    if (id_ != 0) ::kill(id_, SIGSTOP);
}

bool Process::ended() {
    if (id_ != 0 && waitpid(id_, nullptr, WNOHANG) != 0) id_ = 0;
    return id_ == 0;
}

PrivateFolder::PrivateFolder() {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "Cannot make a socket");
    lifeline_.emplace(ends[0], "");
    const Descriptor janitorsEnd(ends[1], "");

    std::error_code missing;
    std::string name = absolute(std::filesystem::temp_directory_path(missing) / "cachestorm-XXXXXX");
    if (missing || mkdtemp(name.data()) == nullptr) {
        throw EnvironmentError({Text::tr("Cannot make a temporary folder: {0}."),
                                missing ? missing.message() : std::generic_category().message(errno)},
                               Text::tr("Set TMPDIR to a folder that you can write to."));
    }
    path_ = name;
    // The read ends when this program does. The pause lets the servers die first.
    janitor_.emplace(std::vector<std::string>{"/bin/sh", "-c",
                                              R"(read -r line; command -p sleep 0.2; command -p rm -rf -- "$0")", name},
                     janitorsEnd, Process::Life::OutlivesACrash);
}

PrivateFolder::~PrivateFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

HeldPort::HeldPort() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "Cannot make a socket") {
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof(address);
    checked(bind(socket_.get(), reinterpret_cast<sockaddr*>(&address), size), "Cannot find a free port");
    getsockname(socket_.get(), reinterpret_cast<sockaddr*>(&address), &size);
    number_ = ntohs(address.sin_port);
    // Redis sets this too, so it can listen here while this socket, which never listens, stays bound.
    const int yes = 1;
    setsockopt(socket_.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes));
}

std::optional<std::filesystem::path> findProgram(std::initializer_list<const char*> names) {
    const char* path = std::getenv("PATH");
    std::vector<std::string> folders;
    boost::split(folders, std::string(path == nullptr ? "" : path), [](char sign) { return sign == ':'; });
    for (const char* name : names) {
        for (const auto& folder : folders) {
            // A relative entry would run whatever lies beside a downloaded scenario.
            auto program = std::filesystem::path(folder) / name;
            if (program.is_absolute() && access(program.c_str(), X_OK) == 0) return program;
        }
    }
    return std::nullopt;
}

std::string randomHex() {
    std::random_device system;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", system(), system(), system(), system());
}

}  // namespace cachestorm
