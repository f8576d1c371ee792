package dev.framelab.probes.run.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.Album;
import dev.framelab.probes.run.model.AssetLinks;
import dev.framelab.probes.run.model.AssetUse;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FaultSeen;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Omitted;
import dev.framelab.probes.run.model.PairList;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Thumbnail;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Tells a recording what a capture's chunks say, as a live source would, and refuses what no run
 * could have made.
 *
 * <p>A file may be cut off anywhere. So what belongs to a frame is held back until that frame has
 * come, and what only a shutdown tells until the file's end has. Faults and log lines are not held
 * back: they did occur.
 */
final class CaptureReader {
  /** The usual heap bytes of each part of a run. An odd frame may take half as much again. */
  private static final int ENTRY_BYTES = 48;

  private static final int FRAME_BYTES = 118;
  private static final int THREAD_BYTES = 16;
  private static final int SPAN_BYTES = 20;
  private static final int BYTES_PER_JSON_BYTE = 4;

  private final Head head;
  private final FrameRows rows;
  private final Recording run;
  private final List<Runnable> heldBack = new ArrayList<>();
  private final Map<Integer, LoadedAsset> neverCounted = new HashMap<>();
  private final Map<Integer, Chunk.AssetPast> pasts = new HashMap<>();
  private final Map<Integer, AssetLinks> links = new HashMap<>();
  private final Map<Object, Long> newestFrames = new HashMap<>();
  private final List<Thumbnail> distinctThumbnails = new ArrayList<>();
  private final List<OptionalChunks> optional = OptionalChunks.all();
  private boolean whole;
  private long chunks = 1;
  private long frames;
  private long lines;
  private long room;

  private CaptureReader(Chunk first, int version, long room) throws IOException {
    if (!first.kind().equals(Chunk.HEAD)) {
      throw Refusal.damaged("it has no head");
    }
    this.room = room;
    head = json(version == 1 ? VersionOne.upgraded(first) : first, Head.class);
    Refusal.require("pixels", head.pixels() <= Integer.MAX_VALUE);
    if (head.started() != null && head.upToDate().has(Capability.SUBMITS)) {
      Refusal.require("capacity", head.started().capacity() >= 1);
    }
    rows = new FrameRows(head, version);
    run = new Recording(head.plan(), head.upToDate());
  }

  /** It refuses a run that would take more than {@code room} bytes of the heap. */
  static CaptureFile read(InputStream in, long room) throws IOException {
    ChunkReader file = new ChunkReader(in);
    Chunk first = file.next();
    if (first == null) {
      throw cutTooEarly();
    }
    try {
      CaptureReader reader = new CaptureReader(first, file.version(), room);
      for (Chunk chunk = file.next(); chunk != null; chunk = file.next()) {
        reader.accept(chunk);
      }
      return reader.finish();
    } catch (IllegalArgumentException e) {
      throw Refusal.damaged("it holds what no run can");
    }
  }

  private void accept(Chunk chunk) {
    switch (chunk.kind()) {
      case Chunk.HEAD -> throw Refusal.damaged("it has two heads");
      case Chunk.ASSET ->
          asset(Json.read(chunk, LoadedAsset.class), json(chunk, Chunk.AssetPast.class));
      case Chunk.LINKS ->
          links(Json.read(chunk, Chunk.Linked.class).id(), json(chunk, AssetLinks.class));
      case Chunk.FAULT -> run.faulted(json(chunk, FaultSeen.class));
      case Chunk.LINE -> {
        run.logged(json(chunk, LogLine.class));
        lines++;
      }
      case Chunk.PAIRS -> pairs(Json.read(chunk, PairList.class));
      case Chunk.COUNT -> count(Json.read(chunk, long[].class));
      case Chunk.STATE -> state(PictureChunk.read(chunk, Album.MAX_STATE_SIDE));
      case Chunk.THUMBNAIL -> thumbnail(PictureChunk.read(chunk, Thumbnail.MAX_SIDE).thumbnail());
      case Chunk.FRAME -> frame(rows.read(Json.read(chunk, long[].class)));
      case Chunk.END -> end(json(chunk, Chunk.End.class));
      default -> {
        if (!chunk.isOptional()) {
          throw Refusal.unknown("chunk", chunk.kind());
        }
        optional.forEach(family -> family.read(chunk, run, this::take));
      }
    }
    chunks++;
  }

  private CaptureFile finish() {
    // Unpacking every picture is most of the time that a long capture takes to open.
    if (!distinctThumbnails.parallelStream().allMatch(PictureChunk::isSound)) {
      throw unsoundPicture();
    }
    long last = whole ? Long.MAX_VALUE : cutOff();
    List.copyOf(neverCounted.values()).stream()
        .filter(asset -> asset.frame() <= last)
        .forEach(asset -> load(asset.id()));
    for (int id : pasts.keySet()) {
      Chunk.AssetPast past = requireNonNull(pasts.get(id));
      past.calls().stream().filter(call -> call.frame() <= last).forEach(c -> run.called(id, c));
      if (whole) {
        run.used(
            id,
            requireNonNullElse(past.use(), AssetUse.of(past.calls(), head.callsSkipped() == 0)));
      }
      if (whole && past.survivingReferences() > 0) {
        run.survived(id, past.survivingReferences());
      }
    }
    Optional.ofNullable(head.started()).ifPresent(run::started);
    Optional.ofNullable(head.javaSizes()).ifPresent(run::measured);
    for (int i = 0; i < head.shaderErrors().size(); i++) {
      run.reloaded(i, head.shaderErrors().get(i));
    }
    Optional.ofNullable(head.notes()).ifPresent(notes -> notes.forEach(run::noted));
    run.album().setPixels(head.pixels());
    long linesLost = Math.max(0, head.logLines() - lines);
    run.omitted(new Omitted(head.assetsForgotten(), head.callsSkipped(), linesLost));
    return new CaptureFile(run, head.budgets(), head.ownCpp());
  }

  /** Ends the run at its last whole frame, and returns that frame's number. */
  private long cutOff() {
    long last = run.newest().orElseThrow(CaptureReader::cutTooEarly).number();
    String message =
        "The capture is cut off after frame %s: %s of its %s, warm-up included, could be read, but not how the run ended."
            .formatted(last, Figures.count(frames), Figures.count(head.frames(), "frame"));
    run.ended(Ended.abruptly(Ended.Ending.CUT_OFF, message, ""));
    return last;
  }

  private void asset(LoadedAsset asset, Chunk.AssetPast past) {
    Refusal.require("id", pasts.put(asset.id(), past) == null);
    neverCounted.put(asset.id(), asset);
  }

  private void links(int id, AssetLinks more) {
    // An asset can hold only those that were loaded before it, which rules out a ring of holders.
    Refusal.require("holds", more.holds().stream().allMatch(held -> held < id));
    Refusal.require("id", neverCounted.containsKey(id) && links.put(id, more) == null);
  }

  private void load(int id) {
    LoadedAsset asset = neverCounted.remove(id);
    if (asset != null) {
      run.loaded(asset, requireNonNull(pasts.get(id)).forgottenPeak());
      run.linked(id, links.getOrDefault(id, AssetLinks.NONE));
    }
  }

  private void pairs(PairList list) {
    Refusal.require(
        "ids", list.ids().length % 2 == 0 && IntStream.of(list.ids()).allMatch(id -> id >= 0));
    take((long) Integer.BYTES * list.ids().length);
    holdBack(Chunk.PAIRS, list.frame(), () -> run.submitted(list));
  }

  private void count(long[] row) {
    Refusal.require(
        Chunk.COUNT,
        row.length >= 6 && LongStream.of(row).skip(1).allMatch(n -> n >= -1 && n == (int) n));
    // Only the holders' shares may be -1, for not known.
    Refusal.require(Chunk.COUNT, row[0] <= Json.LARGE && row[2] >= 0 && row[5] >= 0);
    int id = (int) row[1];
    int byAssets = row.length > 6 ? (int) row[6] : row[3] < 0 ? -1 : 0;
    Count count =
        new Count(row[0], (int) row[2], (int) row[3], (int) row[4], (int) row[5], byAssets);
    holdBack(id, count.frame(), () -> load(id));
    heldBack.add(() -> run.counted(id, count));
  }

  private void state(PictureChunk chunk) {
    Thumbnail stored = chunk.thumbnail();
    if (chunk.keys() == null || !PictureChunk.isSound(stored)) {
      throw unsoundPicture();
    }
    take(stored.deflated().length);
    Album.StatePicture state = new Album.StatePicture(chunk.keys(), stored);
    holdBack(Chunk.STATE, stored.frame(), () -> run.album().add(state));
  }

  private void thumbnail(Thumbnail stored) {
    if (stored.deflated().length > 0) {
      take(stored.deflated().length);
      distinctThumbnails.add(stored);
    } else if (distinctThumbnails.isEmpty()) {
      throw unsoundPicture();
    }
    Thumbnail same = distinctThumbnails.get(distinctThumbnails.size() - 1);
    Thumbnail thumbnail =
        new Thumbnail(stored.frame(), same.width(), same.height(), same.deflated());
    holdBack(Chunk.THUMBNAIL, stored.frame(), () -> run.album().add(thumbnail));
  }

  private void frame(FrameRecord frame) {
    if (++frames > head.frames()) {
      throw Refusal.damaged("it has frames that its head does not know of");
    }
    take(FRAME_BYTES + (long) THREAD_BYTES * head.outline().threads().size());
    take((long) SPAN_BYTES * frame.spans().kinds().size());
    holdBack(Chunk.FRAME, frame.number(), () -> run.shown(frame));
    release();
  }

  private void end(Chunk.End end) {
    if (end.chunks() != chunks || frames != head.frames()) {
      throw Refusal.damaged("parts of it are missing or repeated");
    }
    release();
    Optional.ofNullable(end.ended()).ifPresent(run::ended);
    whole = true;
  }

  /** The entries of one series, such as an asset's counts, come by rising frame. */
  private void holdBack(Object series, long frame, Runnable telling) {
    if (requireNonNullElse(newestFrames.put(series, frame), -1L) >= frame) {
      throw Refusal.damaged("its frames are out of order");
    }
    take(ENTRY_BYTES);
    heldBack.add(telling);
  }

  private void release() {
    heldBack.forEach(Runnable::run);
    heldBack.clear();
  }

  private <T> T json(Chunk chunk, Class<T> type) {
    take(ENTRY_BYTES + (long) BYTES_PER_JSON_BYTE * chunk.body().length);
    return Json.read(chunk, type);
  }

  private void take(long bytes) {
    room -= bytes;
    if (room < 0) {
      throw new Refusal(
          "it needs more memory than Java was given. Set JAVA_TOOL_OPTIONS to -Xmx2g, or more.");
    }
  }

  private static Refusal cutTooEarly() {
    return new Refusal("it is cut off before its first whole frame.");
  }

  private static Refusal unsoundPicture() {
    return Refusal.damaged("a picture does not unpack to its size");
  }
}
