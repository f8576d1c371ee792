// Two threads that hand frames of pairs over at 60 Hz. One retains each mesh and effect, and the
// other draws and releases them. The arguments are the numbers of assets, pairs and frames.

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "framelab.h"

namespace {

class Event {
 public:
  void signal() {
    FRAMELAB_SIGNAL(this);
    const std::lock_guard<std::mutex> lock(mutex_);
    set_ = true;
    changed_.notify_one();
  }

  void wait() {
    FRAMELAB_WAIT(this);
    std::unique_lock<std::mutex> lock(mutex_);
    changed_.wait(lock, [this] { return set_; });
    set_ = false;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool set_ = false;
};

struct Asset {
  std::atomic<int> count{1};
};

using Pairs = std::vector<std::pair<Asset*, Asset*>>;

void retain(Asset* asset) { FRAMELAB_RETAINED(asset, ++asset->count); }

void release(Asset* asset) { FRAMELAB_RELEASED(asset, --asset->count); }

}  // namespace

int main(int count, char** arguments) {
  if (count != 4) {
    return 2;
  }
  std::vector<Asset> assets(std::stoul(arguments[1]));
  const std::size_t pairs = std::stoul(arguments[2]);
  const int frames = std::stoi(arguments[3]);
  const std::size_t meshes = assets.size() / 2;
  for (std::size_t i = 0; i < assets.size(); ++i) {
    FRAMELAB_CREATED(&assets[i], i < meshes ? "mesh" : "effect", std::to_string(i).c_str());
  }

  Event mayFill;
  Event filled;
  Pairs filling;
  Pairs drawing;
  std::thread application([&] {
    for (int frame = 0; frame < frames; ++frame) {
      mayFill.wait();
      for (std::size_t i = 0; i < pairs; ++i) {
        // The pairs differ from their neighbours, and from those of the frame before.
        const std::size_t turn = i + static_cast<std::size_t>(frame);
        filling.emplace_back(&assets[turn % meshes],
                             &assets[meshes + (turn + i / meshes) % meshes]);
        retain(filling.back().first);
        retain(filling.back().second);
      }
      filled.signal();
    }
  });

  mayFill.signal();
  auto due = std::chrono::steady_clock::now();
  for (int frame = 0; frame < frames; ++frame) {
    filled.wait();
    std::swap(filling, drawing);
    mayFill.signal();
    for (const auto& [mesh, effect] : drawing) {
      FRAMELAB_PAIR(mesh, effect);
    }
    {
      FRAMELAB_PRESENT();
      due += std::chrono::microseconds(16667);
      std::this_thread::sleep_until(due);
    }
    for (const auto& [mesh, effect] : drawing) {
      release(mesh);
      release(effect);
    }
    drawing.clear();
  }
  application.join();
  for (Asset& asset : assets) {
    release(&asset);
  }
}
