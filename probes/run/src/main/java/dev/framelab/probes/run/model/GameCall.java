package dev.framelab.probes.run.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game itself retained or released an asset.
 *
 * @param change references added, or removed if negative; like calls in a row are added up
 * @param untracedSince null for a traced call. Otherwise these calls were only counted, from that
 *     frame to {@code frame}, and have no thread or site
 */
public record GameCall(
    int change, long frame, String thread, String site, @Nullable Long untracedSince) {
  public GameCall(int change, long frame, String thread, String site) {
    this(change, frame, thread, site, null);
  }

  /** The entries for calls that were only counted, in the frames from one to another. */
  public static List<GameCall> untraced(long retains, long releases, long from, long to) {
    List<GameCall> calls = new ArrayList<>();
    for (long left : new long[] {retains, -releases}) {
      while (left != 0) {
        int change = (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, left));
        calls.add(new GameCall(change, to, "", "", from));
        left -= change;
      }
    }
    return calls;
  }

  CallLine tallied() {
    return new CallLine(site, Math.max(0, change), Math.max(0, -(long) change));
  }
}
