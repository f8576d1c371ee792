package dev.framelab.probes.run.source;

import dev.framelab.probes.common.steering.Replay;
import dev.framelab.probes.run.model.Picture;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What holds of a running program just now, and is no part of its run.
 *
 * @param silence the time since its last frame, less pauses
 * @param stalledStack where it was when last seen making no frames, or empty
 * @param poppedOut whether the picture is in a window of its own
 * @param keysThere the keys that are held in that window
 * @param replayed the newest answer about the paused frame
 */
public record Moment(
    Duration silence,
    String stalledStack,
    boolean poppedOut,
    List<String> keysThere,
    @Nullable Replayed replayed) {
  public static final Moment NONE = new Moment(Duration.ZERO, "", false, List.of(), null);

  /** A frame that was drawn again, the picture that this gave, and its draw's textures. */
  public record Replayed(Replay replay, Picture picture, List<Replay.Texture> textures) {}
}
