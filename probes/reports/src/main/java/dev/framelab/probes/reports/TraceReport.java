package dev.framelab.probes.reports;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.analysis.GpuObjects;
import dev.framelab.probes.run.analysis.Ids;
import dev.framelab.probes.run.analysis.Workload;
import dev.framelab.probes.run.analysis.ZoneSpans;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.Spans;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The run in the Trace Event Format, which Perfetto opens. It has the warm-up frames too. */
final class TraceReport {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  /** No track has this id, or it would be shown as the process's main thread. */
  private static final int PROCESS = 1;

  private static final String COLLECTIONS = "GC pauses";
  private static final String STALLS = "Stalls";
  private static final String FINDINGS = "Findings";
  private static final String RUN = "Run";

  private final Analysis analysis;
  private final List<FrameRecord> frames;
  private final Writer out;
  private final List<String> threadIds;
  private final ZoneSpans zones;
  private final List<String> tracks = new ArrayList<>();
  private String separator = "\n";

  private TraceReport(Analysis analysis, Writer out) {
    this.analysis = analysis;
    this.frames = analysis.run().history();
    this.out = out;
    threadIds = Ids.ofThreads(analysis.outline());
    zones = new ZoneSpans(analysis.run());
    zones.threads().forEach(thread -> tracks.add(thread.title() + " thread"));
    tracks.addAll(analysis.run().has(Capability.HEAP) ? List.of(COLLECTIONS) : List.of());
    tracks.addAll(analysis.run().gpu().stalls().isEmpty() ? List.of() : List.of(STALLS));
    tracks.addAll(List.of(FINDINGS, RUN));
  }

  /** Writes an event a line, so that a long run is never in memory as text. */
  static void write(Analysis analysis, Writer out) throws IOException {
    out.write("{\"traceEvents\":[");
    new TraceReport(analysis, out).events();
    out.write("\n],\"displayTimeUnit\":\"ms\"}\n");
  }

  private void events() throws IOException {
    String process = "FrameLab: " + analysis.run().plan().game();
    emit(event("M", "process_name", 0), object().put("name", process));
    for (int track = 0; track < tracks.size(); track++) {
      emit(on(track, "M", "thread_name", 0), object().put("name", tracks.get(track)));
    }
    int warmup = analysis.run().framesUpTo(analysis.run().warmup() - 1L);
    stretch("warm-up", frames.subList(0, warmup));
    stretch("measured", frames.subList(warmup, frames.size()));
    for (FrameRecord frame : frames) {
      for (Spans.Nested nested : frame.spans().nested()) {
        slice(frame, nested.span(), nested.around());
      }
      counters(frame);
      workload(frame);
      collections(frame);
    }
    zones();
    for (AssetRow row : analysis.countedAssets()) {
      references(row.history());
    }
    for (Finding finding : analysis.findings()) {
      finding(finding);
    }
  }

  private void stretch(String name, List<FrameRecord> part) throws IOException {
    if (!part.isEmpty()) {
      FrameRecord last = part.get(part.size() - 1);
      long from = part.get(0).start();
      emit(
          on(tracks.indexOf(RUN), "X", name, from)
              .put("dur", micros(Math.max(0, last.shownAt() - from))),
          object().put("firstFrame", part.get(0).number()).put("lastFrame", last.number()));
    }
  }

  /**
   * A viewer needs slices to nest, or not to touch. It reads microseconds as doubles, which may
   * move a start or a length by a nanosecond, so a slice ends a little early, and earlier still
   * than the slices around it.
   */
  private void slice(FrameRecord frame, Span span, List<Span> around) throws IOException {
    long end = span.end();
    for (int level = 0; level < around.size(); level++) {
      end = Math.min(end, around.get(level).end() - 2L * (level + 1));
    }
    long nanos = end - span.start() - 1;
    if (nanos < 0 && !around.isEmpty()) {
      return;
    }
    int track = span.kind().thread();
    String phase = analysis.outline().when(Capability.SWAP, span.kind().id());
    ObjectNode args = object().put("frame", frame.number());
    if (!phase.isEmpty()) {
      args.put("structure", frame.structure());
    }
    args.put("totalMs", BigDecimal.valueOf(span.nanos(), 6));
    if (phase.equals(HandOff.DRAW) && analysis.run().has(Capability.PAIRS)) {
      args.put("pairs", frame.get(Counter.PAIRS));
    }
    if (phase.equals(HandOff.DRAW) && analysis.run().has(Capability.SUBMITS)) {
      args.put("draws", frame.get(Counter.DRAW_CALLS))
          .put("binds", frame.get(Counter.BINDS))
          .put("batched", frame.conditions().batched());
    }
    emit(
        on(track, "X", span.kind().name(), span.start()).put("dur", micros(Math.max(0, nanos))),
        args);
    // Each end of a flow binds to the slice around it. At a submit's start, that is never a zone.
    long early = span.start() + Math.min(1, nanos / 2);
    long middle = span.start() + nanos / 2;
    if (phase.equals(HandOff.SUBMIT) && HandOff.find(frame, HandOff.DRAW).isPresent()) {
      emit(on(track, "s", "frame", early).put("id", frame.number() + 1), object());
    } else if (phase.equals(HandOff.DRAW) && HandOff.find(frame, HandOff.SUBMIT).isPresent()) {
      emit(on(track, "f", "frame", middle).put("id", frame.number() + 1).put("bp", "e"), object());
    }
  }

  /** Each level of zones starts a little later and ends a little earlier, for the same reason. */
  private void zones() throws IOException {
    zones.visit(
        0,
        Long.MAX_VALUE,
        (kind, frame, start, end, nanos, depth) -> {
          long margin = 2L * (depth + 1);
          if (end - start > 2 * margin && analysis.run().frame(frame).isPresent()) {
            emit(
                on(kind.thread(), "X", kind.name(), start + margin)
                    .put("cat", "zone")
                    .put("dur", micros(end - start - 2 * margin)),
                object().put("frame", frame).put("totalMs", BigDecimal.valueOf(nanos, 6)));
          }
        });
    Marks marks = analysis.run().marks();
    List<FrameRecord> without =
        frames.stream().filter(frame -> marks.singlesGone(frame.number())).toList();
    if (!without.isEmpty()) {
      remark("Single zones up to here are no longer kept", without.get(without.size() - 1));
    }
    for (FrameRecord frame : frames) {
      long dropped =
          marks
              .of(frame.number())
              .map(m -> m.dropped().summed() + m.dropped().untimed())
              .orElse(0L);
      if (dropped > 0) {
        remark(Figures.count(dropped, "zone") + " dropped", frame);
      }
    }
  }

  private void remark(String text, FrameRecord frame) throws IOException {
    emit(
        on(tracks.indexOf(RUN), "i", text, frame.shownAt()).put("s", "t"),
        object().put("frame", frame.number()));
  }

  private void counters(FrameRecord frame) throws IOException {
    Marks marks = analysis.run().marks();
    FrameMarks own = marks.of(frame.number()).orElse(null);
    for (int i = 0; own != null && i < own.counters(); i++) {
      if (!Double.isNaN(own.counter(i))) {
        // The prefix keeps a counter named "Pairs" off the engine's own track.
        String name = "counter " + marks.names().counters().get(i);
        emit(
            event("C", name, frame.shownAt()), ZonesSection.put(object(), "value", own.counter(i)));
      }
    }
    if (analysis.run().has(Capability.SUBMITS)) {
      ObjectNode pairs = object().put("accepted", frame.get(Counter.PAIRS));
      emit(event("C", "Pairs", frame.shownAt()), pairs.put("dropped", frame.get(Counter.DROPPED)));
      ObjectNode calls = object().put("draws", frame.get(Counter.DRAW_CALLS));
      emit(event("C", "Calls", frame.shownAt()), calls.put("binds", frame.get(Counter.BINDS)));
    } else if (analysis.run().has(Capability.PAIRS)) {
      emit(event("C", "Pairs", frame.shownAt()), object().put("drawn", frame.get(Counter.PAIRS)));
    }
    if (frame.allocated(0) >= 0) {
      ObjectNode bytes = object();
      threadIds.forEach(thread -> bytes.put(thread, frame.allocated(bytes.size())));
      emit(event("C", "Bytes allocated", frame.shownAt()), bytes);
    }
  }

  /** A Java program's calls and objects. A frame's stalls are added up, so they are marks. */
  private void workload(FrameRecord frame) throws IOException {
    GpuObjects objects = analysis.gpuObjects().orElse(null);
    if (objects == null) {
      return;
    }
    for (Counter counter : Workload.COUNTERS) {
      count(Workload.label(counter), frame, frame.get(counter));
    }
    GpuObjects.Group all = objects.totalAt(frame.number());
    count("GPU objects alive", frame, all.now() == null ? -1 : all.now().alive());
    count("Bytes of GPU objects", frame, all.bytes().orElse(-1L));
    count("GPU time, ns", frame, frame.get(Counter.GPU_NANOS));
    for (GpuPast.Stall stall : analysis.run().gpu().stallsIn(frame.number())) {
      emit(
          on(tracks.indexOf(STALLS), "i", Summary.stall(stall), frame.shownAt()).put("s", "t"),
          object().put("frame", frame.number()).put("calls", stall.calls()));
    }
  }

  /** A value below 0 was not measured. */
  private void count(String name, FrameRecord frame, long value) throws IOException {
    if (value >= 0) {
      emit(event("C", name, frame.shownAt()), object().put("value", value));
    }
  }

  /** A pause is a mark, not a slice: the JVM tells how long it was, but not when it began. */
  private void collections(FrameRecord frame) throws IOException {
    long pauses = frame.get(Counter.COLLECTIONS);
    long millis = frame.get(Counter.COLLECTION_MILLIS);
    if (pauses > 0) {
      String name = Figures.count(pauses, "GC pause") + ", " + millis + " ms";
      emit(
          on(tracks.indexOf(COLLECTIONS), "i", name, frame.shownAt()).put("s", "t"),
          object().put("frame", frame.number()).put("pauses", pauses).put("totalMs", millis));
    }
  }

  private void references(AssetHistory history) throws IOException {
    if (frames.isEmpty()) {
      return;
    }
    LoadedAsset asset = history.asset();
    String name = trackOf(history);
    boolean held = !analysis.graph().holdersOf(history).isEmpty();
    List<Count> counts = history.counts();
    int first = ByFrame.countUpTo(counts, Count::frame, frames.get(0).number());
    int end = ByFrame.countUpTo(counts, Count::frame, frames.get(frames.size() - 1).number());
    for (Count count : counts.subList(Math.max(0, first - 1), end)) {
      emit(event("C", name, timeOf(count.frame())), object().put("references", count.references()));
      if (held) {
        emit(
            event("C", name + ", held by assets", timeOf(count.frame())),
            object().put("references", count.byAssets()));
      }
    }
    if (!history.links().holds().isEmpty()) {
      ObjectNode args = object();
      analysis.graph().heldBy(history).stream()
          .map(TraceReport::trackOf)
          .forEach(args.putArray("holds")::add);
      emit(on(tracks.indexOf(RUN), "i", name, timeOf(asset.frame())).put("s", "t"), args);
    }
  }

  /** The id keeps assets of one name on tracks of their own. */
  private static String trackOf(AssetHistory history) {
    LoadedAsset asset = history.asset();
    return "%s %s #%s".formatted(asset.kind(), asset.name(), asset.id());
  }

  private void finding(Finding finding) throws IOException {
    long time = timeOf(requireNonNullElse(finding.frame(), Long.MAX_VALUE));
    emit(
        on(tracks.indexOf(FINDINGS), "i", finding.severity().id() + ": " + finding.id(), time)
            .put("s", "t"),
        object()
            .put("message", finding.message())
            .put("remedy", finding.remedy())
            .put("asset", requireNonNullElse(finding.asset(), ""))
            .put("site", finding.site()));
  }

  /** When that frame was shown, or else the nearest frame that is kept. */
  private long timeOf(long frame) {
    int index = Math.max(0, analysis.run().framesUpTo(frame) - 1);
    return frames.isEmpty() ? 0 : frames.get(index).shownAt();
  }

  private void emit(ObjectNode event, ObjectNode args) throws IOException {
    out.write(separator);
    out.write(MAPPER.writeValueAsString(event.set("args", args)));
    separator = ",\n";
  }

  private static ObjectNode on(int track, String type, String name, long nanos) {
    return event(type, name, nanos).put("tid", PROCESS + 1 + track);
  }

  private static ObjectNode event(String type, String name, long nanos) {
    return object()
        .put("ph", type)
        .put("name", name)
        .put("cat", "framelab")
        .put("pid", PROCESS)
        .put("ts", micros(nanos));
  }

  private static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  private static BigDecimal micros(long nanos) {
    return BigDecimal.valueOf(nanos, 3);
  }
}
