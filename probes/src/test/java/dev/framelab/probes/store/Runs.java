package dev.framelab.probes.store;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.game.Control;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.Conditions;
import dev.framelab.probes.capture.Count;
import dev.framelab.probes.capture.FrameExtras;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.LogLines;
import dev.framelab.probes.capture.PairList;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.capture.Still;
import dev.framelab.probes.layout.ByteMap;
import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.layout.Size;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.layout.Target;
import dev.framelab.probes.memory.JavaSizes;
import dev.framelab.probes.wire.Hold;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.zip.DeflaterOutputStream;

/** Made-up runs in which every field has a value of its own, and their files. */
public final class Runs {
  public static final int WARMUP = 2;
  public static final int FRAMES = 7;

  private Runs() {}

  /**
   * A run that leaks its mesh and over-releases its effect. The game and the mesh have the name.
   */
  public static Analysis named(String name) {
    Launch.Measurement measurement =
        new Launch.Measurement(
            WARMUP,
            FRAMES - WARMUP,
            true,
            List.of(Hold.throughout(Key.H), new Hold(Key.DIGIT1, 3, 4)));
    Notice.Machine machine =
        new Notice.Machine("os", 2, "jvm", List.of(name), List.of("gc"), "api", name, "none");
    long keys = KeyMask.of(Key.H) | KeyMask.of(Key.DIGIT1);
    Still first = still(0, 3, 2, 0x102030);
    Snapshot run =
        new Snapshot(
            new RunPlan(name, true, measurement),
            new Notice.Started(
                "title", 9, true, List.of(new Control(name, Key.H)), keys, 208, 8, machine),
            LongStream.range(0, FRAMES).mapToObj(n -> frame(n, 16_000_000 + n)).toList(),
            List.of(new PairList(0, new int[] {0, 1}), new PairList(5, new int[] {0, 1, 2, 1})),
            6,
            assets(name),
            11,
            12,
            List.of(new Snapshot.StatePicture(keys, 3, still(3, 3, 2, 0xF0E0D0).picture())),
            List.of(first, new Still(1, 3, 2, first.deflated()), still(4, 2, 2, 0xFF8000)),
            new JavaSizes(sizes(32), List.of(new JavaSizes.Apart(name, 24)), 4),
            List.of(new Notice.FaultSeen(0, "over-release", "effect", 1, name, "G.java:7", 3, 2)),
            List.of("line 1: no such name"),
            new LogLines.Tail(List.of(new LogLines.Entry(-1, Notice.Source.ERR, name)), 13),
            null,
            new Notice.Ended(Notice.Ending.FINISHED, "message", "stack", true, 3));
    CppBudget cpp = new CppBudget(List.of(name), Map.of(Target.X64, sizes(40)), null);
    return new Analysis(run, new Budgets(16.25, 50L, 4000L), cpp);
  }

  /** Update, wait and submit on one thread, then the other's phases, each a sixteenth of it. */
  public static FrameRecord frame(long number, long nanos) {
    Phase[] phases = Phase.values();
    long[] times = new long[2 * phases.length];
    for (int i = 0; i < phases.length; i++) {
      boolean occurs = phases[i] != Phase.LOAD;
      times[2 * i] = occurs ? number * 16_000_000 + i * 1_000_000L : -1;
      times[2 * i + 1] = occurs ? 1_000_000 - i - number : 0;
    }
    return new FrameRecord(
        number,
        times,
        nanos,
        KeyMask.of(number % 2 == 0 ? Key.H : Key.SPACE),
        3,
        number < 5 ? 1 : 2,
        number == 6 ? 4 : 0,
        number < 5 ? 1 : 2,
        1,
        100 + number,
        200 + number,
        new FrameExtras(
            300 + number,
            number == 3 ? 400 : -1,
            number == 4 ? 1 : 0,
            number == 4 ? 5 : 0,
            number == 0 ? new Conditions(6, 7, true, true) : Conditions.NORMAL,
            number == 1));
  }

  /** Of one colour. */
  static Still still(long frame, int width, int height, int rgb) {
    byte[] bytes = new byte[3 * width * height];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (rgb >> (16 - 8 * (i % 3)));
    }
    return new Still(frame, width, height, deflated(bytes));
  }

  static byte[] deflated(byte[] bytes) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  /** The run of {@link #named} with other frames and pictures. */
  public static Snapshot with(List<FrameRecord> frames, List<Still> stills) {
    Snapshot run = named("game").run();
    return new Snapshot(
        run.plan(),
        run.started(),
        frames,
        run.pairLists(),
        run.pixels(),
        run.assets(),
        0,
        0,
        List.of(),
        stills,
        run.sizes(),
        List.of(),
        List.of(),
        run.log(),
        null,
        run.ended());
  }

  static byte[] bytes(Analysis analysis) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CaptureFile.write(analysis, out);
    return out.toByteArray();
  }

  static SavedCapture read(byte[] file) throws IOException {
    return CaptureFile.read(new ByteArrayInputStream(file), 128 << 20);
  }

  static List<Chunk> chunks(byte[] file) throws IOException {
    List<Chunk> chunks = new ArrayList<>();
    ChunkReader.read(new ByteArrayInputStream(file), chunks::add);
    return chunks;
  }

  /** With right checksums, whatever the chunks hold. */
  static byte[] file(List<Chunk> chunks) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(Chunk.MAGIC);
    out.writeInt(Chunk.VERSION);
    for (Chunk chunk : chunks) {
      chunk.writeTo(out);
    }
    return bytes.toByteArray();
  }

  private static List<AssetHistory> assets(String name) {
    return List.of(
        new AssetHistory(
            new Notice.AssetLoaded(0, name, "mesh", "4 vertices", 76L, "G.java:1", 0, "main"),
            List.of(new Count(0, 3, 1, 1, 3), new Count(4, 5, 2, 1, 6)),
            List.of(new Notice.GameCall(0, 1, 4, "application", "G.java:5")),
            2,
            1),
        new AssetHistory(
            new Notice.AssetLoaded(1, "effect", "effect", "", null, "G.java:2", 0, "main"),
            List.of(new Count(0, 3, 1, 1, 3)),
            List.of(),
            0,
            0),
        new AssetHistory(
            new Notice.AssetLoaded(2, "late", "mesh", "", 8L, "G.java:3", 5, "main"),
            List.of(new Count(5, 2, 1, 1, 2)),
            List.of(),
            0,
            0));
  }

  private static Map<SizedType, Size> sizes(long bytes) {
    ByteMap.Span inner = ByteMap.Span.member("x", "float", 12, 4);
    ByteMap map =
        new ByteMap(
            "Frame",
            bytes,
            List.of(
                new ByteMap.Span(ByteMap.Kind.HEADER, "header", "", 0, 12, List.of()),
                new ByteMap.Span(ByteMap.Kind.MEMBER, "at", "Point", 12, 4, List.of(inner)),
                ByteMap.Span.padding(16, bytes - 16)));
    return Map.of(
        SizedType.FRAME, new Size(bytes, List.of(map), "", "a note"),
        SizedType.FRAMES, new Size(2 * bytes, List.of(), "2 × " + bytes, ""));
  }
}
