// Reads the names of classes and of files.

#ifndef FRAMELAB_NAMES_H
#define FRAMELAB_NAMES_H

#include <cstddef>
#include <cstring>

namespace framelab::hooks {

inline bool isCapital(char letter) noexcept { return letter >= 'A' && letter <= 'Z'; }

inline int lowerCase(char letter) noexcept {
  return isCapital(letter) ? letter - 'A' + 'a' : letter;
}

inline bool isInName(char letter) noexcept {
  const int lower = lowerCase(letter);
  return (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') || lower == '_';
}

// The name of a class without its namespaces, from what signatureWith gives for it.
struct ClassName {
  explicit ClassName(const char* signature) noexcept {
    const char* end = std::strrchr(signature, ']');
    end = end != nullptr ? end : std::strrchr(signature, '>');
    const char* start = end;
    while (start != nullptr && start != signature && isInName(start[-1])) {
      --start;
    }
    for (std::size_t i = 0; start != end && i + 1 < sizeof text; ++i) {
      text[i] = *start++;
    }
  }

  // Whether the function is one of the class's members, or a lambda inside one.
  bool owns(const char* function) const noexcept {
    const std::size_t length = std::strlen(text);
    const char* at = length > 0 ? std::strstr(function, text) : nullptr;
    for (; at != nullptr; at = std::strstr(&at[1], text)) {
      if ((at == function || !isInName(at[-1])) && std::strncmp(&at[length], "::", 2) == 0) {
        return true;
      }
    }
    return std::strcmp(function, text) == 0;  // GCC's symbols give a constructor's bare name.
  }

  char text[64] = {};
};

inline const char* lastPartOf(const char* path) noexcept {
  const char* part = path;
  for (const char* at = path; *at != 0; ++at) {
    part = *at == '/' || *at == '\\' ? &at[1] : part;
  }
  return part;
}

inline bool startsWith(const char* text, const char* word) noexcept {
  for (; *word != 0 && lowerCase(*text) == lowerCase(*word); ++word) {
    ++text;
  }
  return *word == 0;
}

// Whether the file's folder or its extension is named after the class, as Meshes/ and .mesh are
// after cMesh. That keeps an effect from being named after one of its shaders.
inline bool isOfKind(const char* path, const char* className) noexcept {
  const char* kind = className[0] != 0 && isCapital(className[1]) ? &className[1] : className;
  const char* file = lastPartOf(path);
  const char* folder = file == path ? file : &file[-1];
  while (folder != path && folder[-1] != '/' && folder[-1] != '\\') {
    --folder;
  }
  const char* extension = std::strrchr(file, '.');
  return kind[0] != 0 && ((folder != file && startsWith(folder, kind)) ||
                          (extension != nullptr && startsWith(&extension[1], kind)));
}

}  // namespace framelab::hooks

#endif  // FRAMELAB_NAMES_H
