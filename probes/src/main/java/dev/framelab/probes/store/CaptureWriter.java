package dev.framelab.probes.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.Count;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.LogLines;
import dev.framelab.probes.capture.PairList;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.capture.Still;
import dev.framelab.probes.wire.Notice;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Writes a capture so that any start of it is of use: first what holds for the whole run, then each
 * frame after all that belongs to it, and last the ending.
 */
final class CaptureWriter {
  private final DataOutputStream out;
  private long chunks;

  /** Something that is written just before its frame. */
  private record Part(long frame, Source source) {}

  private interface Source {
    Chunk chunk() throws IOException;
  }

  CaptureWriter(OutputStream out) {
    this.out = new DataOutputStream(out);
  }

  void write(Analysis analysis) throws IOException {
    Snapshot run = analysis.run();
    out.writeLong(Chunk.MAGIC);
    out.writeInt(Chunk.VERSION);
    put(json(Chunk.HEAD, Head.of(analysis).json()));
    for (AssetHistory asset : run.assets()) {
      put(json(Chunk.ASSET, NoticeJson.write(asset)));
    }
    for (Notice.FaultSeen fault : run.faults()) {
      put(json(Chunk.FAULT, NoticeJson.write(fault)));
    }
    for (LogLines.Entry line : run.log().lines()) {
      put(json(Chunk.LINE, NoticeJson.write(line)));
    }
    for (Part part : timeline(run)) {
      put(part.source().chunk());
    }
    ObjectNode end = Fields.object().put("chunks", chunks);
    end.set("ended", run.ended() == null ? null : NoticeJson.write(run.ended()));
    put(json(Chunk.END, end));
    out.flush();
  }

  private static List<Part> timeline(Snapshot run) {
    List<Part> parts = new ArrayList<>();
    for (PairList list : run.pairLists()) {
      parts.add(new Part(list.frame(), () -> pairs(list)));
    }
    for (AssetHistory asset : run.assets()) {
      for (Count count : asset.counts()) {
        parts.add(new Part(count.frame(), () -> count(asset.asset().id(), count)));
      }
    }
    for (Snapshot.StatePicture state : run.states()) {
      parts.add(new Part(state.frame(), () -> PictureChunk.of(state)));
    }
    Still before = null;
    for (Still still : run.stills()) {
      boolean repeated = before != null && isSamePicture(before, still);
      parts.add(new Part(still.frame(), () -> PictureChunk.of(still, repeated)));
      before = still;
    }
    for (FrameRecord frame : run.history()) {
      parts.add(new Part(frame.number(), () -> json(Chunk.FRAME, FrameColumns.write(frame))));
    }
    // Stable, so that a frame comes after its parts.
    parts.sort(Comparator.comparingLong(Part::frame));
    return parts;
  }

  static boolean isSamePicture(Still a, Still b) {
    return a.width() == b.width()
        && a.height() == b.height()
        && Arrays.equals(a.deflated(), b.deflated());
  }

  private static Chunk pairs(PairList list) throws IOException {
    return json(Chunk.PAIRS, Fields.object().put("frame", list.frame()).putPOJO("ids", list.ids()));
  }

  private static Chunk count(int asset, Count count) throws IOException {
    return json(
        Chunk.COUNT,
        new long[] {
          count.frame(), asset, count.references(), count.game(), count.drawn(), count.peak()
        });
  }

  private static Chunk json(String kind, Object json) throws IOException {
    return new Chunk(kind, Fields.bytes(json));
  }

  private void put(Chunk chunk) throws IOException {
    chunk.writeTo(out);
    chunks++;
  }
}
