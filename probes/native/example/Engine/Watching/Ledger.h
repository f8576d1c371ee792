// The engine's own record of its assets and frames. It owes nothing to FrameLab, so the two can be
// checked against each other. It does nothing until it is opened.

#pragma once

#include <cstddef>

namespace example::Ledger {

// Call this before the second thread starts.
void Open();

void NoteSize(const char* type, std::size_t bytes);
void NoteBirth(const void* asset, const char* type, const char* name);

// The render thread notes each frame, and then each pair that it draws in it.
void NoteFrame();
void NotePair(const void* mesh, const void* effect);

// Notes a retain (+1) or a release (-1). While it lives no other count can change, so the ledger
// has the changes in the order in which they really happen.
class cChange {
 public:
  cChange(const void* asset, int change, const char* file, int line);
  ~cChange();
  cChange(const cChange&) = delete;
  cChange& operator=(const cChange&) = delete;
};

// Writes it all as JSON. Call this after the second thread has ended.
void Write(const char* path);

}  // namespace example::Ledger
