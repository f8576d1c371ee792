package dev.framelab.probes.run.store;

import dev.framelab.probes.common.files.OutputFile;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.model.Album;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.AssetLinks;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.FaultSeen;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.PairList;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Thumbnail;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Writes a capture so that any start of it is of use: first what holds for the whole run, then each
 * frame after all that belongs to it, and last the ending.
 */
public final class CaptureWriter {
  private static final int MAX_PAIR_IDS = 400_000;

  private final DataOutputStream out;
  private long chunks;

  private CaptureWriter(OutputStream out) {
    this.out = new DataOutputStream(out);
  }

  /** Saves the run, its budgets and the user's own C++ sizes, atomically. */
  public static void write(Analysis analysis, Path file) {
    OutputFile.write(file, out -> write(analysis, out));
  }

  public static void write(Analysis analysis, OutputStream out) throws IOException {
    new CaptureWriter(out).put(analysis);
  }

  private void put(Analysis analysis) throws IOException {
    Run run = analysis.run();
    out.writeLong(Chunk.MAGIC);
    out.writeInt(Chunk.VERSION);
    put(json(Chunk.HEAD, Head.of(analysis)));
    for (AssetHistory asset : run.assets()) {
      Chunk.AssetPast past =
          new Chunk.AssetPast(
              asset.forgottenPeak(), asset.survivingReferences(), asset.calls(), asset.use());
      put(json(Chunk.ASSET, Json.merged(asset.asset(), past)));
      if (!asset.links().equals(AssetLinks.NONE)) {
        put(json(Chunk.LINKS, Json.merged(new Chunk.Linked(asset.asset().id()), asset.links())));
      }
    }
    for (FaultSeen fault : run.faults()) {
      put(json(Chunk.FAULT, fault));
    }
    for (LogLine line : run.log()) {
      put(json(Chunk.LINE, line));
    }
    for (Part part : timeline(run)) {
      put(part.maker().chunk());
    }
    put(json(Chunk.END, new Chunk.End(chunks, run.ended())));
    out.flush();
  }

  private static List<Part> timeline(Run run) {
    List<Part> parts = new ArrayList<>();
    for (PairList list : run.pairLists()) {
      // A list that no reader would take is saved as one that is no longer kept.
      PairList kept =
          list.ids().length > MAX_PAIR_IDS ? new PairList(list.frame(), new int[0]) : list;
      parts.add(new Part(list.frame(), () -> json(Chunk.PAIRS, kept)));
    }
    for (AssetHistory asset : run.assets()) {
      for (Count count : asset.counts()) {
        parts.add(new Part(count.frame(), () -> count(asset.asset().id(), count)));
      }
    }
    for (Album.StatePicture state : run.pictures().states()) {
      PictureChunk picture = new PictureChunk(state.keys(), state.picture());
      parts.add(new Part(state.picture().frame(), () -> picture.chunk(false)));
    }
    Thumbnail before = null;
    for (Thumbnail thumbnail : run.pictures().thumbnails()) {
      boolean repeated = before != null && before.looksLike(thumbnail);
      parts.add(
          new Part(thumbnail.frame(), () -> new PictureChunk(null, thumbnail).chunk(repeated)));
      before = thumbnail;
    }
    OptionalChunks.all().forEach(family -> parts.addAll(family.write(run)));
    for (FrameRecord frame : run.history()) {
      parts.add(
          new Part(frame.number(), () -> json(Chunk.FRAME, FrameRows.write(run.outline(), frame))));
    }
    // The sort is stable, so a frame comes after its parts.
    parts.sort(Comparator.comparingLong(Part::frame));
    return parts;
  }

  private static Chunk count(int asset, Count count) throws IOException {
    long[] row = {
      count.frame(),
      asset,
      count.references(),
      count.game(),
      count.drawn(),
      count.peak(),
      count.byAssets()
    };
    return json(Chunk.COUNT, count.byAssets() > 0 ? row : Arrays.copyOf(row, row.length - 1));
  }

  private static Chunk json(String kind, Object value) throws IOException {
    return new Chunk(kind, Json.bytes(value));
  }

  private void put(Chunk chunk) throws IOException {
    chunk.writeTo(out);
    chunks++;
  }
}
