// Turns the calls that are on the stack into functions and lines, with Windows' dbghelp.dll and the
// program's own debugging information.

#ifndef FRAMELAB_SYMBOLS_H
#define FRAMELAB_SYMBOLS_H

#include "system.h"

namespace framelab::hooks {

// The return addresses of the calling thread, innermost first.
struct Stack {
  static constexpr DWORD kDepth = 62;
  void* calls[kDepth];
  std::size_t depth;
};

// A call in the program's code. Its texts are empty, and its line is 0, where nothing is known.
struct Symbol {
  const void* call;
  char function[256];
  char file[512];
  int line;
};

// Any thread may use it. It looks each call up once.
class Symbols {
 public:
  const Symbol* find(const void* call) noexcept {
    const Locked locked(lock_);
    if (!tried_) {
      tried_ = true;
      known_ = open() ? takePages<Symbol>(kCapacity) : nullptr;
    }
    for (std::size_t i = 0; known_ != nullptr && i < kCapacity; ++i) {
      Symbol& symbol = known_[(addressOf(call) + i) % kCapacity];
      if (symbol.call == nullptr) {
        symbol.call = call;
        lookUp(symbol);
      }
      if (symbol.call == call) {
        return &symbol;
      }
    }
    return nullptr;
  }

 private:
  static constexpr std::size_t kCapacity = 2039;

  // These are SYMBOL_INFO and IMAGEHLP_LINEW64. dbghelp.h would add hundreds of global names.
  struct Function {
    ULONG headerBytes;
    ULONG unused[19];
    ULONG nameCapacity;
    char name[260];
  };
  struct Line {
    DWORD bytes;
    void* key;
    DWORD number;
    const wchar_t* file;
    DWORD64 address;
  };

  bool open() noexcept {
    HMODULE library = LoadLibraryExW(L"dbghelp.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    DWORD(WINAPI * getOptions)() = nullptr;
    DWORD(WINAPI * setOptions)(DWORD) = nullptr;
    BOOL(WINAPI * initialize)(HANDLE, const wchar_t*, BOOL) = nullptr;
    DWORD64(WINAPI * load)
    (HANDLE, HANDLE, const wchar_t*, const wchar_t*, DWORD64, DWORD, void*, DWORD) = nullptr;
    HMODULE image = thisModule();
    detail::os::Path file = {};
    detail::os::Path folder = {};
    std::size_t length = GetModuleFileNameW(image, file, detail::os::kPathLength - 1);
    while (length > 0 && file[--length] != L'\\') {
    }
    std::memcpy(folder, file, length * sizeof(wchar_t));
    HANDLE self = GetCurrentProcess();
    // A handle of its own keeps this apart from the program's use of dbghelp. Searching only the
    // program's folder keeps it off the network.
    if (!findFunction(getOptions, library, "SymGetOptions") ||
        !findFunction(setOptions, library, "SymSetOptions") ||
        !findFunction(initialize, library, "SymInitializeW") ||
        !findFunction(load, library, "SymLoadModuleExW") ||
        !findFunction(functionAt_, library, "SymFromAddr") ||
        !findFunction(lineAt_, library, "SymGetLineFromAddrW64") ||
        DuplicateHandle(self, self, self, &process_, 0, FALSE, DUPLICATE_SAME_ACCESS) == FALSE) {
      return false;
    }
    constexpr DWORD kPlainNamesAndLines = 0x02 | 0x10;
    setOptions(getOptions() | kPlainNamesAndLines);
    return initialize(process_, folder, FALSE) != FALSE &&
           load(process_, nullptr, file, nullptr, addressOf(image), headerOf(image).SizeOfImage,
                nullptr, 0) != 0;
  }

  void lookUp(Symbol& symbol) const noexcept {
    // A return address is just past its call, and may belong to the next line.
    const DWORD64 address = addressOf(symbol.call) - 1;
    alignas(8) Function function = {88, {}, sizeof symbol.function - 1, {}};
    DWORD64 intoFunction = 0;
    Line line = {sizeof(Line), nullptr, 0, nullptr, 0};
    DWORD intoLine = 0;
    if (functionAt_(process_, address, &intoFunction, &function) != FALSE) {
      detail::append(symbol.function, 0, static_cast<const char*>(function.name));
    }
    if (lineAt_(process_, address, &intoLine, &line) != FALSE &&
        WideCharToMultiByte(CP_UTF8, 0, line.file, -1, symbol.file, sizeof symbol.file, nullptr,
                            nullptr) > 0) {
      symbol.line = static_cast<int>(line.number);
    }
  }

  BOOL(WINAPI* functionAt_)(HANDLE, DWORD64, DWORD64*, Function*) = nullptr;
  BOOL(WINAPI* lineAt_)(HANDLE, DWORD64, DWORD*, Line*) = nullptr;
  SRWLOCK lock_ = SRWLOCK_INIT;
  HANDLE process_ = nullptr;
  Symbol* known_ = nullptr;
  bool tried_ = false;
};

}  // namespace framelab::hooks

#endif  // FRAMELAB_SYMBOLS_H
