#include "core/live/redis_address.h"

#include <charconv>
#include <cstdlib>
#include <memory>

#include <arpa/inet.h>
#include <event2/http.h>
#include <sys/un.h>

#include "core/scenario/names.h"

namespace cachestorm {
namespace {

[[noreturn]] void refuse(Text problem) {
    throw InputError({}, problem, Text::tr("Write it as redis://user:password@host:port/db or unix:///path."));
}

std::string decoded(std::string_view text) {
    std::size_t size = 0;
    const std::unique_ptr<char, void (*)(void*)> bytes(evhttp_uridecode(std::string(text).c_str(), 0, &size),
                                                       std::free);
    return {bytes.get(), size};
}

std::string_view orEmpty(const char* text) {
    return text == nullptr ? "" : text;
}

int databaseIn(std::string_view text) {
    if (text.empty()) return 0;
    int number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end() || number < 0)
        refuse(Text::tr("The database in the Redis address is not a number."));
    return number;
}

/// Up to the last @, as people paste passwords without escaping the signs that end a URL's parts.
void takeLogin(std::string_view& rest, RedisAddress& address) {
    const auto at = rest.rfind('@');
    if (rest.starts_with('/') || at == std::string_view::npos) return;
    const auto login = rest.substr(0, at);
    rest.remove_prefix(at + 1);
    const auto colon = login.find(':');
    // As for redis-cli, a login without a colon is a password.
    if (colon != std::string_view::npos) address.user = decoded(login.substr(0, colon));
    address.password = decoded(login.substr(colon + 1));
}

void takeHost(const evhttp_uri& uri, RedisAddress& address) {
    std::string_view host = orEmpty(evhttp_uri_get_host(&uri));
    if (host.starts_with('[')) host = host.substr(1, host.size() - 2);
    if (host.empty()) refuse(Text::tr("The Redis address has no host."));
    address.host = folded(host);
    if (const int port = evhttp_uri_get_port(&uri); port != -1) address.port = port;
    if (address.port == 0) refuse(Text::tr("The Redis address is malformed."));
    const std::string_view path = orEmpty(evhttp_uri_get_path(&uri));
    if (path.size() > 1) address.database = databaseIn(path.substr(1));
}

void takeSocket(const evhttp_uri& uri, RedisAddress& address) {
    address.socket = decoded(orEmpty(evhttp_uri_get_path(&uri)));
    if (!orEmpty(evhttp_uri_get_host(&uri)).empty() || address.socket.empty() || address.socket.contains('\0'))
        refuse(Text::tr("The Redis address is malformed."));
    // hiredis would cut it short, and so name another socket.
    if (address.socket.size() >= sizeof(sockaddr_un::sun_path)) refuse(Text::tr("The socket's path is too long."));
}

}  // namespace

std::string RedisAddress::shown() const {
    if (host.empty()) return socket;
    return host.contains(':') ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

bool RedisAddress::isLoopback() const {
    in_addr four{};
    in6_addr six{};
    if (inet_pton(AF_INET, host.c_str(), &four) == 1) return ntohl(four.s_addr) >> 24U == IN_LOOPBACKNET;
    if (inet_pton(AF_INET6, host.c_str(), &six) == 1) return IN6_IS_ADDR_LOOPBACK(&six);
    return host.empty() || host == "localhost";
}

RedisAddress parseRedisUrl(std::string_view url) {
    url = trimmed(url);
    const auto schemeEnd = url.find("://");
    const std::string scheme = schemeEnd == std::string_view::npos ? "" : folded(url.substr(0, schemeEnd));
    if (scheme == "rediss") {
        throw InputError({}, Text::tr("Cachestorm cannot connect to Redis over TLS."),
                         Text::tr("Use a tunnel, and give its local port."));
    }
    if ((scheme != "redis" && scheme != "unix") || url.contains('\0'))
        refuse(Text::tr("The Redis address is malformed."));

    RedisAddress address;
    std::string_view rest = url.substr(schemeEnd + 3);
    takeLogin(rest, address);
    const std::unique_ptr<evhttp_uri, void (*)(evhttp_uri*)> uri(
        evhttp_uri_parse_with_flags(fmt::format("{}://{}", scheme, rest).c_str(), EVHTTP_URI_NONCONFORMANT),
        evhttp_uri_free);
    if (!uri || evhttp_uri_get_fragment(uri.get()) != nullptr) refuse(Text::tr("The Redis address is malformed."));
    if (scheme == "unix") {
        takeSocket(*uri, address);
    } else {
        takeHost(*uri, address);
    }
    if (const std::string_view query = orEmpty(evhttp_uri_get_query(uri.get())); !query.empty()) {
        if (!query.starts_with("db=")) refuse(Text::tr("The only option that a Redis address can have is ?db=N."));
        address.database = databaseIn(query.substr(3));
    }
    if (address.password.empty()) address.password = orEmpty(std::getenv("REDISCLI_AUTH"));
    return address;
}

}  // namespace cachestorm
