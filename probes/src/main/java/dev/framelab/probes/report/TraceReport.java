package dev.framelab.probes.report;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.AssetRow;
import dev.framelab.probes.analysis.Finding;
import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.ByFrame;
import dev.framelab.probes.capture.Count;
import dev.framelab.probes.capture.FrameExtras;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.wire.Notice;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;

/** The run in the Trace Event Format, which Perfetto opens. It has the warm-up frames too. */
final class TraceReport {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private final Analysis analysis;
  private final List<FrameRecord> frames;
  private final Writer out;
  private String separator = "\n";

  private enum Track {
    APPLICATION(2, "Application thread"),
    RENDER(3, "Render thread"),
    COLLECTIONS(4, "GC pauses"),
    FINDINGS(5, "Findings"),
    RUN(6, "Run");

    /** No track has this id, or it would be shown as the process's main thread. */
    static final int PROCESS = 1;

    private final int id;
    private final String label;

    Track(int id, String label) {
      this.id = id;
      this.label = label;
    }
  }

  private TraceReport(Analysis analysis, Writer out) {
    this.analysis = analysis;
    this.frames = analysis.run().history();
    this.out = out;
  }

  /** An event a line, so that a long run is never in memory as text. */
  static void write(Analysis analysis, Writer out) throws IOException {
    out.write("{\"traceEvents\":[");
    new TraceReport(analysis, out).events();
    out.write("\n],\"displayTimeUnit\":\"ms\"}\n");
  }

  private void events() throws IOException {
    String process = "FrameLab: " + analysis.run().plan().game();
    emit(event("M", "process_name", 0), object().put("name", process));
    for (Track track : Track.values()) {
      emit(on(track, "M", "thread_name", 0), object().put("name", track.label));
    }
    int warmup =
        ByFrame.countUpTo(frames, FrameRecord::number, analysis.run().plan().warmup() - 1L);
    stretch("warm-up", frames.subList(0, warmup));
    stretch("measured", frames.subList(warmup, frames.size()));
    for (FrameRecord frame : frames) {
      phases(frame, Track.APPLICATION);
      phases(frame, Track.RENDER);
      counters(frame);
      collections(frame);
    }
    for (AssetRow row : analysis.assets()) {
      references(row.history());
    }
    for (Finding finding : analysis.findings()) {
      finding(finding);
    }
  }

  private void stretch(String name, List<FrameRecord> part) throws IOException {
    if (!part.isEmpty()) {
      FrameRecord last = part.get(part.size() - 1);
      long from = Math.max(0, part.get(0).start(Phase.SWAP));
      emit(
          on(Track.RUN, "X", name, from).put("dur", micros(Math.max(0, shown(last) - from))),
          object().put("firstFrame", part.get(0).number()).put("lastFrame", last.number()));
    }
  }

  private void phases(FrameRecord frame, Track track) throws IOException {
    for (TraceSlice slice : TraceSlice.of(frame, track == Track.APPLICATION)) {
      ObjectNode args =
          object()
              .put("frame", frame.number())
              .put("structure", frame.structure())
              .put("totalMs", BigDecimal.valueOf(slice.measure().nanos(frame), 6));
      if (slice.phase() == Phase.DRAW) {
        args.put("pairs", frame.pairs())
            .put("draws", frame.drawCalls())
            .put("binds", frame.binds())
            .put("batched", frame.extras().conditions().batched());
      }
      emit(
          on(track, "X", slice.measure().label(), slice.from())
              .put("dur", micros(slice.to() - slice.from())),
          args);
      // Each end of a flow binds to the slice around it.
      if (slice.phase() == Phase.SUBMIT && frame.has(Phase.DRAW)) {
        emit(on(track, "s", "frame", slice.middle()).put("id", frame.number() + 1), object());
      } else if (slice.phase() == Phase.DRAW && frame.has(Phase.SUBMIT)) {
        emit(
            on(track, "f", "frame", slice.middle()).put("id", frame.number() + 1).put("bp", "e"),
            object());
      }
    }
  }

  private void counters(FrameRecord frame) throws IOException {
    emit(
        event("C", "Pairs", shown(frame)),
        object().put("accepted", frame.pairs()).put("dropped", frame.dropped()));
    emit(
        event("C", "Calls", shown(frame)),
        object().put("draws", frame.drawCalls()).put("binds", frame.binds()));
    if (frame.applicationBytes() >= 0 && frame.renderBytes() >= 0) {
      emit(
          event("C", "Bytes allocated", shown(frame)),
          object().put("application", frame.applicationBytes()).put("render", frame.renderBytes()));
    }
  }

  /** A mark and not a slice: the JVM tells how long a pause was, but not when it began. */
  private void collections(FrameRecord frame) throws IOException {
    FrameExtras extras = frame.extras();
    if (extras.collections() > 0) {
      String name =
          Figures.count(extras.collections(), "GC pause")
              + ", "
              + extras.collectionMillis()
              + " ms";
      emit(
          on(Track.COLLECTIONS, "i", name, shown(frame)).put("s", "t"),
          object()
              .put("frame", frame.number())
              .put("pauses", extras.collections())
              .put("totalMs", extras.collectionMillis()));
    }
  }

  private void references(AssetHistory history) throws IOException {
    if (frames.isEmpty()) {
      return;
    }
    Notice.AssetLoaded asset = history.asset();
    // The id keeps assets of one name on tracks of their own.
    String name = "%s %s #%s".formatted(asset.kind(), asset.name(), asset.id());
    List<Count> counts = history.counts();
    int first = ByFrame.countUpTo(counts, Count::frame, frames.get(0).number());
    int end = ByFrame.countUpTo(counts, Count::frame, frames.get(frames.size() - 1).number());
    for (Count count : counts.subList(Math.max(0, first - 1), end)) {
      emit(event("C", name, timeOf(count.frame())), object().put("references", count.references()));
    }
  }

  private void finding(Finding finding) throws IOException {
    long time = timeOf(requireNonNullElse(finding.frame(), Long.MAX_VALUE));
    emit(
        on(Track.FINDINGS, "i", finding.severity().id() + ": " + finding.id(), time).put("s", "t"),
        object()
            .put("message", finding.message())
            .put("remedy", finding.remedy())
            .put("asset", requireNonNullElse(finding.asset(), ""))
            .put("site", finding.site()));
  }

  /** Of the nearest frame that is kept. */
  private long timeOf(long frame) {
    int index = Math.max(0, ByFrame.countUpTo(frames, FrameRecord::number, frame) - 1);
    return frames.isEmpty() ? 0 : shown(frames.get(index));
  }

  /** When its counts were read: just before its release, which a paused frame has not had. */
  private static long shown(FrameRecord frame) {
    if (frame.has(Phase.RELEASE)) {
      return frame.start(Phase.RELEASE);
    }
    return TraceSlice.of(frame, false).stream().mapToLong(TraceSlice::to).max().orElse(0);
  }

  private void emit(ObjectNode event, ObjectNode args) throws IOException {
    out.write(separator);
    out.write(MAPPER.writeValueAsString(event.set("args", args)));
    separator = ",\n";
  }

  private static ObjectNode on(Track track, String type, String name, long nanos) {
    return event(type, name, nanos).put("tid", track.id);
  }

  private static ObjectNode event(String type, String name, long nanos) {
    return object()
        .put("ph", type)
        .put("name", name)
        .put("cat", "framelab")
        .put("pid", Track.PROCESS)
        .put("ts", micros(nanos));
  }

  private static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  private static BigDecimal micros(long nanos) {
    return BigDecimal.valueOf(nanos, 3);
  }
}
