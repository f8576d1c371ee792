package dev.framelab.probes.run.source;

import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FaultSeen;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.GpuPast.Level;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Origin;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.PairList;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import dev.framelab.probes.run.model.Spans;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A made-up LWJGL game, as the agent would tell of it. A frame takes 16 ms, of which 4 are work,
 * and draws a vertex array twice with one program. A texture and a buffer are made at the start.
 */
public final class JavaSource implements Source {
  public static final int VERTEX_ARRAY = PairList.NOT_LISTED + 1;
  public static final int PROGRAM = VERTEX_ARRAY + 1;
  public static final int TEXTURE = VERTEX_ARRAY + 2;
  public static final int BUFFER = VERTEX_ARRAY + 3;
  public static final String LEAKING_LINE = "Game.java:52";
  public static final long LEAKED_BYTES = 1_024;

  private static final long MS = 1_000_000;
  private static final SpanKind FRAME =
      new SpanKind("frame", "frame", 0, "#6cb6f5", "From one frame to the next.", "");
  private static final SpanKind PRESENT =
      new SpanKind("present", "present", 0, "", "It may wait for vsync.", "");

  private final Recording run;
  private final Map<Integer, LoadedAsset> objects = new HashMap<>();
  private final Map<List<String>, Level> levels = new LinkedHashMap<>();
  private final Set<List<String>> changed = new LinkedHashSet<>();
  private long triangles = 2_000;
  private long uploaded;
  private long stalledNanos;
  private long number;
  private long now;
  private int faults;

  /** A null measurement is a live run. The game, the texture and its file get the name. */
  public JavaSource(Measurement measurement, String name) {
    Set<Capability> capabilities =
        Set.of(
            Capability.LIVE, Capability.OBJECTS, Capability.PAIRS, Capability.GPU, Capability.HEAP);
    List<Outline.Track> main = List.of(new Outline.Track("main", "main", "Less the present."));
    run =
        new Recording(
            new RunPlan(name, null, measurement),
            new Outline(
                capabilities, "Timing", "", main, List.of(FRAME, PRESENT), List.of(), Origin.JAVA));
    Machine machine =
        new Machine("Linux", 2, "OpenJDK 17", List.of(), List.of(), "OpenGL 4.5", "llvmpipe", "");
    run.started(new Program(name, 0, false, List.of(), List.of(), 0, 0, machine, null));
    make("vertex array", "Game.java:20", null);
    make("program", "Game.java:21", null);
    int texture = make("texture", name + ".java:22", 262_144L);
    run.described(objects.get(texture).named(name));
    make("buffer", "Game.java:20", 4_096L);
  }

  /** It is measured until it ends. */
  public JavaSource() {
    this(NativeSource.UNTIL_END, "Game");
  }

  @Override
  public Recording recording() {
    return run;
  }

  /** Returns the new object's id. The bytes are null for one that holds no data. */
  public int make(String kind, String site, Long bytes) {
    int id = VERTEX_ARRAY + objects.size();
    LoadedAsset object =
        new LoadedAsset(id, kind + " " + id, kind, "", bytes, site, number, "main");
    objects.put(id, object);
    run.loaded(object, 0);
    run.counted(id, new Count(number, 1, 1));
    count(object, 1);
    uploaded += bytes == null ? 0 : bytes;
    return id;
  }

  /** Deletes an object of an earlier frame, at Game.java:90. */
  public JavaSource delete(int id) {
    run.called(id, new GameCall(-1, number, "main", "Game.java:90"));
    run.counted(id, new Count(number, 0, 0));
    count(objects.get(id), -1);
    return this;
  }

  /** The frames from now on draw so many triangles. */
  public JavaSource drawing(long count) {
    triangles = count;
    return this;
  }

  /** The next frame is longer by that stall. */
  public JavaSource stall(GpuPast.Why why, long ms, String site) {
    String function = why == GpuPast.Why.COMPILING ? "glLinkProgram" : "glFinish";
    run.gpu().stalled(new GpuPast.Stall(number, why, 1, ms * MS, site, function));
    stalledNanos += ms * MS;
    return this;
  }

  /** Takes "deleted-twice" or "used-after-deletion". */
  public JavaSource misuse(String fault, int id, String site) {
    String name = objects.get(id).name();
    String message = "OpenGL was called on " + name + ", which had been deleted.";
    run.faulted(new FaultSeen(faults++, fault, name, id, message, site, number, 1));
    return this;
  }

  public JavaSource play(int frames) {
    IntStream.range(0, frames).forEach(unused -> show());
    return this;
  }

  /** Each of so many frames makes a texture at {@link #LEAKING_LINE}, and none is deleted. */
  public JavaSource leak(int frames) {
    for (int i = 0; i < frames; i++) {
      make("texture", LEAKING_LINE, LEAKED_BYTES);
      show();
    }
    return this;
  }

  /** Ends with status 0, and leaves alive whatever has not been deleted. */
  @Override
  public void close() {
    tellLevels();
    run.ended(new Ended(Ended.Ending.FINISHED, "The program has ended.", "", true, null));
  }

  private void count(LoadedAsset object, int change) {
    Long bytes = object.gpuBytes();
    Level more =
        new Level(
            number,
            Math.max(0, change),
            change,
            bytes == null ? 0 : change * bytes,
            bytes == null ? 0 : change,
            0);
    List<String> line = List.of(object.kind(), object.site());
    levels.merge(line, more, Level::plus);
    changed.add(line);
  }

  private void tellLevels() {
    changed.forEach(line -> run.gpu().counted(line.get(0), line.get(1), levels.get(line)));
    changed.clear();
  }

  private void show() {
    tellLevels();
    long drawn = now + 4 * MS + stalledNanos;
    long end = drawn + 12 * MS;
    Spans spans = new Spans(List.of(new Span(FRAME, now, end), new Span(PRESENT, drawn, end)));
    long[] counters =
        FrameRecord.counters(
            counter ->
                switch (counter) {
                  case PAIRS, DRAW_CALLS -> 2;
                  case TRIANGLES -> triangles;
                  case BINDS -> 3;
                  case UPLOADED_BYTES -> uploaded;
                  case GPU_NANOS -> 2 * MS;
                  case KEYS_READ, COLLECTIONS, COLLECTION_MILLIS -> 0;
                  default -> -1;
                },
            0);
    run.submitted(new PairList(number, new int[] {VERTEX_ARRAY, PROGRAM, VERTEX_ARRAY, PROGRAM}));
    run.shown(
        new FrameRecord(
            number, now, end, end - now, spans, counters, Conditions.NORMAL, number == 0));
    number++;
    now = end;
    uploaded = stalledNanos = 0;
  }
}
