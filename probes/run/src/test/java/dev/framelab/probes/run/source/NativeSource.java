package dev.framelab.probes.run.source;

import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FaultSeen;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.FrameZones;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Origin;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.PairList;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import dev.framelab.probes.run.model.Spans;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A made-up C++ engine with two threads, as its event stream would tell of it. Each frame retains,
 * draws and releases two meshes with one effect. It takes 16 ms: update 2, submit 1, draw 3, and
 * waits. The zone "plan" lies inside the zone "think", which lies inside the update.
 */
public final class NativeSource implements Source {
  public static final int ROCK = 0;
  public static final int TREE = 1;
  public static final int EFFECT = 2;
  public static final LoadedAsset.Type MESH_TYPE = new LoadedAsset.Type("game::cMesh", 32);
  public static final LoadedAsset.Type EFFECT_TYPE = new LoadedAsset.Type("game::cEffect", 48);
  public static final Program.Build MSVC = new Program.Build("MSVC 1929", 8, true, true);
  public static final Measurement UNTIL_END =
      new Measurement(0, Measurement.UNTIL_END, false, List.of());

  private static final long MS = 1_000_000;
  private static final int[] PAIRS = {ROCK, EFFECT, TREE, EFFECT};
  private static final List<SpanKind> SPANS =
      HandOff.PHASES.stream()
          .filter(kind -> !Set.of("pace", HandOff.LOAD).contains(kind.id()))
          .map(
              kind ->
                  kind.id().equals("present")
                      ? new SpanKind("present", "present", 1, "", "It may wait for vsync.", "")
                      : kind)
          .toList();

  private final Recording run;
  private final List<Integer> counts = new ArrayList<>();
  private long number;
  private long now;

  /** A null measurement is a live run. The game, the rock, a zone and the compiler get the name. */
  public NativeSource(Measurement measurement, String name) {
    run = new Recording(new RunPlan(name, null, measurement), outline());
    built(name.equals("rock") ? MSVC : new Program.Build(name, 8, true, true), "Direct3D 11");
    run.marks()
        .named(
            new Marks.Names(
                List.of("application"),
                List.of(
                    new Marks.Kind("think", 0, "Game.cpp:40"),
                    new Marks.Kind(name.equals("rock") ? "plan" : name, 0, "Game.cpp:52")),
                List.of("enemies")));
    create(name, "mesh", MESH_TYPE);
    create("tree", "mesh", MESH_TYPE);
    create("lit", "effect", EFFECT_TYPE);
  }

  /** It is measured until it ends. */
  public NativeSource() {
    this(UNTIL_END, "rock");
  }

  /** A clean run, to its end. */
  public static NativeSource finished(int frames) {
    NativeSource source = new NativeSource().play(frames);
    source.close();
    return source;
  }

  /** A program with one thread and nothing but FRAMELAB_FRAME, whose frames take those times. */
  public static Recording bare(double... frameMs) {
    SpanKind frame = new SpanKind("frame", "frame", 0, "#6cb6f5", "All of the frame.", "");
    List<Outline.Track> main = List.of(new Outline.Track("main", "main", "All of the frame."));
    Recording run =
        new Recording(
            new RunPlan("bare", null, UNTIL_END),
            new Outline(Set.of(), "Timing", "", main, List.of(frame), List.of(), Origin.NATIVE));
    run.started(program(new Program.Build("GCC 12", 8, false, false), ""));
    long start = 0;
    for (int i = 0; i < frameMs.length; i++) {
      long end = start + Math.round(frameMs[i] * MS);
      Spans spans = new Spans(List.of(new Span(frame, start, end)));
      run.shown(
          new FrameRecord(
              i, start, end, end - start, spans, counters(0), Conditions.NORMAL, false));
      start = end;
    }
    run.ended(new Ended(Ended.Ending.FINISHED, "", "", true, null));
    return run;
  }

  public NativeSource built(Program.Build build, String api) {
    run.started(program(build, api));
    return this;
  }

  /** Returns its id. All assets of a kind are created at one line, as a factory makes them. */
  public int create(String name, String kind, LoadedAsset.Type type) {
    int id = counts.size();
    String site = kind.equals("mesh") ? "cMesh.cpp:20" : "cEffect.cpp:31";
    run.loaded(
        new LoadedAsset(id, name, kind, "", null, site, number, "application", type, null), 0);
    counts.add(1);
    return id;
  }

  /** Retains or releases an asset at a line. */
  public NativeSource call(int asset, int change, String site) {
    counts.set(asset, counts.get(asset) + change);
    run.called(asset, new GameCall(change, number, "application", site));
    return this;
  }

  public NativeSource fault(String id, int asset, String site, long times) {
    String name = run.snapshot().assets().get(asset).asset().name();
    int index = run.snapshot().faults().size();
    run.faulted(
        new FaultSeen(index, id, name, asset, "'" + name + "' was misused.", site, number, times));
    return this;
  }

  public NativeSource play(int frames) {
    for (int left = frames; left > 0; left--) {
      frame(0, 0);
    }
    return this;
  }

  /** One frame, with so many more milliseconds in the zone "plan" and in the draw. */
  public NativeSource frame(long planMs, long drawMs) {
    Arrays.stream(PAIRS).forEach(asset -> call(asset, 1, "Graphics.cpp:101"));
    for (int id = 0; id < counts.size(); id++) {
      run.counted(id, new Count(number, counts.get(id), counts.get(id)));
    }
    Arrays.stream(PAIRS).forEach(asset -> call(asset, -1, "Graphics.cpp:188"));
    run.submitted(new PairList(number, PAIRS));
    if (number % 10 == 0) {
      int[] pixels = new int[64 * 48];
      Arrays.setAll(pixels, i -> i % 64 < number % 64 ? 0xFFE0792B : 0xFF203040);
      run.pictured(number, 64, 48, IntBuffer.wrap(pixels), List.of());
    }
    long plan = MS / 2 + planMs * MS;
    run.marks()
        .add(
            new FrameMarks(
                number,
                List.of(new FrameMarks.Total(0, 1, plan + MS), new FrameMarks.Total(1, 1, plan)),
                new double[] {number % 7},
                FrameMarks.Dropped.NONE),
            new FrameZones.Builder()
                .add(1, now + MS / 2, now + MS / 2 + plan, 0)
                .add(0, now + MS / 4, now + MS / 4 + plan + MS, 0)
                .build(number));
    show(planMs * MS, drawMs * MS);
    return this;
  }

  @Override
  public Recording recording() {
    return run;
  }

  /** Ends with status 0, after one release of each asset but those. What is left is leaked. */
  public NativeSource exitForgetting(Integer... assets) {
    Arrays.stream(PAIRS).forEach(asset -> run.drawnUntil(asset, number));
    for (int id = 0; id < counts.size(); id++) {
      if (!List.of(assets).contains(id)) {
        call(id, -1, "Game.cpp:90");
      }
      if (counts.get(id) > 0) {
        run.survived(id, counts.get(id));
      }
    }
    run.ended(new Ended(Ended.Ending.FINISHED, "", "", true, null));
    return this;
  }

  @Override
  public void close() {
    if (run.snapshot().ended() == null) {
      exitForgetting();
    }
  }

  private void show(long plan, long draw) {
    long updated = now + 2 * MS + plan;
    long swap = updated + 2 * MS;
    long drawn = swap + 3 * MS + draw;
    long end = now + 16 * MS + plan + draw;
    long shown = end - MS / 10;
    List<Span> spans =
        List.of(
            span("update", now, updated),
            span("applicationWait", updated, updated + MS),
            span(HandOff.SUBMIT, updated + MS, swap),
            span("renderWait", now, swap),
            span("swap", swap, swap + MS / 100),
            span(HandOff.DRAW, swap + MS / 100, drawn),
            span("present", drawn, shown),
            span(HandOff.RELEASE, shown, end));
    long[] counters = counters(PAIRS.length / 2);
    run.shown(
        new FrameRecord(
            number++,
            swap,
            shown,
            end - now,
            new Spans(spans),
            counters,
            Conditions.NORMAL,
            false));
    now = end;
  }

  private static long[] counters(long pairs) {
    return FrameRecord.counters(
        counter -> counter == Counter.PAIRS ? pairs : counter == Counter.KEYS_READ ? 0 : -1);
  }

  private static Span span(String id, long start, long end) {
    return new Span(
        SPANS.stream().filter(kind -> kind.id().equals(id)).findFirst().orElseThrow(), start, end);
  }

  private static Program program(Program.Build build, String api) {
    Machine machine = new Machine("Windows", 8, "", List.of(), List.of(), api, "", "");
    return new Program("game", 0, false, List.of(), List.of(), 0, 0, machine, build);
  }

  private static Outline outline() {
    Outline engine = HandOff.outline(List.of());
    return new Outline(
        EnumSet.of(
            Capability.PICTURES,
            Capability.REFERENCES,
            Capability.CALLS,
            Capability.PAIRS,
            Capability.SWAP,
            Capability.LIVE),
        engine.title(),
        engine.about(),
        List.of(
            new Outline.Track("application", "app", "Update + submit."),
            new Outline.Track("render", "render", "Swap + draw + release.")),
        SPANS,
        List.of(),
        Origin.NATIVE);
  }
}
