package dev.framelab.probes.recorder;

import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.FrameStructures;
import dev.framelab.probes.common.steering.Pause;
import dev.framelab.probes.recorder.wire.Notice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows the host a paused engine: both frame structures and every count. Render thread only. */
final class PauseView {
  private final List<Frame> structures;
  private final AssetTable assets;
  private final FrameInspector inspector;
  private final Outbox outbox;
  private @Nullable Pause shown;
  private Command.@Nullable Inspect wanted;

  PauseView(Frame a, Frame b, AssetTable assets, FrameInspector inspector, Outbox outbox) {
    this.structures = List.of(a, b);
    this.assets = assets;
    this.inspector = inspector;
    this.outbox = outbox;
  }

  Frame structureOf(long frame) {
    return structures.get((int) (frame & 1));
  }

  /** Queues a request for the frame inspector, in place of any that is still unanswered. */
  void request(Command.Inspect inspect) {
    wanted = inspect;
  }

  /** Drops the posted state and any request, which are stale once the engine moves on. */
  void forget() {
    shown = null;
    wanted = null;
  }

  /**
   * Posts the state if it has changed, as it can through the game's other threads.
   *
   * @param next the step that would come next
   * @param renderNext the phase that the render thread is waiting to begin, for {@code frame}
   * @param filled how many frames have been submitted
   */
  void show(String reason, Phase next, Phase renderNext, long frame, long filled) {
    boolean swapped = renderNext != Phase.SWAP;
    long filling = swapped ? frame + 1 : frame;
    FrameStructures.Structure application =
        structure(
            filling,
            filled > filling ? FrameStructures.Progress.FILLED : FrameStructures.Progress.EMPTY);
    FrameStructures.Structure render =
        structure(
            filling - 1,
            switch (renderNext) {
              case DRAW -> FrameStructures.Progress.FILLED;
              case PRESENT -> FrameStructures.Progress.DRAWN;
              case RELEASE -> FrameStructures.Progress.PRESENTED;
              default -> FrameStructures.Progress.EMPTY;
            });
    Pause now =
        new Pause(
            reason,
            new FrameStructures(FrameStructures.Step.valueOf(next.name()), application, render),
            assets.pausedCounts(structures.get(0), structures.get(1)));
    if (!now.equals(shown)) {
      shown = now;
      outbox.post(new Notice.Paused(now));
    }
    if (wanted != null
        && renderNext == Phase.RELEASE
        && inspector.answer(wanted, structureOf(frame), frame)) {
      wanted = null;
    }
  }

  private FrameStructures.Structure structure(long number, FrameStructures.Progress progress) {
    Frame frame = structureOf(number);
    List<Integer> pairs = new ArrayList<>();
    for (int slot = 0; slot < Math.min(frame.count(), FrameStructures.PAIRS_LISTED); slot++) {
      pairs.add(AssetTable.idOf(frame.mesh(slot)));
      pairs.add(AssetTable.idOf(frame.look(slot)));
    }
    return new FrameStructures.Structure(number, progress, frame.count(), frame.dropped(), pairs);
  }
}
