package dev.framelab.probes.run.store;

import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ClassCensus;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.JavaSizes;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.model.Album;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FaultSeen;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.FrameZones;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.HeapPast;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.MachineLoad;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Omitted;
import dev.framelab.probes.run.model.PairList;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.Samples;
import dev.framelab.probes.run.model.StackSample;
import dev.framelab.probes.run.model.Thumbnail;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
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
    Measurement measurement =
        new Measurement(
            WARMUP,
            FRAMES - WARMUP,
            true,
            List.of(
                Measurement.ScriptedKey.throughout("H"), new Measurement.ScriptedKey("1", 3, 4)));
    Machine machine =
        new Machine("os", 2, "jvm", List.of(name), List.of("gc"), "api", name, "none");
    List<String> keys = List.of("H", "1");
    Thumbnail first = still(0, 3, 2, 0x102030);
    Run run =
        new Run(
            new RunPlan(name, true, measurement, OwnCode.parse("com.acme,!org.lwjgl.demo")),
            HandOff.outline(List.of("H", "1", "Space")).saved(),
            new Program(
                "title",
                9,
                true,
                List.of(new Program.Toggle(name, "H")),
                keys,
                208,
                8,
                machine,
                null),
            LongStream.range(0, FRAMES).mapToObj(n -> frame(n, 16_000_000 + n)).toList(),
            List.of(new PairList(0, new int[] {0, 1}), new PairList(5, new int[] {0, 1, 2, 1})),
            assets(name),
            new Album.Pictures(
                6,
                List.of(new Album.StatePicture(keys, still(3, 3, 2, 0xF0E0D0))),
                List.of(first, new Thumbnail(1, 3, 2, first.deflated()), still(4, 2, 2, 0xFF8000))),
            samples(name),
            HeapPast.NONE,
            marks(name),
            GpuPast.NONE,
            new JavaSizes(sizes(32), List.of(new JavaSizes.Apart(name, 24)), 4),
            new ClassCensus(
                4,
                true,
                List.of(
                    new ClassCensus.Entry(
                        name,
                        2,
                        32,
                        new ByteMap(name, 16, List.of(ByteMap.Span.member(name, name, 0, 16)))),
                    new ClassCensus.Entry(name + "[]", 1, 24, null)),
                3,
                ""),
            List.of(new FaultSeen(0, "over-release", "effect", 1, name, "G.java:7", 3, 2)),
            List.of("line 1: no such name"),
            List.of(new LogLine(-1, LogLine.Origin.ERR, name)),
            List.of(name),
            new Omitted(11, 12, 13),
            null,
            new Ended(Ended.Ending.FINISHED, "message", "stack", true, 3));
    CppBudget cpp = new CppBudget(List.of(name), Map.of(Target.X64, sizes(40)), null);
    return new Analysis(run, new Budgets(16.25, null, 50L, 4000L), cpp);
  }

  /** Two zones on two threads in each frame, of which the oldest have only their totals. */
  private static Marks marks(String name) {
    List<FrameMarks> frames = new ArrayList<>();
    List<FrameZones> singles = new ArrayList<>();
    for (long n = 1; n < FRAMES; n++) {
      long at = n * 16_000_000;
      frames.add(
          new FrameMarks(
              n,
              List.of(new FrameMarks.Total(0, 2, 5_000 + n), new FrameMarks.Total(1, 1, 900)),
              new double[] {n - 3.5, n == 4 ? 7 : Double.NaN},
              new FrameMarks.Dropped(n % 2, n % 3, n == 5)));
      FrameZones.Builder zones = new FrameZones.Builder().add(0, at + 100, at + 6_000, 900 - n);
      singles.add(zones.add(1, at + 50, at + 950, 0).build(n));
    }
    return new Marks(
        new Marks.Names(
            List.of("application", name),
            List.of(new Marks.Kind(name, 0), new Marks.Kind("update", 1)),
            List.of(name, "rare")),
        frames,
        singles.subList(1, singles.size()),
        List.of(),
        0);
  }

  private static Samples samples(String name) {
    List<CodeLine> stack = List.of(new CodeLine("a." + name, name, name, 7));
    return new Samples(
        List.of(
            new StackSample("application", StackSample.State.RUNNING, 32_500_000, 2_000_000, stack),
            new StackSample("", StackSample.State.PAUSED, 64_900_000, 500_000, List.of())),
        List.of(new MachineLoad(100_000_000, 100, 950)),
        5,
        200_000_000);
  }

  /** Update, wait and submit on one thread, then the other's phases, each a sixteenth of it. */
  public static FrameRecord frame(long number, long nanos) {
    int loads = HandOff.PHASES.size() - 1;
    return HandOff.frame(
        number,
        nanos,
        phase -> phase == loads ? -1 : number * 16_000_000 + phase * 1_000_000L,
        phase -> 1_000_000 - phase - number,
        FrameRecord.counters(
            counter ->
                switch (counter) {
                  case KEYS_READ -> number % 2 == 0 ? 1 : 4;
                  case STEPS -> 3;
                  case PAIRS, DRAW_CALLS -> number < 5 ? 1 : 2;
                  case DROPPED -> number == 6 ? 4 : 0;
                  case BINDS -> 1;
                  case TRIANGLES, UPLOADED_BYTES -> -1;
                  case GPU_NANOS -> 300 + number;
                  case KEY_DELAY_NANOS -> number == 3 ? 400 : -1;
                  case COLLECTIONS -> number == 4 ? 1 : 0;
                  case COLLECTION_MILLIS -> number == 4 ? 5 : 0;
                  case PROBE_NANOS, LOAD_BYTES, APPLICATION_OFF_CPU_NANOS, RENDER_OFF_CPU_NANOS ->
                      -1;
                },
            100 + number,
            200 + number),
        number == 0 ? new Conditions(6, 7, true, true) : Conditions.NORMAL,
        number == 1);
  }

  /** Of one colour. */
  static Thumbnail still(long frame, int width, int height, int rgb) {
    byte[] bytes = new byte[3 * width * height];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (rgb >> (16 - 8 * (i % 3)));
    }
    return new Thumbnail(frame, width, height, deflated(bytes));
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
  public static Run with(List<FrameRecord> frames, List<Thumbnail> stills) {
    Run run = named("game").run();
    return new Run(
        run.plan(),
        run.outline(),
        run.program(),
        frames,
        run.pairLists(),
        run.assets(),
        new Album.Pictures(6, List.of(), stills),
        Samples.NONE,
        HeapPast.NONE,
        Marks.NONE,
        GpuPast.NONE,
        run.sizes(),
        run.census(),
        List.of(),
        List.of(),
        run.log(),
        run.notes(),
        run.omitted(),
        null,
        run.ended());
  }

  public static byte[] bytes(Analysis analysis) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CaptureWriter.write(analysis, out);
    return out.toByteArray();
  }

  public static CaptureFile read(byte[] file) throws IOException {
    return CaptureReader.read(new ByteArrayInputStream(file), 128 << 20);
  }

  static List<Chunk> chunks(byte[] file) throws IOException {
    List<Chunk> chunks = new ArrayList<>();
    ChunkReader reader = new ChunkReader(new ByteArrayInputStream(file));
    for (Chunk chunk = reader.next(); chunk != null; chunk = reader.next()) {
      chunks.add(chunk);
    }
    return chunks;
  }

  /** With right checksums, whatever the chunks hold. */
  static byte[] file(List<Chunk> chunks) throws IOException {
    return file(chunks, Chunk.VERSION);
  }

  static byte[] file(List<Chunk> chunks, int version) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(Chunk.MAGIC);
    out.writeInt(version);
    for (Chunk chunk : chunks) {
      chunk.writeTo(out);
    }
    return bytes.toByteArray();
  }

  private static List<AssetHistory> assets(String name) {
    return List.of(
        new AssetHistory(
            new LoadedAsset(0, name, "mesh", "4 vertices", 76L, "G.java:1", 0, "main"),
            List.of(new Count(0, 3, 1, 1, 3), new Count(4, 5, 2, 1, 6)),
            List.of(new GameCall(1, 4, "application", "G.java:5")),
            2,
            1),
        new AssetHistory(
            new LoadedAsset(1, "effect", "effect", "", null, "G.java:2", 0, "main"),
            List.of(new Count(0, 3, 1, 1, 3)),
            List.of(),
            0,
            0),
        new AssetHistory(
            new LoadedAsset(2, "late", "mesh", "", 8L, "G.java:3", 5, "main"),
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

  /** A file that a release saved. Users have such files, so none is ever recorded again. */
  public static byte[] recorded(int version) throws IOException {
    try (InputStream in = Runs.class.getResourceAsStream("version-" + version + ".flcap")) {
      return in.readAllBytes();
    }
  }
}
