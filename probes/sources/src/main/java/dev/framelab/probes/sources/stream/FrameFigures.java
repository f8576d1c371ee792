package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.Codes;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.Recording;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the agent measured in one frame: its figures and its stalls. */
final class FrameFigures {
  /** The stalls of a frame's further lines are added up as those of an unknown line. */
  private static final int MAX_STALLS = 64;

  /** No time, size or count of a frame is above this. A figure that is stays unknown. */
  private static final long LARGEST = 1L << 42;

  private final Map<Counter, Long> counters = new EnumMap<>(Counter.class);
  private final Map<List<Object>, GpuPast.Stall> stalls = new LinkedHashMap<>();

  /** The GPU's time for this frame, for the one before it, and so on. */
  private final long[] gpuNanos = new long[Codes.LATEST_FIGURE + 1];

  private long allocated = -1;

  FrameFigures() {
    Arrays.fill(gpuNanos, -1);
  }

  void figure(Event event) {
    int code = (int) event.b;
    long framesAgo = event.b >>> 32;
    if (framesAgo > (code == Codes.GPU_NANOS ? Codes.LATEST_FIGURE : 0)) {
      throw Unreadable.damaged("a figure comes too late for its frame");
    }
    long value = event.a < 0 || event.a > LARGEST ? -1 : event.a;
    long count = value > Integer.MAX_VALUE ? -1 : value;
    switch (code) {
      case Codes.DRAWS -> counters.put(Counter.DRAW_CALLS, count);
      case Codes.TRIANGLES -> counters.put(Counter.TRIANGLES, value);
      case Codes.BINDS -> counters.put(Counter.BINDS, count);
      case Codes.UPLOADED_BYTES -> counters.put(Counter.UPLOADED_BYTES, value);
      case Codes.GPU_NANOS -> gpuNanos[(int) framesAgo] = value;
      case Codes.ALLOCATED_BYTES -> allocated = value;
      case Codes.COLLECTIONS -> counters.put(Counter.COLLECTIONS, count);
      case Codes.COLLECTION_MILLIS -> counters.put(Counter.COLLECTION_MILLIS, count);
      case Codes.OFF_CPU_NANOS -> counters.put(Counter.APPLICATION_OFF_CPU_NANOS, value);
      case Codes.PROBE_NANOS -> counters.put(Counter.PROBE_NANOS, value);
      default -> {} // A newer agent may measure more.
    }
  }

  void stalled(Event event, String site) {
    if (event.b != Codes.COMPILED_SHADER && event.b != Codes.WAITED_FOR_GPU) {
      return;
    }
    GpuPast.Why why =
        event.b == Codes.COMPILED_SHADER ? GpuPast.Why.COMPILING : GpuPast.Why.WAITING;
    String line = stalls.size() < MAX_STALLS || stalls.containsKey(List.of(why, site)) ? site : "";
    GpuPast.Stall sum =
        stalls.getOrDefault(
            List.of(why, line), new GpuPast.Stall(0, why, 0, 0, line, event.text(0)));
    long nanos = Math.min(LARGEST, sum.nanos() + event.nanos - event.a);
    stalls.put(
        List.of(why, line),
        new GpuPast.Stall(0, why, sum.calls() + 1, nanos, line, sum.function()));
  }

  /** The agent's own time outside the waits and the present, which is not the game's work. */
  long probeNanos() {
    return Math.max(0, counters.getOrDefault(Counter.PROBE_NANOS, 0L));
  }

  /** Adds what these figures show that the program measures. */
  void claim(Set<Capability> capabilities) {
    if (allocated >= 0) {
      capabilities.add(Capability.HEAP);
    }
    if (Arrays.stream(gpuNanos).anyMatch(nanos -> nanos >= 0)) {
      capabilities.add(Capability.GPU);
    }
    // The agent counts the draws only if it sees OpenGL's calls, and then it sees every object.
    if (counters.containsKey(Counter.DRAW_CALLS)) {
      capabilities.add(Capability.OBJECTS);
    }
  }

  /** The counters of a frame that drew so many pairs. */
  long[] counters(long pairs) {
    return FrameRecord.counters(
        counter ->
            switch (counter) {
              case PAIRS -> pairs;
              case KEYS_READ -> 0;
              case GPU_NANOS -> gpuNanos[0];
              default -> counters.getOrDefault(counter, -1L);
            },
        allocated < 0 ? new long[0] : new long[] {allocated});
  }

  void tellStalls(Recording run, long frame) {
    for (GpuPast.Stall s : stalls.values()) {
      run.gpu()
          .stalled(new GpuPast.Stall(frame, s.why(), s.calls(), s.nanos(), s.site(), s.function()));
    }
  }

  /** Gives the frames before that one their GPU times, which the GPU has only now told. */
  void tellLate(Recording run, long frame) {
    for (int framesAgo = 1; framesAgo < gpuNanos.length; framesAgo++) {
      if (gpuNanos[framesAgo] >= 0 && framesAgo <= frame) {
        run.amend(frame - framesAgo, Counter.GPU_NANOS, gpuNanos[framesAgo]);
      }
    }
  }
}
