// Tracy's zone, in bursts. It prints its protocol's version, and waits for a server to connect.

#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <tracy/Tracy.hpp>

#include "bursts.h"

// The library announces itself to the whole network by UDP, and no setting stops that once it is
// built. This replaces the C library's function, so that it gets no socket to announce itself on.
extern "C" int socket(int domain, int type, int protocol) noexcept {
  if ((type & ~(SOCK_CLOEXEC | SOCK_NONBLOCK)) != SOCK_STREAM) {
    errno = EACCES;
    return -1;
  }
  return static_cast<int>(syscall(SYS_socket, domain, type, protocol));
}

int main() {
  std::printf("%u\n", static_cast<unsigned>(tracy::ProtocolVersion));
  std::fflush(stdout);
  for (int waits = 0; !TracyIsConnected; ++waits) {
    if (waits == 30000) {
      return 1;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  const auto zone = [](bool /*first*/) { ZoneScopedN("zone"); };
  timeBursts(true, zone, [] { FrameMark; });
  std::fflush(stdout);
  // An orderly exit would wait for the server's goodbye.
  _exit(TracyIsConnected ? 0 : 1);
}
