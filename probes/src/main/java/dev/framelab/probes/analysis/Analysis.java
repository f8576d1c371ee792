package dev.framelab.probes.analysis;

import static java.util.stream.Collectors.joining;

import dev.framelab.engine.game.Control;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.layout.CourseBudgets;
import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.layout.GameShape;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.wire.Notice;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Every figure of a run, for the panels and the reports alike. The costly ones are worked out when
 * first asked for, so one thread at a time may use it.
 */
public final class Analysis {
  private final Snapshot run;
  private final Budgets budgets;
  private final @Nullable CppBudget ownCpp;
  private final CppBudget cpp;
  private final List<FrameRecord> frames;
  private long shownUpTo = Long.MAX_VALUE;
  private @Nullable List<FrameRecord> timedFrames;
  private @Nullable Timing timing;
  private @Nullable PairStats pairs;
  private @Nullable AssetRows assets;
  private @Nullable List<Finding> findings;

  /** One slot of a frame. */
  public record Pair(int slot, AssetRow mesh, AssetRow effect) {}

  public Analysis(Snapshot run, Budgets budgets) {
    this(run, budgets, null);
  }

  /** With the sizes of the user's own C++; null for those of the sample. */
  public Analysis(Snapshot run, Budgets budgets, @Nullable CppBudget ownCpp) {
    this.run = run;
    this.frames = run.frames();
    this.budgets = budgets;
    this.ownCpp = ownCpp;
    this.cpp = ownCpp != null ? ownCpp : CourseBudgets.forGame(shape());
  }

  /** The same analysis, for another thread. */
  public Analysis copy() {
    return withCpp(ownCpp);
  }

  /** The same run against other C++ sizes; null for those of the sample. */
  public Analysis withCpp(@Nullable CppBudget other) {
    return new Analysis(run, budgets, other);
  }

  /** The run as it was at one of its frames. */
  public Analysis at(long frame) {
    Analysis then = new Analysis(run.upTo(frame), budgets, ownCpp);
    then.shownUpTo = frame;
    return then;
  }

  /** Whether this is a look back at one frame, from {@link #at}. */
  public boolean isPast() {
    return shownUpTo != Long.MAX_VALUE;
  }

  public Budgets budgets() {
    return budgets;
  }

  /** What each thread's busy time is held against: the user's limit, or a frame at 60 Hz. */
  public double budgetMs() {
    return budgets.frameMs() == null ? Timing.BUDGET_MS : budgets.frameMs();
  }

  public Snapshot run() {
    return run;
  }

  public CppBudget cpp() {
    return cpp;
  }

  /** Null unless {@link #cpp} is from the user's own C++. */
  public @Nullable CppBudget ownCpp() {
    return ownCpp;
  }

  /** That of the default settings until the game has started. */
  public GameShape shape() {
    Notice.Started started = run.started();
    return started == null
        ? GameShape.of(run.plan().game())
        : new GameShape(run.plan().game(), started.transforms(), started.capacity());
  }

  public List<FrameRecord> frames() {
    return frames;
  }

  /** The measured frames that timing statistics cover: unstepped, since the conditions changed. */
  public List<FrameRecord> timedFrames() {
    if (timedFrames == null) {
      timedFrames = Trial.lastStretch(frames);
    }
    return timedFrames;
  }

  public List<Trial> trials() {
    return Trial.of(frames);
  }

  public List<FrameRecord> newestFrames(int most) {
    return frames().subList(Math.max(0, frames().size() - most), frames().size());
  }

  public Optional<FrameRecord> lastFrame() {
    return newestFrames(1).stream().findFirst();
  }

  /** Whether a live run has only its warm-up frames to show. */
  public boolean warmingUp() {
    return lastFrame().map(frame -> frame.number() < run.plan().warmup()).orElse(false);
  }

  /** Frames that the engine ran but could not send, between the first and the last that it did. */
  public long framesMissed() {
    return lastFrame()
        .map(last -> last.number() - frames().get(0).number() + 1 - frames().size())
        .orElse(0L);
  }

  /** Frames divided by their total time, over the newest sixty. */
  public OptionalDouble framesPerSecond() {
    return newestFrames(60).stream().mapToLong(FrameRecord::frameNanos).average().stream()
        .map(nanos -> 1e9 / nanos)
        .findFirst();
  }

  public Timing timing() {
    if (timing == null) {
      timing = Timing.of(timedFrames());
    }
    return timing;
  }

  public PairStats pairs() {
    if (pairs == null) {
      pairs = PairStats.of(run.started() == null ? 0 : run.started().capacity(), frames());
    }
    return pairs;
  }

  /** In the order of their loads. */
  public List<AssetRow> assets() {
    return assetRows();
  }

  /** Each change of an asset's count that is known, newest first. */
  public List<AssetEvent> eventsOf(AssetRow asset) {
    return AssetEvent.of(run, asset.history(), shownUpTo);
  }

  public Optional<AssetRow> asset(int id) {
    int index = indexOfAsset(id);
    return index < 0 ? Optional.empty() : Optional.of(assets().get(index));
  }

  /** Its place in {@link #assets}, or -1. */
  public int indexOfAsset(int id) {
    return assetRows().indexOfId(id);
  }

  /** The last frame's pairs; none if they are no longer kept. */
  public List<Pair> lastPairs() {
    return pairs(lastFrame().flatMap(frame -> run.pairsOf(frame.number())).orElse(new int[0]));
  }

  /** From mesh and effect ids in turn. A row is made only when it is looked at. */
  public List<Pair> pairs(int[] ids) {
    return new AbstractList<>() {
      @Override
      public Pair get(int slot) {
        return new Pair(slot, named(ids[2 * slot]), named(ids[2 * slot + 1]));
      }

      @Override
      public int size() {
        return ids.length / 2;
      }
    };
  }

  public Optional<Allocation> allocation() {
    return Allocation.of(frames());
  }

  public Optional<GpuBytes> gpuBytes() {
    return run.started() == null || frames().isEmpty()
        ? Optional.empty()
        : Optional.of(GpuBytes.of(run, run.started(), frames.get(frames.size() - 1).number()));
  }

  public List<SizeRow> sizes() {
    return SizeRow.of(run.sizes(), cpp);
  }

  public SizeRow size(SizedType type) {
    return sizes().stream().filter(row -> row.type() == type).findFirst().orElseThrow();
  }

  public List<BudgetCheck> budgetChecks() {
    return BudgetCheck.of(budgets, this);
  }

  public List<Finding> findings() {
    if (findings == null) {
      findings = Findings.of(this);
    }
    return findings;
  }

  public boolean passed() {
    return findings().stream().noneMatch(Finding::isError);
  }

  /** Whether the run was cut short by a failure. */
  public boolean partial() {
    return run.ended() != null && run.ended().how() != Notice.Ending.FINISHED;
  }

  /** Whether there is a last frame, and it was batched. */
  public boolean batched() {
    return lastFrame().filter(frame -> frame.extras().conditions().batched()).isPresent();
  }

  /** Null until the engine has shut down. */
  public @Nullable Integer gpuObjectsLeft() {
    return run.ended() == null ? null : run.ended().gpuObjectsLeft();
  }

  /** The toggle state that a mask of keys stands for, such as "Hide rectangle (H)". */
  public String stateName(long keys) {
    List<Control> controls = run.started() == null ? List.of() : run.started().controls();
    String name =
        KeyNames.in(keys).stream()
            .map(
                key ->
                    controls.stream()
                        .filter(control -> control.key() == key)
                        .findFirst()
                        .map(control -> control.label() + " (" + KeyNames.of(key) + ")")
                        .orElse(KeyNames.of(key)))
            .collect(joining(" + "));
    return name.isEmpty() ? "No key held" : name;
  }

  private AssetRow named(int id) {
    return asset(id).orElseGet(() -> AssetRow.forgotten(id));
  }

  private AssetRows assetRows() {
    if (assets == null) {
      assets = new AssetRows(run);
    }
    return assets;
  }
}
