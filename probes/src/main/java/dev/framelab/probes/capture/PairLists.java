package dev.framelab.probes.capture;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.agrona.DirectBuffer;

/** The pair lists of the frames that are kept. The capture's lock guards it. */
final class PairLists {
  /** Four million pairs, in 32 MB. Only a list that differs from the one before takes room. */
  private static final int MAX_IDS = 8_000_000;

  private final Deque<PairList> lists = new ArrayDeque<>();
  private long ids;

  void add(long frame, DirectBuffer message) {
    int[] previous = lists.isEmpty() ? new int[] {-1} : lists.getLast().ids();
    int[] next = FrameDecoder.pairs(message, previous);
    if (next != previous) {
      lists.add(new PairList(frame, next));
      ids += next.length;
    }
    while (ids > MAX_IDS) {
      ids -= lists.removeFirst().ids().length;
    }
  }

  /** Drops the lists that were replaced before this frame. */
  void dropBefore(long frame) {
    PairList current = null;
    while (!lists.isEmpty() && lists.getFirst().frame() <= frame) {
      ids -= current == null ? 0 : current.ids().length;
      current = lists.removeFirst();
    }
    if (current != null) {
      lists.addFirst(current);
    }
  }

  List<PairList> copy() {
    return List.copyOf(lists);
  }
}
