package dev.framelab.benchmarks.cpp;

import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.stream.StreamSource;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * Reads one program live in a new JVM, and takes ten snapshots a second as the window does. The
 * arguments are the program's command. It prints the frames, the pairs and the counting calls that
 * it read, the faults, the nanoseconds of a frame, and those that its reading thread ran for.
 */
public final class LiveReader {
  private LiveReader() {}

  public static void main(String[] args) throws InterruptedException {
    StreamSource source = StreamSource.start(new ProcessBuilder(args), null, System.err::println);
    try (source) {
      @SuppressWarnings("deprecation") // Its successor came after Java 17.
      long reader =
          Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> thread.getName().equals("stream-reader"))
              .findFirst()
              .orElseThrow()
              .getId();
      long busy = 0;
      Run run;
      boolean ended;
      do {
        // A thread that has ended gives -1.
        busy = Math.max(busy, ManagementFactory.getThreadMXBean().getThreadCpuTime(reader));
        ended = source.awaitEnd(100);
        run = source.recording().snapshot();
      } while (!ended);
      List<FrameRecord> frames = run.history();
      FrameRecord first = frames.get(0);
      FrameRecord last = frames.get(frames.size() - 1);
      System.out.printf(
          "%s %s %s %s %s %s%n",
          frames.size(),
          Macros.pairs(run),
          Macros.calls(run),
          run.faults().size(),
          (last.shownAt() - first.shownAt()) / (last.number() - first.number()),
          busy);
    }
  }
}
