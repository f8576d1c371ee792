#include "Ledger.h"

#include <Engine/Application/Fail.h>

#include <atomic>
#include <cstdint>
#include <fstream>
#include <map>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace example::Ledger {
namespace {

struct sAsset {
  const void* address = nullptr;
  const char* type = nullptr;
  const char* name = nullptr;
  uint16_t count = 1;
  uint16_t peak = 1;
  // How often each line, such as "Graphics.cpp:12", changed the count.
  std::map<std::string, int> retains;
  std::map<std::string, int> releases;
};

// Each pair is two places in s_assets.
using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

bool s_isOpen = false;
std::map<std::string, std::size_t> s_sizes;
std::vector<sAsset> s_assets;
std::vector<Pairs> s_drawn;

// A mutex may wait on an event, which FrameLab would then show as one of the engine's waits.
std::atomic<bool> s_isLocked{false};

void Lock() {
  while (s_isLocked.exchange(true)) {
    std::this_thread::yield();
  }
}

void Unlock() { s_isLocked = false; }

// An address that has been used again belongs to the newest asset.
std::size_t Find(const void* address) {
  std::size_t place = s_assets.size() - 1;
  while (s_assets.at(place).address != address) {
    --place;
  }
  return place;
}

template <class tItems, class tWriteItem>
void WriteEach(std::ostream& out, const tItems& items, const char* comma, tWriteItem writeItem) {
  const char* before = "";
  for (const auto& item : items) {
    out << std::exchange(before, comma);
    writeItem(item);
  }
}

template <class tNumber>
void WriteMap(std::ostream& out, const char* key, const std::map<std::string, tNumber>& numbers) {
  out << '"' << key << "\": {";
  WriteEach(out, numbers, ", ",
            [&](const auto& entry) { out << '"' << entry.first << "\": " << entry.second; });
  out << '}';
}

void WriteAsset(std::ostream& out, const sAsset& asset) {
  out << R"({"name": ")" << asset.name << R"(", "type": ")" << asset.type << R"(", "address": )"
      << reinterpret_cast<uintptr_t>(asset.address) << R"(, "count": )" << asset.count
      << R"(, "peak": )" << asset.peak << ", ";
  WriteMap(out, "retains", asset.retains);
  out << ", ";
  WriteMap(out, "releases", asset.releases);
  out << '}';
}

void WritePairs(std::ostream& out, const Pairs& pairs) {
  out << '[';
  WriteEach(out, pairs, ",",
            [&](const auto& pair) { out << '[' << pair.first << ',' << pair.second << ']'; });
  out << ']';
}

}  // namespace

void Open() { s_isOpen = true; }

void NoteSize(const char* type, std::size_t bytes) { s_sizes[type] = bytes; }

void NoteBirth(const void* asset, const char* type, const char* name) {
  if (s_isOpen) {
    Lock();
    s_assets.push_back({asset, type, name, 1, 1, {}, {}});
    Unlock();
  }
}

void NoteFrame() {
  if (s_isOpen) {
    s_drawn.emplace_back();
  }
}

void NotePair(const void* mesh, const void* effect) {
  if (s_isOpen) {
    Lock();
    s_drawn.back().emplace_back(Find(mesh), Find(effect));
    Unlock();
  }
}

cChange::cChange(const void* asset, int change, const char* file, int line) {
  if (s_isOpen) {
    const std::string path = file;
    const std::string site = path.substr(path.find_last_of("/\\") + 1) + ':' + std::to_string(line);
    Lock();
    sAsset& entry = s_assets[Find(asset)];
    entry.count = static_cast<uint16_t>(entry.count + change);
    if (change > 0 && entry.count > entry.peak) {
      entry.peak = entry.count;
    }
    ++(change > 0 ? entry.retains : entry.releases)[site];
  }
}

cChange::~cChange() {
  if (s_isOpen) {
    Unlock();
  }
}

void Write(const char* path) {
  std::ofstream out(path);
  out << '{';
  WriteMap(out, "sizes", s_sizes);
  out << ",\n\"assets\": [\n";
  WriteEach(out, s_assets, ",\n", [&](const sAsset& asset) { WriteAsset(out, asset); });
  out << "],\n\"frames\": [\n";
  WriteEach(out, s_drawn, ",\n", [&](const Pairs& pairs) { WritePairs(out, pairs); });
  out << "]}\n";
  out.close();
  if (!out) {
    Fail((std::string("Cannot write the ledger to ") + path).c_str());
  }
}

}  // namespace example::Ledger
