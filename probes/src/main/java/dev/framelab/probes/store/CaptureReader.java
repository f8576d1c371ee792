package dev.framelab.probes.store;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.Count;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.LogLines;
import dev.framelab.probes.capture.PairList;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.capture.Still;
import dev.framelab.probes.wire.Notice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Puts a run together from the chunks after its head, and refuses what no run could have made. */
final class CaptureReader {
  /** Heap bytes, rounded up. */
  private static final int FRAME_BYTES = 330;

  private static final int ENTRY_BYTES = 48;
  private static final int BYTES_PER_JSON_BYTE = 4;

  private final Head head;
  private final FrameColumns columns;
  private final List<FrameRecord> frames = new ArrayList<>();
  private final List<PairList> pairLists = new ArrayList<>();
  private final Map<Integer, AssetHistory> assets = new TreeMap<>();
  private final List<Snapshot.StatePicture> states = new ArrayList<>();
  private final List<Still> stills = new ArrayList<>();
  private final List<Still> distinctStills = new ArrayList<>();
  private final List<Notice.FaultSeen> faults = new ArrayList<>();
  private final List<LogLines.Entry> log = new ArrayList<>();
  private Notice.@Nullable Ended ended;
  private boolean whole;
  private long chunks = 1;
  private long room;

  /** It refuses a run that would take more than {@code room} bytes of the heap. */
  CaptureReader(Chunk first, long room) {
    if (!first.kind().equals(Chunk.HEAD)) {
      throw Refusal.damaged("it has no head");
    }
    this.room = room;
    Fields fields = json(first);
    head = Head.read(fields);
    columns = new FrameColumns(fields);
  }

  void accept(Chunk chunk) {
    switch (chunk.kind()) {
      case Chunk.HEAD -> throw Refusal.damaged("it has two heads");
      case Chunk.ASSET -> asset(json(chunk));
      case Chunk.FAULT -> faults.add(NoticeJson.fault(json(chunk)));
      case Chunk.LINE -> log.add(NoticeJson.line(json(chunk)));
      case Chunk.PAIRS -> pairs(Fields.of(chunk));
      case Chunk.COUNT -> count(Fields.of(chunk));
      case Chunk.STATE -> state(PictureChunk.read(chunk, PictureChunk.MAX_STATE_SIDE));
      case Chunk.STILL -> still(PictureChunk.read(chunk, Still.MAX_SIDE).still());
      case Chunk.FRAME -> frame(Fields.of(chunk));
      case Chunk.END -> end(json(chunk));
      default -> {
        if (!chunk.isOptional()) {
          throw Refusal.unknown("chunk", chunk.kind());
        }
      }
    }
    chunks++;
  }

  SavedCapture finish() {
    if (!whole && frames.isEmpty()) {
      throw cutTooEarly();
    }
    // Unpacking every picture is most of the time that a long capture takes to open.
    if (!distinctStills.parallelStream().allMatch(PictureChunk::isSound)) {
      throw unsoundPicture();
    }
    Snapshot run =
        new Snapshot(
            head.plan(),
            head.started(),
            List.copyOf(frames),
            List.copyOf(pairLists),
            head.pixels(),
            List.copyOf(assets.values()),
            head.assetsForgotten(),
            head.callsSkipped(),
            List.copyOf(states),
            List.copyOf(stills),
            head.sizes(),
            List.copyOf(faults),
            head.shaderErrors(),
            new LogLines.Tail(List.copyOf(log), Math.max(log.size(), head.logLines())),
            null,
            ended);
    if (!whole) {
      run = CutOff.of(run, head.frames());
    }
    return new SavedCapture(new Analysis(run, head.budgets(), head.ownCpp()), CutOff.note(run));
  }

  static Refusal cutTooEarly() {
    return new Refusal("it is cut off before its first whole frame.");
  }

  private void asset(Fields node) {
    AssetHistory asset = NoticeJson.asset(node);
    node.get("id").require(assets.put(asset.asset().id(), asset) == null);
  }

  private void pairs(Fields node) {
    int[] ids = node.get("ids").list(Fields::natural).stream().mapToInt(id -> id).toArray();
    node.get("ids").require(ids.length % 2 == 0);
    take((long) Integer.BYTES * ids.length);
    append(pairLists, new PairList(node.get("frame").amount(), ids), PairList::frame);
  }

  private void count(Fields node) {
    List<Fields> row = node.list(value -> value);
    node.require(row.size() >= 6);
    AssetHistory asset = assets.get(row.get(1).natural());
    if (asset == null) {
      throw Refusal.damaged("it counts references to an asset that it does not have");
    }
    Count count =
        new Count(
            row.get(0).amount(),
            row.get(2).natural(),
            row.get(3).natural(),
            row.get(4).natural(),
            row.get(5).natural());
    append(asset.counts(), count, Count::frame);
  }

  private void state(PictureChunk chunk) {
    Still still = chunk.still();
    chunk.fields().require(states.size() < Capture.MAX_STATES);
    if (!PictureChunk.isSound(still)) {
      throw unsoundPicture();
    }
    take((long) Integer.BYTES * still.width() * still.height());
    states.add(
        new Snapshot.StatePicture(
            Names.keys(chunk.fields().get("keys")), still.frame(), still.picture()));
  }

  private void still(Still stored) {
    Still still = stored;
    if (stills.size() == RunPlan.LIVE_FRAMES) {
      throw Refusal.damaged("it has more pictures than a run keeps");
    } else if (stored.deflated().length > 0) {
      take(stored.deflated().length);
      distinctStills.add(stored);
    } else if (stills.isEmpty()) {
      throw unsoundPicture();
    } else {
      Still before = stills.get(stills.size() - 1);
      still = new Still(stored.frame(), before.width(), before.height(), before.deflated());
    }
    append(stills, still, Still::frame);
  }

  private void frame(Fields row) {
    if (head.started() == null || frames.size() == head.frames()) {
      throw Refusal.damaged("it has frames that its head does not know of");
    }
    take(FRAME_BYTES);
    append(frames, columns.read(row), FrameRecord::number);
  }

  private void end(Fields node) {
    if (node.get("chunks").amount() != chunks || frames.size() != head.frames()) {
      throw Refusal.damaged("parts of it are missing or repeated");
    }
    ended = node.find("ended").map(NoticeJson::ended).orElse(null);
    whole = true;
  }

  private <T> void append(List<T> list, T next, ToLongFunction<T> frameOf) {
    if (!list.isEmpty()
        && frameOf.applyAsLong(list.get(list.size() - 1)) >= frameOf.applyAsLong(next)) {
      throw Refusal.damaged("its frames are out of order");
    }
    take(ENTRY_BYTES);
    list.add(next);
  }

  private Fields json(Chunk chunk) {
    take(ENTRY_BYTES + (long) BYTES_PER_JSON_BYTE * chunk.body().length);
    return Fields.of(chunk);
  }

  private void take(long bytes) {
    room -= bytes;
    if (room < 0) {
      throw new Refusal(
          "it needs more memory than Java was given. Set JAVA_TOOL_OPTIONS to -Xmx2g, or more.");
    }
  }

  private static Refusal unsoundPicture() {
    return Refusal.damaged("a picture does not unpack to its size");
  }
}
