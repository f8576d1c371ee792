package dev.framelab.probes.capture;

import dev.framelab.probes.memory.JavaSizes;
import dev.framelab.probes.wire.Notice;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A capture at one moment. Nothing in it changes.
 *
 * @param history the frames that are kept, warm-up included
 * @param pairLists for those frames, as far back as they fit
 * @param pixels in the last picture
 * @param assets by rising id
 * @param assetsForgotten destroyed assets that are no longer listed
 * @param callsSkipped retains and releases by the game that came too fast to be recorded
 * @param paused null unless a live engine is paused
 */
public record Snapshot(
    RunPlan plan,
    Notice.@Nullable Started started,
    List<FrameRecord> history,
    List<PairList> pairLists,
    long pixels,
    List<AssetHistory> assets,
    long assetsForgotten,
    long callsSkipped,
    List<Snapshot.StatePicture> states,
    List<Still> stills,
    @Nullable JavaSizes sizes,
    List<Notice.FaultSeen> faults,
    List<String> shaderErrors,
    LogLines.Tail log,
    Notice.@Nullable Paused paused,
    Notice.@Nullable Ended ended) {

  /** The first picture seen with a set of keys held. */
  public record StatePicture(long keys, long frame, Picture picture) {}

  /** The measured frames; in a live run that is still warming up, all. */
  public List<FrameRecord> frames() {
    int first = ByFrame.countUpTo(history, FrameRecord::number, plan.warmup() - 1L);
    return first == history.size() && plan.measurement() == null
        ? history
        : history.subList(first, history.size());
  }

  /** Whether the engine reached its shutdown, so that the counts are final. */
  public boolean shutDown() {
    return ended != null && ended.gpuObjectsLeft() != null;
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

  /** That frame's picture, or else the last one before it. */
  public Optional<Still> stillAt(long frame) {
    return ByFrame.newestUpTo(stills, Still::frame, frame);
  }

  /** The run as a live window would have shown it at that frame. */
  public Snapshot upTo(long frame) {
    return new Snapshot(
        new RunPlan(plan.game(), plan.paced(), frame < plan.warmup() ? null : plan.measurement()),
        started,
        history.subList(0, ByFrame.countUpTo(history, FrameRecord::number, frame)),
        pairLists,
        pixels,
        assets.stream().filter(asset -> asset.at(frame).isPresent()).toList(),
        assetsForgotten,
        callsSkipped,
        states,
        stills,
        sizes,
        faults,
        List.of(),
        log,
        null,
        null);
  }
}
