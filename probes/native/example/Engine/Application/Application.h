#pragma once

namespace example {

// What the engine asks of a game. Frames are numbered from 0.
class iGame {
 public:
  virtual ~iGame() = default;

  // These two run on the render thread, before the application thread starts and after it ends.
  virtual void Initialize() = 0;
  virtual void CleanUp() = 0;

  // These two run on the application thread, once for each frame.
  virtual void Update(int frame) = 0;
  virtual void Submit() = 0;
};

// Runs the game until it has shown that many frames, or the user quits.
void Run(iGame& game, int frames);

}  // namespace example
