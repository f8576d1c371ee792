// Uses framelab.h in the way that its first argument names. WatchedProgramTest reads the result.

#include <sys/ptrace.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <string>
#include <thread>
#include <vector>

#include "framelab.h"

namespace {

std::atomic<long> allocations{0};

struct Rock {
  std::atomic<int> count{1};
  char rest[20] = {};

  void retain() { FRAMELAB_RETAINED(this, ++count); }
  void release() { FRAMELAB_RELEASED(this, --count); }
};

Rock rock;
Rock stone;

// It gives up its reference after main has returned.
struct Keeper {
  bool holds = false;
  ~Keeper() {
    if (holds) {
      stone.release();
    }
  }
} keeper;

void frames(int count) {
  for (int frame = 0; frame < count; ++frame) {
    {
      FRAMELAB_ZONE("step");
      FRAMELAB_COUNTER("frame", frame);
      rock.retain();
      FRAMELAB_PAIR(&rock, &stone);
      rock.release();
    }
    FRAMELAB_FRAME();
  }
}

void awaitFile(const char* path) {
  while (access(path, F_OK) != 0) {
    usleep(1000);
  }
}

void race() {
  for (int round = 0; round < 30; ++round) {
    std::vector<std::thread> workers(4);
    for (std::thread& worker : workers) {
      worker = std::thread([] {
        FRAMELAB_THREAD("worker");
        for (int i = 0; i < 500; ++i) {
          rock.retain();
          rock.release();
        }
      });
    }
    for (std::thread& worker : workers) {
      worker.join();
    }
    FRAMELAB_FRAME();
  }
}

void awaitReader() {
  const framelab::detail::Writer& writer = framelab::detail::threadsWriter;
  while (writer.lane->read.load() != writer.written) {
    usleep(1000);
  }
}

// Frame 5 has more events than a small ring holds. It leaves the rock with 3 references.
void flood() {
  frames(5);
  while (framelab::detail::connection.stream->dropping.load() == 0) {
    stone.retain();
    stone.release();
  }
  rock.retain();
  rock.retain();
  FRAMELAB_FRAME();
  for (int frame = 0; frame < 5; ++frame) {
    awaitReader();
    FRAMELAB_FRAME();
  }
}

void spoil(const std::string& how) {
  using framelab::detail::connection;
  frames(10);
  awaitReader();
  if (how == "request") {
    connection.stream->request.store(framelab::detail::kStopWriting);
    frames(2);
    return;
  }
  if (how == "head") {
    std::memset(static_cast<void*>(connection.stream), 0xAB, 8192);
  } else if (ftruncate(connection.file, 0) != 0) {
    return;
  }
  for (;;) {
    pause();
  }
}

// Plays the debugger, which holds its child at each stop for longer than any frame should take.
int debug(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) == child && WIFSTOPPED(status)) {
    usleep(600000);
    ptrace(PTRACE_CONT, child, nullptr, nullptr);
  }
  return WEXITSTATUS(status);
}

}  // namespace

void* operator new(std::size_t bytes) {
  ++allocations;
  return std::malloc(bytes);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }

int main(int count, char** arguments) {
  const std::string scenario = count > 1 ? arguments[1] : "";
  if (scenario == "breakpoint") {
    if (const pid_t child = fork(); child != 0) {
      return debug(child);
    }
    ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
  }
  FRAMELAB_CREATED(&rock, "mesh", "r\303\266ck <b>\n");
  FRAMELAB_CREATED(&stone, "effect", "stone");
  keeper.holds = true;
  std::printf("%s\n", framelab::detail::watched() == nullptr ? "unwatched" : "watched");
  std::fflush(stdout);
  if (scenario == "plain") {
    const long before = allocations;
    frames(2000);
    std::printf("allocations %ld\n", allocations - before);
  } else if (scenario == "race") {
    race();
  } else if (scenario == "flood") {
    flood();
    return 0;
  } else if (scenario == "crash") {
    frames(10);
    rock.retain();
    std::raise(SIGSEGV);
  } else if (scenario == "breakpoint") {
    frames(5);
    std::raise(SIGTRAP);
    frames(50);
  } else if (scenario == "sleep") {
    frames(5);
    usleep(600000);
    frames(50);
  } else if (scenario == "fork") {
    if (fork() == 0) {
      frames(50);
      return 0;
    }
    wait(nullptr);
    frames(10);
  } else if (scenario == "spoil" && count > 2) {
    spoil(arguments[2]);
  } else if (scenario == "hold" && count > 2) {
    frames(3);
    awaitFile(arguments[2]);
    frames(2000);
  }
  rock.release();
  return 0;
}
