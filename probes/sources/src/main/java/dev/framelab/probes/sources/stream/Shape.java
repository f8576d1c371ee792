package dev.framelab.probes.sources.stream;

import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Outline;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a program's threads make its frames. It turns waits, signals and presents into spans. */
interface Shape {
  /**
   * A frame that has been shown.
   *
   * @param filled the application thread's part; null if no hand-off led to this frame
   */
  record Shown(long number, long start, long shownAt, @Nullable Part filled, Part drawn) {
    List<Part> parts() {
      return filled == null ? List.of(drawn) : List.of(filled, drawn);
    }
  }

  /** Its threads and spans so far, with those capabilities and any of its own. */
  Outline outline(Set<Capability> capabilities);

  /** The outline's name for a thread that makes the frames. */
  Optional<String> roleOf(Event.Strand thread);

  /** The part to which that thread's events belong just now. */
  Part partOf(Event.Strand thread);

  /** Whether that thread's retains and releases are, just now, those of a frame. */
  boolean worksForFrame(Event.Strand thread);

  /** Takes a wait or a signal. */
  void synchronised(Event event);

  /** Gives those flags to every part that may have been worked on since the last frame. */
  void flag(int flags);

  /** Returns the frame that is now complete, which may be the one before this. */
  Optional<Shown> presented(Event frame, long number);

  /** Returns the frame that was still being kept back when the stream ended. */
  Optional<Shown> rest();
}
