package dev.framelab.probes.wire;

import org.jspecify.annotations.Nullable;

/** What a host asks of a running engine. Each is one line of the engine's standard input. */
public sealed interface Command {
  /** Stops, starts or steps time. A step while the engine runs only pauses it. */
  record Move(Motion motion) implements Command {}

  /** A pause comes after a present, while that frame still holds its references. */
  enum Motion {
    PAUSE,
    RESUME,
    STEP_PHASE,
    STEP_FRAME
  }

  /** Asks for a clean shutdown. How long that may take is for the host to say. */
  record Stop() implements Command {}

  /** Replaces all the dials. */
  record Turn(Dials dials) implements Command {}

  /** Moves the picture to a window of its own, or back. */
  record PopOut(boolean out) implements Command {}

  /**
   * Draws the paused frame again.
   *
   * @param draws how many pairs to draw after the clear
   * @param slot the pair to describe, or -1
   * @param page which {@link Notice.Geometry#PAGE} vertices and triangles of its mesh to send
   * @param pixel if not null, describe the pair that drew this pixel instead
   */
  record Inspect(int draws, int slot, boolean wireframe, int page, @Nullable Pixel pixel)
      implements Command {}

  /** From the picture's top left. */
  record Pixel(int x, int y) {}
}
