#include "core/live/redis_server.h"

#include <fstream>
#include <iomanip>
#include <thread>

#include <fcntl.h>
#include <sys/un.h>

#include "core/scenario/names.h"
#include "core/units.h"

namespace cachestorm {
namespace {

constexpr Duration kLongestStart = 30s;

std::string lastLineOf(const std::filesystem::path& log) {
    std::ifstream file(log);
    std::string last;
    for (std::string line; std::getline(file, line);) {
        if (!trimmed(line).empty()) last = line;
    }
    return last;
}

}  // namespace

std::filesystem::path findRedisServer() {
    if (const auto program = findProgram({"redis-server", "valkey-server"})) return *program;
    throw EnvironmentError(Text::tr("Live mode needs redis-server or valkey-server, and neither is installed."),
                           Text::tr("On Debian, run: sudo apt install redis-server"));
}

RedisServer::RedisServer(std::filesystem::path folder, std::string password, Role role)
    : folder_(std::move(folder)), address_{.socket = folder_ / "s", .password = std::move(password)}, role_(role) {
    if (address_.socket.size() >= sizeof(sockaddr_un::sun_path)) {
        throw EnvironmentError(Text::tr("The temporary folder's path is too long for a socket."),
                               Text::tr("Set TMPDIR to a shorter one."));
    }
    create_directory(folder_);
    // Relative to the folder, so that no other line has to quote a path.
    configure("unixsocket s\nunixsocketperm 700\nbind 127.0.0.1\nloglevel warning");
    if (role == Role::Data) configure("save \"\"");
    if (address_.password.empty()) {
        configure("port 0");
    } else {
        configure(fmt::format("port {}\nrequirepass {}", port_.emplace().number(), address_.password));
        if (role == Role::Data) configure("masterauth " + address_.password);
    }
}

void RedisServer::configure(std::string_view lines) {
    (configuration_ += lines) += '\n';
}

void RedisServer::start(std::string_view once) {
    process_.reset();
    // A replica keeps a copy of its first synchronisation, which a server without persistence must not come back with.
    remove(folder_ / "dump.rdb");
    const auto file = folder_ / "redis.conf";
    if (!(std::ofstream(file) << "dir " << std::quoted(folder_.string()) << '\n'
                              << configuration_ << once << '\n'
                              << std::flush)) {
        throw EnvironmentError(
            {Text::tr("Cannot write {0}: {1}."), file.string(), std::generic_category().message(errno)});
    }
    std::vector<std::string> words{findRedisServer(), file};
    if (role_ == Role::Sentinel) words.emplace_back("--sentinel");
    const Descriptor log(open((folder_ / "log").c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600),
                         "Cannot write Redis's log");
    process_.emplace(std::move(words), log, Process::Life::EndsWithThread);
    killed_ = false;
}

void RedisServer::kill() {
    killed_ = true;
    process_.value().kill();
}

void RedisServer::freeze() {
    process_.value().freeze();
}

void RedisServer::checkAlive() {
    if (killed_ || !process_.value().ended()) return;
    throw EnvironmentError(Text::tr("A private Redis has ended by itself, or was killed from outside."),
                           {Text::tr("Its last words: {0}"), lastLineOf(folder_ / "log")});
}

void RedisServer::await(const std::function<bool(RedisClient&)>& ready, const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + kLongestStart;
    for (; std::chrono::steady_clock::now() < deadline; std::this_thread::sleep_for(10ms)) {
        if (stop.stop_requested()) throw Cancelled();
        checkAlive();
        try {
            RedisClient client(address_);
            if (ready(client)) return;
        } catch (const EnvironmentError&) {
            // It is still starting.
        }
    }
    throw EnvironmentError({Text::tr("A private Redis was not ready after {0} seconds."), kLongestStart / 1s},
                           {Text::tr("Its last words: {0}"), lastLineOf(folder_ / "log")});
}

}  // namespace cachestorm
