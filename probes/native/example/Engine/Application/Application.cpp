#include "Application.h"

#include <Engine/Graphics/Graphics.h>
#include <Engine/Watching/Marks.h>

#include <atomic>
#include <thread>

#include "Window.h"

namespace example {
namespace {

std::atomic<bool> s_isQuitting{false};

void RunApplicationThread(iGame& game, int frames) {
  BY_HAND(FRAMELAB_THREAD("application"));
  for (int frame = 0; frame < frames; ++frame) {
    game.Update(frame);
    // A render thread that has stopped will never signal, so the wait times out to check.
    while (!Graphics::WaitUntilMaySubmit()) {
      if (s_isQuitting) {
        return;
      }
    }
    game.Submit();
    Graphics::FinishSubmitting();
  }
}

}  // namespace

void Run(iGame& game, int frames) {
  BY_HAND(FRAMELAB_THREAD("render"));
  Window::Open();
  Graphics::Initialize();
  game.Initialize();

  std::thread application([&] { RunApplicationThread(game, frames); });
  for (int frame = 0; frame < frames && Window::StaysOpen(); ++frame) {
    Graphics::RenderFrame();
  }
  s_isQuitting = true;
  application.join();

  Graphics::EmptyBothFrames();
  game.CleanUp();
  Graphics::CleanUp();
  Window::Close();
}

}  // namespace example
