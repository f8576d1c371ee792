package dev.framelab.probes.run.store;

import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.MachineLoad;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Samples;
import dev.framelab.probes.run.model.StackSample;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Stores a run's samples. The file has three tables, of threads, lines and stacks. Each chunk adds
 * to them what its own samples are the first to use.
 */
final class SampleChunks implements OptionalChunks {
  private static final String KIND = "smpl";

  /** Even if every line of every stack is new, so many fit a chunk. */
  private static final int SAMPLES_A_CHUNK = 100;

  private static final int LOADS_A_CHUNK = 10_000;
  private static final long MAX_NANOS = 1L << 56;
  private static final int SAMPLE_BYTES = 48;
  private static final List<StackSample.State> STATES = List.of(StackSample.State.values());

  private final Table<String> threads = new Table<>();
  private final Table<CodeLine> lines = new Table<>();
  private final Table<List<CodeLine>> stacks = new Table<>();

  /**
   * A chunk's body.
   *
   * @param covers the times between which all the samples have been given, with this chunk
   * @param samples each is its thread, state, end, length and stack
   * @param machine each is its end, the program's share, and the total
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Body(
      long[] covers,
      List<String> threads,
      List<CodeLine> lines,
      List<int[]> stacks,
      List<long[]> samples,
      List<long[]> machine) {}

  /** Numbers things in the order in which they come. */
  private static final class Table<T> {
    final List<T> entries = new ArrayList<>();
    private final Map<T, Integer> numbers = new HashMap<>();
    private int written;

    int numberOf(T entry) {
      return numbers.computeIfAbsent(
          entry,
          added -> {
            entries.add(added);
            return entries.size() - 1;
          });
    }

    List<T> takeNew() {
      List<T> added = List.copyOf(entries.subList(written, entries.size()));
      written = entries.size();
      return added;
    }

    T get(long number) {
      Refusal.require(KIND, number >= 0 && number < entries.size());
      return entries.get((int) number);
    }
  }

  @Override
  public List<Part> write(Run run) {
    Samples all = run.samples();
    List<Part> parts = new ArrayList<>();
    int stacksDone = 0;
    int loadsDone = 0;
    for (boolean more = !all.equals(Samples.NONE); more; ) {
      List<StackSample> some = slice(all.stacks(), stacksDone, SAMPLES_A_CHUNK);
      List<MachineLoad> loads = slice(all.machine(), loadsDone, LOADS_A_CHUNK);
      stacksDone += some.size();
      loadsDone += loads.size();
      boolean last = stacksDone == all.stacks().size();
      long[] covers = {all.from(), last ? all.to() : some.get(some.size() - 1).end()};
      long frame = some.isEmpty() ? run.newestFrame() : frameAround(run, some.get(0).end());
      parts.add(new Part(frame, () -> new Chunk(KIND, Json.bytes(body(covers, some, loads)))));
      more = !last || loadsDone < all.machine().size();
    }
    return parts;
  }

  @Override
  public void read(Chunk chunk, Recording run, LongConsumer take) {
    if (!chunk.kind().equals(KIND)) {
      return;
    }
    Body body = Json.read(chunk, Body.class);
    take.accept(
        chunk.body().length
            + (long) SAMPLE_BYTES * (body.samples().size() + body.machine().size()));
    threads.entries.addAll(body.threads());
    lines.entries.addAll(body.lines());
    body.stacks()
        .forEach(stack -> stacks.entries.add(IntStream.of(stack).mapToObj(lines::get).toList()));
    requireRow(body.covers(), 2);
    run.samples().began(body.covers()[0]);
    run.samples()
        .add(
            body.samples().stream().map(this::sample).toList(),
            body.machine().stream().map(SampleChunks::load).toList(),
            body.covers()[1]);
  }

  private Body body(long[] covers, List<StackSample> samples, List<MachineLoad> loads) {
    List<long[]> rows = samples.stream().map(this::row).toList();
    List<int[]> newStacks =
        stacks.takeNew().stream()
            .map(stack -> stack.stream().mapToInt(lines::numberOf).toArray())
            .toList();
    List<long[]> machine =
        loads.stream().map(l -> new long[] {l.end(), l.own(), l.total()}).toList();
    return new Body(covers, threads.takeNew(), lines.takeNew(), newStacks, rows, machine);
  }

  private long[] row(StackSample sample) {
    return new long[] {
      threads.numberOf(sample.thread()),
      STATES.indexOf(sample.state()),
      sample.end(),
      sample.nanos(),
      stacks.numberOf(sample.stack())
    };
  }

  private StackSample sample(long[] row) {
    requireRow(row, 5);
    Refusal.require(KIND, row[1] < STATES.size());
    return new StackSample(
        threads.get(row[0]), STATES.get((int) row[1]), row[2], row[3], stacks.get(row[4]));
  }

  private static MachineLoad load(long[] row) {
    requireRow(row, 3);
    Refusal.require(KIND, row[1] <= 1000 && row[2] <= 1000);
    return new MachineLoad(row[0], (int) row[1], (int) row[2]);
  }

  private static void requireRow(long[] row, int length) {
    Refusal.require(
        KIND, row.length >= length && LongStream.of(row).allMatch(n -> n >= 0 && n <= MAX_NANOS));
  }

  /** The last frame that had been shown by that time, so that the chunk comes ahead of the rest. */
  private static long frameAround(Run run, long time) {
    int shown = ByFrame.countUpTo(run.history(), FrameRecord::shownAt, time);
    return shown == 0 ? -1 : run.history().get(shown - 1).number();
  }

  private static <T> List<T> slice(List<T> all, int from, int most) {
    return all.subList(from, Math.min(all.size(), from + most));
  }
}
