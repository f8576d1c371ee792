package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.wire.Notice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One change of an asset's count.
 *
 * @param holder "game", "frame A" or "frame B"
 * @param site the game's file and line; empty for a frame's own changes
 */
public record AssetEvent(
    long frame, Kind kind, int change, String holder, String thread, String site) {
  /** How far back a frame's own changes are listed. The game's calls are listed from any frame. */
  public static final int FRAMES_LISTED = 120;

  /** What made the change. */
  public enum Kind {
    LOAD("load"),
    SUBMIT("submit"),
    RETAIN("retain"),
    RELEASE("release"),
    FRAME_RELEASE("release, drawn");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** Newest frame first. A frame's retains and releases follow from its pairs. */
  static List<AssetEvent> of(Snapshot run, AssetHistory history, long lastFrame) {
    Notice.AssetLoaded asset = history.asset();
    List<AssetEvent> events = new ArrayList<>();
    events.add(new AssetEvent(asset.frame(), Kind.LOAD, 1, "game", asset.thread(), asset.site()));
    for (Notice.GameCall call : history.calls()) {
      if (call.frame() <= lastFrame) {
        events.add(
            new AssetEvent(
                call.frame(),
                call.change() > 0 ? Kind.RETAIN : Kind.RELEASE,
                call.change(),
                "game",
                call.thread(),
                call.site()));
      }
    }
    addDrawnFrames(events, run, asset.id());
    addPausedFrames(events, run, asset.id());
    // Stable, so the game's calls within a frame keep their order.
    events.sort(
        Comparator.comparingLong(AssetEvent::frame)
            .thenComparing(event -> event.kind() == Kind.FRAME_RELEASE));
    Collections.reverse(events);
    return events;
  }

  private static void addDrawnFrames(List<AssetEvent> events, Snapshot run, int asset) {
    List<FrameRecord> frames = run.history();
    Notice.Paused paused = run.paused();
    long unreleased = paused != null && paused.atFrameEnd() ? paused.drawing().frame() : -1;
    IdentityHashMap<int[], Integer> counted = new IdentityHashMap<>();
    for (FrameRecord frame :
        frames.subList(Math.max(0, frames.size() - FRAMES_LISTED), frames.size())) {
      int slots =
          run.pairsOf(frame.number())
              .map(
                  ids ->
                      counted.computeIfAbsent(
                          ids, unused -> (int) IntStream.of(ids).filter(id -> id == asset).count()))
              .orElse(0);
      addSubmit(events, frame.number(), slots);
      if (slots > 0 && frame.number() != unreleased) {
        events.add(
            new AssetEvent(
                frame.number(),
                Kind.FRAME_RELEASE,
                -slots,
                "frame " + frame.structure(),
                "render",
                ""));
      }
    }
  }

  /** Frames that have been filled, but not presented yet. */
  private static void addPausedFrames(List<AssetEvent> events, Snapshot run, int asset) {
    Notice.Paused paused = run.paused();
    if (paused == null) {
      return;
    }
    for (Notice.Structure structure : List.of(paused.drawing(), paused.filling())) {
      if (run.frame(structure.frame()).isEmpty()) {
        paused.holdings().stream()
            .filter(holding -> holding.asset() == asset)
            .forEach(
                holding ->
                    addSubmit(
                        events,
                        structure.frame(),
                        (structure.frame() & 1) == 0 ? holding.a() : holding.b()));
      }
    }
  }

  private static void addSubmit(List<AssetEvent> events, long frame, int slots) {
    if (slots > 0) {
      int at = 0;
      // A submit that was accepted came before the game's last release in that frame.
      while (at < events.size()
          && !(events.get(at).frame() == frame && events.get(at).kind() == Kind.RELEASE)) {
        at++;
      }
      events.add(
          at,
          new AssetEvent(
              frame,
              Kind.SUBMIT,
              slots,
              "frame " + FrameRecord.structureOf(frame),
              "application",
              ""));
    }
  }
}
