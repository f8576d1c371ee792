package dev.framelab.probes.store;

import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.Count;
import dev.framelab.probes.capture.PairList;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.capture.Still;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.wire.Notice;
import java.util.List;
import java.util.function.ToLongFunction;

/** Makes an honest run of what is left of a file that is cut off. */
final class CutOff {
  private CutOff() {}

  /**
   * Drops what belongs to frames that are lost, and all that only a shutdown tells. Faults and log
   * lines stay: they were saved ahead of the frames, and did occur.
   *
   * @param run with at least one frame
   * @param saved how many frames the whole file had
   */
  static Snapshot of(Snapshot run, int saved) {
    long last = run.history().get(run.history().size() - 1).number();
    String message =
        "The capture is cut off after frame %s: %s of its %s, warm-up included, could be read, but not how the run ended."
            .formatted(last, Figures.count(run.history().size()), Figures.count(saved, "frame"));
    return new Snapshot(
        run.plan(),
        run.started(),
        run.history(),
        upTo(run.pairLists(), PairList::frame, last),
        run.pixels(),
        run.assets().stream()
            .filter(asset -> asset.asset().frame() <= last || asset.at(last).isPresent())
            .map(
                asset ->
                    new AssetHistory(
                        asset.asset(),
                        upTo(asset.counts(), Count::frame, last),
                        upTo(asset.calls(), Notice.GameCall::frame, last),
                        asset.forgottenPeak(),
                        0))
            .toList(),
        run.assetsForgotten(),
        run.callsSkipped(),
        upTo(run.states(), Snapshot.StatePicture::frame, last),
        upTo(run.stills(), Still::frame, last),
        run.sizes(),
        run.faults(),
        run.shaderErrors(),
        run.log(),
        null,
        Notice.Ended.abruptly(Notice.Ending.CUT_OFF, message, ""));
  }

  /**
   * Empty unless the run is from a file that was cut off, even if it has been saved again since.
   */
  static String note(Snapshot run) {
    Notice.Ended ended = run.ended();
    return ended != null && ended.how() == Notice.Ending.CUT_OFF ? ended.message() : "";
  }

  private static <T> List<T> upTo(List<T> entries, ToLongFunction<T> frameOf, long last) {
    return entries.stream().filter(entry -> frameOf.applyAsLong(entry) <= last).toList();
  }
}
