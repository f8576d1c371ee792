// framelab.h lets FrameLab watch a C++17 program. There is nothing to link.
//
//   FRAMELAB_FRAME();                        a frame has been shown
//   FRAMELAB_THREAD("render");               names this thread
//   FRAMELAB_ZONE("physics");                times the rest of the scope
//   FRAMELAB_COUNTER("enemies", count);      a figure to plot
//   FRAMELAB_CREATED(mesh, "mesh", "rock");  a pointer, a kind and a name; its count is 1
//   FRAMELAB_RETAINED(mesh, newCount);
//   FRAMELAB_RELEASED(mesh, newCount);       0 means destroyed
//   FRAMELAB_PAIR(mesh, effect);             these two are being drawn together
//
// Three more tell waiting from work, and show how two threads hand frames over:
//
//   FRAMELAB_WAIT(&event);                   the rest of the scope waits for that event
//   FRAMELAB_SIGNAL(&event);                 put it just before the event is signalled
//   FRAMELAB_PRESENT();                      the rest of the scope presents; it replaces FRAME
//
// The macros do nothing unless FrameLab started the program, or was waiting when the program
// reached its first macro. With FRAMELAB_DISABLE defined they compile to nothing, and their
// arguments are not evaluated. Zones and counters are named by string literals. Text is UTF-8.
//
// Only the macros are promised to stay. FrameLab's manual describes the stream that they write.

#ifndef FRAMELAB_H
#define FRAMELAB_H

#ifdef FRAMELAB_DISABLE

namespace framelab::detail {
template <class... Any>
constexpr char unused(const Any&... /*arguments*/) noexcept {
  return 0;
}
}  // namespace framelab::detail

// Naming an argument in sizeof runs no code, and keeps the compiler from calling it unused.
#define FRAMELAB_UNUSED_(...) static_cast<void>(sizeof(::framelab::detail::unused(__VA_ARGS__)))
#define FRAMELAB_FRAME() static_cast<void>(0)
#define FRAMELAB_PRESENT() static_cast<void>(0)
#define FRAMELAB_THREAD(name) FRAMELAB_UNUSED_(name)
#define FRAMELAB_ZONE(name) static_cast<void>(0)
#define FRAMELAB_COUNTER(name, value) FRAMELAB_UNUSED_(value)
#define FRAMELAB_CREATED(asset, kind, name) FRAMELAB_UNUSED_(asset, kind, name)
#define FRAMELAB_RETAINED(asset, newCount) FRAMELAB_UNUSED_(asset, newCount)
#define FRAMELAB_RELEASED(asset, newCount) FRAMELAB_UNUSED_(asset, newCount)
#define FRAMELAB_PAIR(mesh, effect) FRAMELAB_UNUSED_(mesh, effect)
#define FRAMELAB_WAIT(event) FRAMELAB_UNUSED_(event)
#define FRAMELAB_SIGNAL(event) FRAMELAB_UNUSED_(event)

#else

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#ifndef _WIN32
#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define FRAMELAB_RARE_ __declspec(noinline)
#pragma warning(push)
// Padding, inlining, Spectre, deleted copies, and a name that is also one of the program's globals.
#pragma warning(disable : 4459 4514 4625 4626 4710 4711 4820 5026 5027 5045)
#else
#define FRAMELAB_RARE_ __attribute__((noinline, cold))
#endif

#ifdef __clang__
#pragma clang diagnostic push
// Two destructors tell FrameLab that a thread, and the program, have ended.
#pragma clang diagnostic ignored "-Wexit-time-destructors"
#pragma clang diagnostic ignored "-Wglobal-constructors"
#pragma clang diagnostic ignored "-Wpadded"
#if __has_warning("-Wreserved-identifier")
#pragma clang diagnostic ignored "-Wreserved-identifier"
#endif
#endif

#ifdef _WIN32
struct _OVERLAPPED;           // NOLINT(bugprone-reserved-identifier): Windows' own name.
struct _SECURITY_ATTRIBUTES;  // NOLINT(bugprone-reserved-identifier)
#endif

#define FRAMELAB_QUOTE2_(text) #text
#define FRAMELAB_QUOTE_(text) FRAMELAB_QUOTE2_(text)

#ifndef _WIN32
#pragma GCC visibility push(default)  // So that a program and its shared libraries write as one.
#endif

namespace framelab::detail {

using u32 = std::uint32_t;
using u64 = std::uint64_t;
using Word = std::atomic<u32>;

// ---- The stream: a file that FrameLab makes, and that both programs map.

constexpr u64 kMagic = 0x4D41455254534C46;  // "FLSTREAM"
constexpr u32 kVersion = 1;
constexpr u32 kLanes = 64;
constexpr u32 kTexts = 4096;
constexpr u32 kTextBytes = 256;
constexpr u32 kPictureSide = 1024;
constexpr u32 kMissed = 32768;

// Each program holds a lock on one byte past the file's end, which tells the other that it lives.
constexpr u32 kWorkbenchByte = 0x7FFFFF00;
constexpr u32 kProgramByte = 0x7FFFFF10;

enum class Type : u32 {
  Thread = 1,
  Frame = 2,
  Zone = 3,
  Counter = 4,
  Created = 5,
  Retained = 6,
  Released = 7,
  Pair = 8,
  Waited = 9,
  Signalled = 10,
  Named = 11,
  Destroyed = 12,
};

enum Request : u32 { kCarryOn = 0, kQuit = 1, kStopWriting = 2 };
enum Flag : u32 { kReady = 1, kExited = 2, kCanQuit = 4, kAssetsLost = 8, kThreadsLost = 16 };
enum FrameFlag : u32 { kLost = 1, kPaused = 2 };
enum PictureState : u32 { kWanted = 0, kPainting = 1, kPainted = 2 };

struct Slot {
  u64 head;
  u64 ticks;
  u64 a;
  u64 b;
};

// One thread's ring. Its two counters have a cache line each.
struct Lane {
  u32 offset;
  u32 slots;
  Word taken;
  Word written;
  char unused1[48];
  Word read;
  char unused2[60];
};

// An asset's newest count, where its record found no room.
struct Missed {
  std::atomic<u64> asset;
  std::atomic<u64> ticks;
  std::atomic<long long> count;
};

struct Stream {
  // FrameLab writes these.
  u64 magic;
  u32 version;
  u32 patient;
  Word request;
  char unused1[44];
  // The program writes the rest.
  Word owner;
  u32 writerVersion;
  Word flags;
  u32 build;
  u64 ticksPerSecond;
  u64 firstTicks;
  Word textsUsed;
  Word frames;
  Word frameFlags;
  Word dropping;
  char unused2[16];
  Word pictureState;
  u32 pictureFrame;
  u32 pictureWidth;
  u32 pictureHeight;
  u32 windowWidth;
  u32 windowHeight;
  char unused3[104];
  char system[256];
  char compiler[256];
  char api[256];
  char renderer[256];
  char program[2816];
  Lane lanes[kLanes];
  char texts[kTexts][kTextBytes];
  u32 picture[kPictureSide * kPictureSide];
  Missed missed[kMissed];
};
static_assert(sizeof(Stream) == 6041600 && Word::is_always_lock_free, "The layout is fixed.");

// A plain cast would be called useless wherever the two types happen to agree.
template <class To, class From>
To as(const From& value) noexcept {
  return static_cast<To>(value);
}

// Appends as much as fits, and returns the new length.
template <class Char, std::size_t Size>
std::size_t append(Char (&to)[Size], std::size_t length, const Char* text) noexcept {
  while (text != nullptr && *text != 0 && length + 1 < Size) {
    to[length++] = *text++;
  }
  to[length] = 0;
  return length;
}

// ---- The operating system.

namespace os {

constexpr std::size_t kPathLength = 2048;

#ifdef _WIN32

// Declared as Windows.h declares them, so that it may come before or after, or not at all.
#ifdef _WIN64
using Size = unsigned long long;
#else
using Size = unsigned long;
#endif
using Dword = unsigned long;
extern "C" {
__declspec(dllimport) int __stdcall CloseHandle(void*);
__declspec(dllimport) void* __stdcall CreateFileMappingW(void*, ::_SECURITY_ATTRIBUTES*, Dword,
                                                         Dword, Dword, const wchar_t*);
__declspec(dllimport) void* __stdcall CreateFileW(const wchar_t*, Dword, Dword,
                                                  ::_SECURITY_ATTRIBUTES*, Dword, Dword, void*);
__declspec(dllimport) void* __stdcall GetCurrentProcess();
__declspec(dllimport) Dword __stdcall GetCurrentProcessId();
__declspec(dllimport) Dword __stdcall GetCurrentThreadId();
__declspec(dllimport) Dword __stdcall GetEnvironmentVariableW(const wchar_t*, wchar_t*, Dword);
__declspec(dllimport) Dword __stdcall GetFileSize(void*, Dword*);
__declspec(dllimport) Dword __stdcall GetLastError();
__declspec(dllimport) int __stdcall IsDebuggerPresent();
__declspec(dllimport) int __stdcall LockFile(void*, Dword, Dword, Dword, Dword);
__declspec(dllimport) void* __stdcall MapViewOfFile(void*, Dword, Dword, Dword, Size);
__declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned, Dword, const char*, int, wchar_t*,
                                                        int);
__declspec(dllimport) int __stdcall QueryFullProcessImageNameW(void*, Dword, wchar_t*, Dword*);
__declspec(dllimport) int __stdcall ReadFile(void*, void*, Dword, Dword*, ::_OVERLAPPED*);
__declspec(dllimport) int __stdcall SetEnvironmentVariableW(const wchar_t*, const wchar_t*);
__declspec(dllimport) void __stdcall SetLastError(Dword);
__declspec(dllimport) void __stdcall Sleep(Dword);
__declspec(dllimport) int __stdcall UnlockFile(void*, Dword, Dword, Dword, Dword);
__declspec(dllimport) int __stdcall UnmapViewOfFile(const void*);
__declspec(dllimport) int __stdcall WideCharToMultiByte(unsigned, Dword, const wchar_t*, int, char*,
                                                        int, const char*, int*);
}

using File = void*;
using Path = wchar_t[kPathLength];
constexpr void* kNoFile = nullptr;
constexpr unsigned kUtf8 = 65001;
constexpr const char* kName = "Windows";

// The program may be about to ask why its own last call failed.
struct KeepLastError {
  Dword saved = GetLastError();
  ~KeepLastError() { SetLastError(saved); }
};

inline std::size_t variable(const wchar_t* name, Path& value) noexcept {
  const Dword length = GetEnvironmentVariableW(name, value, kPathLength);
  return length < kPathLength ? length : 0;
}

inline File openFile(const Path& path, bool write) noexcept {
  constexpr Dword kRead = 0x80000000;
  constexpr Dword kWrite = 0x40000000;
  constexpr Dword kShareAll = 7;
  constexpr Dword kExisting = 3;
  File file =
      CreateFileW(path, write ? kRead | kWrite : kRead, kShareAll, nullptr, kExisting, 0, nullptr);
  return reinterpret_cast<std::intptr_t>(file) == -1 ? kNoFile : file;
}

inline void closeFile(File file) noexcept { CloseHandle(file); }

inline bool findStream(Path& path) noexcept {
  if (variable(L"FRAMELAB_STREAM", path) > 0) {
    return true;
  }
  std::size_t length = variable(L"FRAMELAB_SETTINGS", path);
  length = length > 0 ? length : append(path, variable(L"APPDATA", path), L"\\FrameLab");
  append(path, length, L"\\waiting");
  File note = openFile(path, false);
  if (note == kNoFile) {
    return false;
  }
  char text[kPathLength] = {};
  Dword got = 0;
  ReadFile(note, text, kPathLength - 1, &got, nullptr);
  closeFile(note);
  return MultiByteToWideChar(kUtf8, 0, text, -1, path, kPathLength) > 1;
}

inline void* mapFile(File file, std::size_t& bytes) noexcept {
  constexpr Dword kReadWrite = 4;
  constexpr Dword kMapWrite = 2;
  bytes = GetFileSize(file, nullptr);
  void* mapping = CreateFileMappingW(file, nullptr, kReadWrite, 0, 0, nullptr);
  if (mapping == nullptr) {
    return nullptr;
  }
  void* view = MapViewOfFile(mapping, kMapWrite, 0, 0, 0);
  CloseHandle(mapping);
  return view;
}

inline void unmapFile(void* view, std::size_t /*bytes*/) noexcept { UnmapViewOfFile(view); }

inline bool lockByte(File file, u32 byte) noexcept { return LockFile(file, byte, 0, 1, 0) != 0; }

inline bool isLocked(File file, u32 byte) noexcept {
  return !(lockByte(file, byte) && UnlockFile(file, byte, 0, 1, 0) != 0);
}

// Each DLL has its own copy of this header's variables, and finds the same stream by this name.
inline void keepToThisProcess(const Path& path, void (* /*stop*/)()) noexcept {
  SetEnvironmentVariableW(L"FRAMELAB_STREAM", path);
}

inline u32 processId() noexcept { return GetCurrentProcessId(); }
inline u64 threadId() noexcept { return GetCurrentThreadId(); }
inline bool hasDebugger() noexcept { return IsDebuggerPresent() != 0; }
inline void nap() noexcept { Sleep(1); }

inline void programPath(char* to, u32 bytes) noexcept {
  Path path = {};
  Dword length = kPathLength;
  QueryFullProcessImageNameW(GetCurrentProcess(), 0, path, &length);
  WideCharToMultiByte(kUtf8, 0, path, -1, to, static_cast<int>(bytes), nullptr, nullptr);
}

#else

using File = int;
using Path = char[kPathLength];
constexpr File kNoFile = -1;

// The program may be about to ask why its own last call failed.
struct KeepLastError {
  int saved = errno;
  ~KeepLastError() { errno = saved; }
};

inline std::size_t variable(const char* name, Path& value) noexcept {
  return append(value, 0, static_cast<const char*>(std::getenv(name)));
}

// Another user could have put a file of that name into the temporary folder.
inline File openFile(const char* path, bool write) noexcept {
  const File file = ::open(path, (write ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK);
  struct stat facts = {};
  if (file != kNoFile && write && (::fstat(file, &facts) != 0 || facts.st_uid != ::geteuid())) {
    ::close(file);
    return kNoFile;
  }
  return file;
}

inline void closeFile(File file) noexcept { ::close(file); }

inline bool readText(const char* name, Path& text) noexcept {
  const File file = openFile(name, false);
  if (file == kNoFile) {
    return false;
  }
  const auto got = ::read(file, text, kPathLength - 1);
  closeFile(file);
  text[got > 0 ? got : 0] = 0;
  return got > 0;
}

#ifdef __APPLE__
constexpr const char* kName = "macOS";

inline std::size_t usualSettings(Path& path) noexcept {
  return append(path, variable("HOME", path), "/Library/Application Support/FrameLab");
}

inline bool hasDebugger() noexcept {
  int name[] = {CTL_KERN, KERN_PROC, KERN_PROC_PID, ::getpid()};
  kinfo_proc process = {};
  std::size_t bytes = sizeof process;
  return ::sysctl(name, 4, &process, &bytes, nullptr, 0) == 0 &&
         (process.kp_proc.p_flag & P_TRACED) != 0;
}

// Its own header would also define TRUE and FALSE.
extern "C" int _NSGetExecutablePath(char*, u32*);  // NOLINT(bugprone-reserved-identifier)

inline void programPath(char* to, u32 bytes) noexcept { _NSGetExecutablePath(to, &bytes); }
#else
constexpr const char* kName = "Linux";

inline std::size_t usualSettings(Path& path) noexcept {
  const std::size_t length = variable("XDG_CONFIG_HOME", path);
  return path[0] == '/' ? append(path, length, "/framelab")
                        : append(path, variable("HOME", path), "/.config/framelab");
}

inline bool hasDebugger() noexcept {
  Path status = {};
  return readText("/proc/self/status", status) && std::strstr(status, "TracerPid:\t") != nullptr &&
         std::strstr(status, "TracerPid:\t0") == nullptr;
}

inline void programPath(char* to, u32 bytes) noexcept {
  const auto length = ::readlink("/proc/self/exe", to, bytes - 1);
  to[length > 0 ? length : 0] = 0;
}
#endif

inline bool findStream(Path& path) noexcept {
  if (variable("FRAMELAB_STREAM", path) > 0) {
    return true;
  }
  Path note = {};
  const std::size_t length = variable("FRAMELAB_SETTINGS", note);
  append(note, length > 0 ? length : usualSettings(note), "/waiting");
  return readText(note, path);
}

inline void* mapFile(File file, std::size_t& bytes) noexcept {
  bytes = static_cast<std::size_t>(::lseek(file, 0, SEEK_END));
  void* view = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  return reinterpret_cast<std::intptr_t>(view) == -1 ? nullptr : view;
}

inline void unmapFile(void* view, std::size_t bytes) noexcept { ::munmap(view, bytes); }

inline struct flock oneByte(u32 byte) noexcept {
  struct flock range = {};
  range.l_type = F_WRLCK;
  range.l_whence = SEEK_SET;
  range.l_start = static_cast<off_t>(byte);
  range.l_len = 1;
  return range;
}

inline bool lockByte(File file, u32 byte) noexcept {
  struct flock range = oneByte(byte);
  return ::fcntl(file, F_SETLK, &range) == 0;
}

inline bool isLocked(File file, u32 byte) noexcept {
  struct flock range = oneByte(byte);
  return ::fcntl(file, F_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

// A forked child would write into its parent's lanes.
inline void keepToThisProcess(const Path& /*path*/, void (*stop)()) noexcept {
  ::pthread_atfork(nullptr, nullptr, stop);
}

inline u32 processId() noexcept { return static_cast<u32>(::getpid()); }
inline void nap() noexcept { ::usleep(1000); }

// Not the system's number, which a later thread may be given again.
inline u64 threadId() noexcept {
  static Word threads{0};
  static thread_local const u32 id = threads.fetch_add(1) + 1;
  return id;
}

#endif

}  // namespace os

// ---- The clock. The processor's own counter is the quickest, where it runs at one steady rate.

inline u64 systemNanos() noexcept {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return static_cast<u64>(std::chrono::duration_cast<std::chrono::nanoseconds>(time).count());
}

#if defined(__x86_64__) || defined(__i386__)
inline u64 cycles() noexcept { return __builtin_ia32_rdtsc(); }

inline bool cyclesAreSteady() noexcept {
  u32 leaf = 0x80000007;
  u32 ebx = 0;
  u32 ecx = 0;
  u32 edx = 0;
  __asm__("cpuid" : "+a"(leaf), "=b"(ebx), "+c"(ecx), "=d"(edx));
  return (edx & 0x100) != 0;
}
#elif (defined(_M_X64) && !defined(_M_ARM64EC)) || defined(_M_IX86)
inline u64 cycles() noexcept { return __rdtsc(); }

inline bool cyclesAreSteady() noexcept {
  int registers[4] = {};
  __cpuid(registers, as<int>(0x80000007U));
  return (registers[3] & 0x100) != 0;
}
#else
inline u64 cycles() noexcept { return systemNanos(); }
inline bool cyclesAreSteady() noexcept { return false; }
#endif

struct ClockReading {
  u64 cycles;
  u64 nanos;
};

// Of several tries, it keeps the one that was interrupted least.
inline ClockReading readBothClocks() noexcept {
  ClockReading best = {};
  u64 shortest = ~u64{0};
  for (int tries = 0; tries < 16; ++tries) {
    const u64 before = cycles();
    const u64 nanos = systemNanos();
    const u64 length = cycles() - before;
    if (length < shortest) {
      shortest = length;
      best = {before + length / 2, nanos};
    }
  }
  return best;
}

inline u64 cyclesPerSecond() noexcept {
  const ClockReading first = readBothClocks();
  while (systemNanos() - first.nanos < 10000000) {
    os::nap();
  }
  const ClockReading last = readBothClocks();
  return static_cast<u64>(1e9 * static_cast<double>(last.cycles - first.cycles) /
                          static_cast<double>(last.nanos - first.nanos));
}

// ---- Meeting FrameLab. That happens once, at the program's first macro.

struct Link {
  Stream* stream;
  std::size_t bytes;
  u64 ticksPerSecond;
  os::File file;
  u32 id;
};

inline Link connection = {};
inline std::atomic<bool> unwatched{false};
inline bool countsCycles = false;

inline u64 now() noexcept { return countsCycles ? cycles() : systemNanos(); }

inline void stopWriting() noexcept { unwatched.store(true, std::memory_order_relaxed); }

inline void describeProgram(Stream& stream) noexcept {
  stream.writerVersion = kVersion;
  stream.build = sizeof(void*);
#if defined(_DEBUG) || (!defined(_MSC_VER) && !defined(NDEBUG) && !defined(__OPTIMIZE__))
  stream.build |= 0x100;
#endif
#ifdef _MSC_VER
  stream.build |= 0x200;
#endif
#if defined(__clang__)
  append(stream.compiler, 0, "clang " FRAMELAB_QUOTE_(__clang_major__));
#elif defined(_MSC_VER)
  append(stream.compiler, 0, "MSVC " FRAMELAB_QUOTE_(_MSC_VER));
#else
  append(stream.compiler, 0, "GCC " FRAMELAB_QUOTE_(__GNUC__));
#endif
  append(stream.system, 0, os::kName);
  os::programPath(stream.program, sizeof stream.program);
  stream.ticksPerSecond = countsCycles ? cyclesPerSecond() : 1000000000;
  stream.firstTicks = now();
  stream.flags.fetch_or(kReady);
}

// The stream belongs to the first process that locks it.
inline bool claim(Stream& stream, os::File file) noexcept {
  countsCycles = cyclesAreSteady();
  if (stream.owner.load() == 0 && os::lockByte(file, kProgramByte) && stream.owner.load() == 0) {
    stream.owner.store(os::processId());
    describeProgram(stream);
  }
  return stream.owner.load() == os::processId() && (stream.flags.load() & kReady) != 0;
}

inline bool meet() noexcept {
  os::Path path = {};
  const os::File file = os::findStream(path) ? os::openFile(path, true) : os::kNoFile;
  if (file == os::kNoFile) {
    return false;
  }
  std::size_t bytes = 0;
  void* view = os::isLocked(file, kWorkbenchByte) ? os::mapFile(file, bytes) : nullptr;
  auto* stream = static_cast<Stream*>(view);
  if (view != nullptr && bytes >= sizeof(Stream) && stream->magic == kMagic &&
      claim(*stream, file)) {
    connection = {stream, bytes, stream->ticksPerSecond, file, os::processId()};
    os::keepToThisProcess(path, stopWriting);
    return true;
  }
  if (view != nullptr) {
    os::unmapFile(view, bytes);
  }
  os::closeFile(file);
  return false;
}

// It is made before, and so destroyed after, the static objects of each file that has this header.
struct Farewell {
  ~Farewell() {
    if (connection.stream != nullptr && connection.id == os::processId()) {
      connection.stream->flags.fetch_or(kExited | (unwatched.load() ? u32{kAssetsLost} : 0));
    }
  }
};
inline Farewell farewell;

// ---- Writing. Each thread has a lane to itself, so it needs no lock.

// Keeps its own copy of all that it relies on, in case the program scribbles on the stream.
struct Writer {
  Lane* lane;
  Slot* ring;
  u32 slots;
  u32 written;
  u32 limit;  // It may write up to here without looking at how far FrameLab has read.
  bool refused;
  bool ending;
  char unused[2];
};

inline thread_local Writer threadsWriter = {};

// It looks first, since two threads that keep writing one word slow each other down.
inline void setBits(Word& word, u32 bits) noexcept {
  if ((word.load() & bits) != bits) {
    word.fetch_or(bits);
  }
}

inline void push(Writer& writer, Type type, u64 place, u64 ticks, u64 a, u64 b,
                 u32 textSlots = 0) noexcept {
  const u64 head = static_cast<u32>(type) | (textSlots << 8) | (place << 16);
  const u64 sum = head + ticks + 3 * a + 5 * b + writer.written;
  const u64 check = (sum * 0x9E3779B97F4A7C15) >> 48;
  writer.ring[writer.written & (writer.slots - 1)] = {head | (check << 48), ticks, a, b};
  writer.written += 1 + textSlots;
  writer.lane->written.store(writer.written, std::memory_order_release);
}

// An eighth of a ring is kept for vital records: those that begin or end a thread or an asset.
// Once any ring is full, every thread drops the others, so that later frames get through whole.
FRAMELAB_RARE_ inline bool makeRoom(Writer& writer, u32 slots, bool vital) noexcept {
  const os::KeepLastError keep;
  Stream& stream = *connection.stream;
  const bool patient = stream.patient != 0;
  const u32 usual = writer.slots - writer.slots / 8;
  for (;;) {
    const u32 used = writer.written - writer.lane->read.load(std::memory_order_acquire);
    const u32 room = vital && !patient ? writer.slots : usual;
    if (used <= room - slots && (vital || patient || stream.dropping.load() == 0)) {
      writer.limit = writer.written + (used <= usual - slots ? usual - used : slots);
      return true;
    }
    if (stream.request.load() == kStopWriting || used > writer.slots ||
        (patient && !os::isLocked(connection.file, kWorkbenchByte))) {
      stopWriting();
      return false;
    }
    if (!patient) {
      setBits(stream.dropping, 1);
      setBits(stream.frameFlags, kLost);
      setBits(stream.flags, vital ? u32{kAssetsLost} : 0);
      return false;
    }
    setBits(stream.frameFlags, kPaused);
    os::nap();
  }
}

inline bool hasRoom(Writer& writer, u32 slots, bool vital) noexcept {
  return (writer.limit - writer.written >= slots &&
          connection.stream->dropping.load(std::memory_order_relaxed) == 0) ||
         makeRoom(writer, slots, vital);
}

inline bool allRingsAreLow() noexcept {
  bool low = true;
  for (const Lane& lane : connection.stream->lanes) {
    const u32 read = lane.read.load();
    low = low && lane.written.load() - read <= lane.slots / 4;
  }
  return low;
}

inline void put(Writer& writer, Type type, u64 place, u64 ticks, u64 a, u64 b,
                bool vital = false) noexcept {
  if (hasRoom(writer, 1, vital)) {
    push(writer, type, place, ticks, a, b);
  }
}

// The texts follow the record, each with a zero byte after it.
template <std::size_t Count>
void putWithTexts(Writer& writer, Type type, u64 place, u64 a, u64 b,
                  const char* const (&texts)[Count]) noexcept {
  char bytes[Count * kTextBytes] = {};
  std::size_t length = 0;
  for (const char* text : texts) {
    char cut[kTextBytes] = {};
    const std::size_t more = append(cut, 0, text) + 1;
    std::memcpy(&bytes[length], cut, more);
    length += more;
  }
  const auto slots = as<u32>((length + sizeof(Slot) - 1) / sizeof(Slot));
  if (hasRoom(writer, 1 + slots, true)) {
    for (u32 i = 0; i < slots; ++i) {
      Slot& slot = writer.ring[(writer.written + 1 + i) & (writer.slots - 1)];
      std::memcpy(&slot, &bytes[i * sizeof(Slot)], sizeof(Slot));
    }
    push(writer, type, place, now(), a, b, slots);
  }
}

// A thread that ends gives its lane to a later one. MinGW's thread-local destructors are unsafe.
inline void returnLaneAtThreadsEnd() noexcept {
#ifndef __MINGW32__
  struct Returner {
    ~Returner() {
      Writer& writer = threadsWriter;
      if (connection.id == os::processId()) {
        writer.lane->taken.store(0);
      }
      writer = {};
      writer.ending = true;
    }
  };
  static thread_local const Returner returner;
#endif
}

FRAMELAB_RARE_ inline Writer* takeLane() noexcept {
  const os::KeepLastError keep;
  static const bool met = meet();
  Writer& writer = threadsWriter;
  if (!met) {
    stopWriting();
  }
  if (!met || writer.refused) {
    return nullptr;
  }
  for (Lane& lane : connection.stream->lanes) {
    const u32 offset = lane.offset;
    const u32 slots = lane.slots;
    const bool sound = slots >= 256 && (slots & (slots - 1)) == 0 && offset >= sizeof(Stream) &&
                       offset % 8 == 0 && offset + u64{slots} * sizeof(Slot) <= connection.bytes;
    if (sound && lane.taken.exchange(1) == 0) {
      writer.lane = &lane;
      writer.ring = static_cast<Slot*>(
          static_cast<void*>(reinterpret_cast<char*>(connection.stream) + offset));
      writer.slots = slots;
      writer.written = writer.limit = lane.written.load();
      if (!writer.ending) {
        returnLaneAtThreadsEnd();
      }
      putWithTexts(writer, Type::Thread, 0, os::threadId(), 0, {""});
      return &writer;
    }
  }
  writer.refused = true;
  connection.stream->flags.fetch_or(kThreadsLost);
  return nullptr;
}

// This thread's writer, or null if nothing is watching.
inline Writer* watched() noexcept {
  if (unwatched.load(std::memory_order_relaxed)) {
    return nullptr;
  }
  Writer& writer = threadsWriter;
  return writer.lane != nullptr ? &writer : takeLane();
}

// ---- Literals. Each is copied to the stream once, and from then on known by its address.

struct Literal {
  std::atomic<const char*> text;
  std::atomic<std::size_t> id;
};
constexpr std::size_t kLiterals = std::size_t{2} * kTexts;
inline Literal literals[kLiterals] = {};

// A text that is too long keeps its end, where a path has its file's name. 0 stands for no text.
FRAMELAB_RARE_ inline u64 addLiteral(const char* text, std::size_t first) noexcept {
  for (std::size_t tries = 0; tries < 64; ++tries) {
    Literal& entry = literals[(first + tries) % kLiterals];
    const char* found = entry.text.load();
    if (found == nullptr && entry.text.compare_exchange_strong(found, text)) {
      found = text;
    }
    if (found == text) {
      // Two threads that get here together each make a copy, which is better than waiting.
      Word& used = connection.stream->textsUsed;
      const u32 id = entry.id.load() == 0 && used.load() < kTexts ? used.fetch_add(1) + 1 : 0;
      if (id > 0 && id < kTexts) {
        const std::size_t length = std::strlen(text);
        const std::size_t skipped = length < kTextBytes ? 0 : length - (kTextBytes - 1);
        append(connection.stream->texts[id], 0, &text[skipped]);
        entry.id.store(id);
      }
      return entry.id.load();
    }
  }
  return 0;
}

inline u64 literal(const char* text) noexcept {
  const auto address = as<u32>(reinterpret_cast<std::uintptr_t>(text));
  const std::size_t first = (address * 0x9E3779B1U) >> 19;
  const Literal& entry = literals[first];
  const std::size_t id = entry.id.load(std::memory_order_acquire);
  return id != 0 && entry.text.load(std::memory_order_relaxed) == text ? id
                                                                       : addLiteral(text, first);
}

// A line of the user's code. The file's name must stay at its address until the program ends.
struct Place {
  const char* file;
  std::intptr_t line;
};

inline u64 pack(Place place) noexcept {
  const u64 line = place.line > 0 && place.line <= 0xFFFF ? static_cast<u64>(place.line) : 0;
  return place.file == nullptr ? 0 : literal(place.file) | (line << 16);
}

inline u64 address(const volatile void* pointer) noexcept {
  return reinterpret_cast<std::uintptr_t>(pointer);
}

// ---- Events.

inline void thread(const char* name) noexcept {
  if (Writer* writer = watched()) {
    putWithTexts(*writer, Type::Thread, 0, os::threadId(), 0, {name});
  }
}

// The type is from signatureWith, or null. FrameLab makes up a kind or a name that is empty.
inline void created(const volatile void* asset, const char* kind, const char* name,
                    const char* type, std::size_t bytes, Place place) noexcept {
  if (Writer* writer = watched()) {
    putWithTexts(*writer, Type::Created, pack(place), address(asset), bytes, {kind, name, type});
  }
}

// Names an asset that was created since the last frame.
inline void named(const volatile void* asset, const char* name, bool guessed) noexcept {
  if (Writer* writer = watched()) {
    putWithTexts(*writer, Type::Named, 0, address(asset), guessed ? 1 : 0, {name});
  }
}

// The asset's destructor has run, whatever its count was.
inline void destroyed(const volatile void* asset) noexcept {
  if (Writer* writer = watched()) {
    put(*writer, Type::Destroyed, 0, now(), address(asset), 0, true);
  }
}

// FrameLab reads this table after lost frames, so that a count which then stays still is right.
FRAMELAB_RARE_ inline void noteMissed(u64 asset, u64 ticks, long long count) noexcept {
  const u32 first = as<u32>((asset * 0x9E3779B97F4A7C15) >> 49);
  Missed* chosen = nullptr;
  for (u32 i = 0; i < 8; ++i) {
    Missed& entry = connection.stream->missed[(first + i) % kMissed];
    if (entry.asset.load(std::memory_order_relaxed) == asset) {
      chosen = &entry;
      break;
    }
    if (chosen == nullptr || entry.ticks.load() < chosen->ticks.load()) {
      chosen = &entry;
    }
  }
  chosen->asset.store(asset, std::memory_order_relaxed);
  chosen->count.store(count, std::memory_order_relaxed);
  chosen->ticks.store(ticks, std::memory_order_release);
}

inline void counted(Type type, const volatile void* asset, long long count, Place place) noexcept {
  if (Writer* writer = watched()) {
    const u64 ticks = now();
    if (hasRoom(*writer, 1, count == 0)) {
      push(*writer, type, pack(place), ticks, address(asset), static_cast<u64>(count));
    } else {
      noteMissed(address(asset), ticks, count);
    }
  }
}

inline void retained(const volatile void* asset, long long count, Place place) noexcept {
  counted(Type::Retained, asset, count, place);
}

inline void released(const volatile void* asset, long long count, Place place) noexcept {
  counted(Type::Released, asset, count, place);
}

inline void pair(const volatile void* mesh, const volatile void* effect, Place place) noexcept {
  if (Writer* writer = watched()) {
    put(*writer, Type::Pair, pack(place), now(), address(mesh), address(effect));
  }
}

inline void counter(const char* name, double value) noexcept {
  if (Writer* writer = watched()) {
    u64 bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    put(*writer, Type::Counter, 0, now(), bits, literal(name));
  }
}

inline void signalling(const volatile void* event, Place place) noexcept {
  if (Writer* writer = watched()) {
    put(*writer, Type::Signalled, pack(place), now(), 0, address(event));
  }
}

// Half a second with no frame, under a debugger, is taken for a breakpoint.
inline void frame(u64 presentStart, Place place) noexcept {
  if (Writer* writer = watched()) {
    const os::KeepLastError keep;
    static std::atomic<u64> last{0};
    Stream& stream = *connection.stream;
    const u64 ticks = now();
    const u64 before = last.exchange(ticks);
    const bool stopped = ticks - before > connection.ticksPerSecond / 2 && os::hasDebugger();
    if (stream.dropping.load() != 0 && allRingsAreLow()) {
      stream.dropping.store(0);
    }
    const u64 flags = stream.frameFlags.exchange(0) | (stopped ? u32{kPaused} : 0);
    const u64 number = stream.frames.fetch_add(1);
    put(*writer, Type::Frame, pack(place), ticks, presentStart, number | (flags << 32));
    if (stream.request.load() == kStopWriting) {
      stopWriting();
    }
  }
}

// A zone, a wait or a present. It is written once, when its scope ends.
template <Type Kind>
class Scope {
 public:
  using Subject = std::conditional_t<Kind == Type::Zone, const char*, const volatile void*>;

  Scope(Subject subject, Place place) noexcept
      : start_(watched() != nullptr ? now() : 0), subject_(subject), place_(place) {}
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

  ~Scope() {
    if (start_ == 0) {
      return;
    }
    if constexpr (Kind == Type::Frame) {
      frame(start_, place_);
    } else if (Writer* writer = watched()) {
      const u64 end = now();
      if constexpr (Kind == Type::Zone) {
        put(*writer, Kind, pack(place_), end, start_, literal(subject_));
      } else {
        put(*writer, Kind, pack(place_), end, start_, address(subject_));
      }
    }
  }

 private:
  u64 start_;
  Subject subject_;
  Place place_;
};

// The compiler's own description of this function names T, and needs no run-time type information.
template <class T>
const char* signatureWith() noexcept {
#if defined(_MSC_VER) && !defined(__clang__)
  return __FUNCSIG__;
#else
  return __PRETTY_FUNCTION__;
#endif
}

// The size of a class, or 0 if it is only declared.
template <class T, std::size_t Bytes = sizeof(T)>
constexpr std::size_t sizeOf(int /*preferred*/) noexcept {
  return Bytes;
}

template <class T>
constexpr std::size_t sizeOf(long /*otherwise*/) noexcept {
  return 0;
}

// Reports the type that the pointer has, and that type's size.
template <class T>
void createdAs(const T* asset, const char* kind, const char* name, Place place) noexcept {
  if constexpr (std::is_class_v<T>) {
    created(asset, kind, name, signatureWith<T>(), sizeOf<T>(0), place);
  } else {
    created(asset, kind, name, nullptr, 0, place);
  }
}

// ---- What FrameLab's hooks add.

inline void graphics(const char* api, const char* renderer) noexcept {
  if (watched() != nullptr) {
    append(connection.stream->api, 0, api);
    append(connection.stream->renderer, 0, renderer);
  }
}

// Whether the user has asked FrameLab to stop the program. Asking says that it will then quit.
inline bool shouldQuit() noexcept {
  if (watched() == nullptr) {
    return false;
  }
  connection.stream->flags.fetch_or(kCanQuit);
  return connection.stream->request.load() == kQuit;
}

// True about four times a second. One thread asks, ahead of the frame, and then calls picture.
inline bool wantsPicture() noexcept {
  static u64 last = 0;
  if (watched() == nullptr || connection.stream->pictureState.load() != kWanted ||
      (last != 0 && now() - last < connection.ticksPerSecond / 4)) {
    return false;
  }
  last = now();
  return true;
}

// Takes four bytes a pixel, with red or blue first. The step from the bottom row to the one above
// it may be negative. A large picture is thinned out to fit.
inline void picture(u32 width, u32 height, const unsigned char* bottomRow, std::ptrdiff_t rowStep,
                    bool redFirst) noexcept {
  u32 expected = kWanted;
  if (watched() == nullptr || width == 0 || height == 0 ||
      !connection.stream->pictureState.compare_exchange_strong(expected, kPainting)) {
    return;
  }
  Stream& stream = *connection.stream;
  const u32 every = ((width > height ? width : height) + kPictureSide - 1) / kPictureSide;
  u32 at = 0;
  for (u32 y = 0; y < height; y += every) {
    const unsigned char* row = &bottomRow[static_cast<std::ptrdiff_t>(y) * rowStep];
    for (u32 x = 0; x < width; x += every) {
      const unsigned char* pixel = &row[std::size_t{4} * x];
      stream.picture[at++] = 0xFF000000 | (u32{pixel[redFirst ? 0 : 2]} << 16) |
                             (u32{pixel[1]} << 8) | u32{pixel[redFirst ? 2 : 0]};
    }
  }
  stream.pictureFrame = stream.frames.load();
  stream.pictureWidth = (width + every - 1) / every;
  stream.pictureHeight = (height + every - 1) / every;
  stream.windowWidth = width;
  stream.windowHeight = height;
  stream.pictureState.store(kPainted);
}

}  // namespace framelab::detail

#ifndef _WIN32
#pragma GCC visibility pop
#endif
#ifdef __clang__
#pragma clang diagnostic pop
#elif defined(_MSC_VER)
#pragma warning(pop)
#endif

#define FRAMELAB_JOIN2_(a, b) a##b
#define FRAMELAB_JOIN_(a, b) FRAMELAB_JOIN2_(a, b)
#define FRAMELAB_HERE_ (::framelab::detail::Place{__FILE__, __LINE__})
#define FRAMELAB_SCOPE_(type, subject)                                            \
  const ::framelab::detail::Scope<::framelab::detail::Type::type> FRAMELAB_JOIN_( \
      framelabScope, __COUNTER__)(subject, FRAMELAB_HERE_)

#define FRAMELAB_FRAME() ::framelab::detail::frame(0, FRAMELAB_HERE_)
#define FRAMELAB_PRESENT() FRAMELAB_SCOPE_(Frame, nullptr)
#define FRAMELAB_THREAD(name) ::framelab::detail::thread(name)
#define FRAMELAB_ZONE(name) FRAMELAB_SCOPE_(Zone, "" name)
#define FRAMELAB_COUNTER(name, value) \
  ::framelab::detail::counter("" name, ::framelab::detail::as<double>(value))
#define FRAMELAB_CREATED(asset, kind, name) \
  ::framelab::detail::createdAs(asset, kind, name, FRAMELAB_HERE_)
#define FRAMELAB_RETAINED(asset, newCount) \
  ::framelab::detail::retained(asset, ::framelab::detail::as<long long>(newCount), FRAMELAB_HERE_)
#define FRAMELAB_RELEASED(asset, newCount) \
  ::framelab::detail::released(asset, ::framelab::detail::as<long long>(newCount), FRAMELAB_HERE_)
#define FRAMELAB_PAIR(mesh, effect) ::framelab::detail::pair(mesh, effect, FRAMELAB_HERE_)
#define FRAMELAB_WAIT(event) FRAMELAB_SCOPE_(Waited, event)
#define FRAMELAB_SIGNAL(event) ::framelab::detail::signalling(event, FRAMELAB_HERE_)

#endif  // FRAMELAB_DISABLE
#endif  // FRAMELAB_H
