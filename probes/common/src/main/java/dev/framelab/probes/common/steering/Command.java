package dev.framelab.probes.common.steering;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the user asks of a running program. A source passes over those that it does not obey. */
public sealed interface Command {
  /** Stops, starts or steps time. A step while the program runs only pauses it. */
  record Move(Motion motion) implements Command {}

  /** A pause comes after a present, while that frame still holds its references. */
  enum Motion {
    PAUSE,
    RESUME,
    STEP_PHASE,
    STEP_FRAME
  }

  /** Asks for a clean shutdown. */
  record Stop() implements Command {}

  /** Replaces all the dials. */
  record Turn(Dials dials) implements Command {}

  /** From that time on these keys are held, and no others. They are named as in "H" and "Space". */
  record HoldKeys(Set<String> keys, Instant since) implements Command {
    public static final HoldKeys NONE = new HoldKeys(Set.of(), Instant.EPOCH);
  }

  /** The mouse's place, from -1 to 1 across the picture and up it. Its buttons are keys. */
  record Point(float x, float y, boolean over) implements Command {}

  /** The wheel has turned away from the user by so many notches. */
  record Scroll(double notches) implements Command {}

  /** The size in pixels at which the picture is shown. */
  record Resize(int width, int height) implements Command {}

  /** Moves the picture to a window of its own, or back. */
  record PopOut(boolean out) implements Command {}

  /**
   * Draws the paused frame again. The answer is a {@link Replay}.
   *
   * @param draws how many pairs to draw after the clear
   * @param slot the pair to describe, or -1
   * @param page which {@link Replay.Geometry#PAGE} vertices and triangles of its mesh to send
   * @param pixel if not null, describe the pair that drew this pixel instead
   */
  record Inspect(int draws, int slot, boolean wireframe, int page, @Nullable Pixel pixel)
      implements Command {}

  /** A place in the picture, from its top left. */
  record Pixel(int x, int y) {}
}
