package dev.framelab.probes.capture;

import dev.framelab.probes.wire.Notice;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The newest lines of the engine's log and the game's output. Any thread may use it. */
public final class LogLines {
  public static final int KEPT = 2_000;

  private final Deque<Entry> lines = new ArrayDeque<>();
  private long total;

  /**
   * One line.
   *
   * @param frame the last frame that had arrived, or -1
   */
  public record Entry(long frame, Notice.Source source, String text) {}

  synchronized void add(Entry entry) {
    if (lines.size() == KEPT) {
      lines.removeFirst();
    }
    lines.add(entry);
    total++;
  }

  /**
   * The lines that are kept.
   *
   * @param total how many were ever added
   */
  public record Tail(List<Entry> lines, long total) {}

  public synchronized Tail tail() {
    return new Tail(List.copyOf(lines), total);
  }
}
