package dev.framelab.probes.run.model;

import dev.framelab.probes.common.sizes.ClassCensus;
import dev.framelab.probes.common.sizes.JavaSizes;
import dev.framelab.probes.common.steering.Pause;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run at one moment, whichever source it came from. Nothing in it changes.
 *
 * @param program null until the program has started, and if its source says nothing of it
 * @param history the frames that are kept, warm-up included
 * @param pairLists for those frames, as far back as they fit
 * @param assets by rising id
 * @param notes what the probes had to tell the user, such as what they could not measure
 * @param census the latest count of a Java game's classes, or null
 * @param paused null unless a live program is paused
 */
public record Run(
    RunPlan plan,
    Outline outline,
    @Nullable Program program,
    List<FrameRecord> history,
    List<PairList> pairLists,
    List<AssetHistory> assets,
    Album.Pictures pictures,
    Samples samples,
    HeapPast heap,
    Marks marks,
    GpuPast gpu,
    @Nullable JavaSizes sizes,
    @Nullable ClassCensus census,
    List<FaultSeen> faults,
    List<String> shaderErrors,
    List<LogLine> log,
    List<String> notes,
    Omitted omitted,
    @Nullable Pause paused,
    @Nullable Ended ended) {
  public boolean has(Capability capability) {
    return outline.has(capability);
  }

  /** How many frames come before the measured ones. */
  public int warmup() {
    return plan.warmup(outline);
  }

  /** The measured frames; in a live run that is still warming up, all. */
  public List<FrameRecord> frames() {
    int first = framesUpTo(warmup() - 1L);
    return first == history.size() && plan.measurement() == null
        ? history
        : history.subList(first, history.size());
  }

  /** How many of the frames that are kept have that number or a lower one. */
  public int framesUpTo(long number) {
    return ByFrame.countUpTo(history, FrameRecord::number, number);
  }

  /** The number of the newest frame, warm-up included, or -1. */
  public long newestFrame() {
    return history.isEmpty() ? -1 : history.get(history.size() - 1).number();
  }

  /** Whether the program reached its shutdown, so that the counts are final. */
  public boolean shutDown() {
    return ended != null && (ended.cleanedUp() || ended.gpuObjectsLeft() != null);
  }

  /** Whether the game's clean-up ran to its end. One that was cut short proves no leak. */
  public boolean cleanedUp() {
    return ended != null && ended.cleanedUp();
  }

  /** Whether measured frames have been dropped to make room for newer ones. */
  public boolean outgrewItsRoom() {
    return history.size() >= plan.framesKept() && history.get(0).number() > warmup();
  }

  /**
   * Whether the busy time of the thread that shows the frames may include a wait for vsync, as it
   * does in a C++ program that has not marked its present.
   */
  public boolean mayCountVsync() {
    if (!outline.isNative()) {
      return !outline.isJava() && outline.spans().stream().noneMatch(SpanKind::waits);
    }
    return history.stream()
        .noneMatch(
            frame ->
                frame.spans().kinds().stream().anyMatch(kind -> kind.id().equals(HandOff.PRESENT)));
  }

  /** Whether a survivor's count is its last. A C++ program's may have changed in a lost frame. */
  public boolean knowsFinalCount(AssetHistory asset) {
    return !outline.isNative() || asset.survivingReferences() == 0 || asset.use().complete();
  }

  /** Empty for a frame that was never received, or is no longer kept. */
  public Optional<FrameRecord> frame(long number) {
    return ByFrame.newestUpTo(history, FrameRecord::number, number)
        .filter(frame -> frame.number() == number);
  }

  /** Mesh and effect ids in turn. Empty where the lists have been cut. */
  public Optional<int[]> pairsOf(long frame) {
    return ByFrame.newestUpTo(pairLists, PairList::frame, frame).map(PairList::ids);
  }

  /** The names of the keys that the game had seen held in that frame. */
  public List<String> keysRead(FrameRecord frame) {
    return outline.keysIn(frame.get(Counter.KEYS_READ));
  }

  /** The run as a live window would have shown it at that frame. */
  public Run upTo(long frame) {
    return new Run(
        new RunPlan(
            plan.game(),
            plan.paced(),
            frame < warmup() ? null : plan.measurement(),
            plan.ownCode()),
        outline,
        program,
        history.subList(0, framesUpTo(frame)),
        pairLists,
        assets.stream().filter(asset -> asset.at(frame).isPresent()).toList(),
        pictures,
        samples,
        heap,
        marks,
        gpu,
        sizes,
        census,
        faults,
        List.of(),
        log,
        notes,
        omitted,
        null,
        null);
  }
}
