package dev.framelab.probes.record;

import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.wire.Command;
import dev.framelab.probes.wire.Notice;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows the host a paused engine: both frame structures and every count. Render thread only. */
final class PauseView {
  private final List<Frame> structures;
  private final AssetTable assets;
  private final FrameInspector inspector;
  private final Outbox outbox;
  private Notice.@Nullable Paused shown;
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

  /** Only the newest request is answered. */
  void request(Command.Inspect inspect) {
    wanted = inspect;
  }

  /** The engine moves on. */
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
    Notice.Structure application =
        structure(filling, filled > filling ? Notice.Progress.FILLED : Notice.Progress.EMPTY);
    Notice.Structure render =
        structure(
            filling - 1,
            switch (renderNext) {
              case DRAW -> Notice.Progress.FILLED;
              case PRESENT -> Notice.Progress.DRAWN;
              case RELEASE -> Notice.Progress.PRESENTED;
              default -> Notice.Progress.EMPTY;
            });
    Notice.Paused now =
        new Notice.Paused(
            reason,
            next,
            application,
            render,
            assets.holdings(structures.get(0), structures.get(1)));
    if (!now.equals(shown)) {
      shown = now;
      outbox.post(now);
    }
    if (wanted != null
        && renderNext == Phase.RELEASE
        && inspector.answer(wanted, structureOf(frame), frame)) {
      wanted = null;
    }
  }

  private Notice.Structure structure(long number, Notice.Progress progress) {
    Frame frame = structureOf(number);
    List<Integer> pairs =
        IntStream.range(0, Math.min(frame.count(), Notice.Structure.PAIRS_SENT))
            .boxed()
            .flatMap(
                slot ->
                    Stream.of(
                        AssetTable.idOf(frame.mesh(slot)), AssetTable.idOf(frame.effect(slot))))
            .toList();
    return new Notice.Structure(number, progress, frame.count(), frame.dropped(), pairs);
  }
}
