package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.GpuPast.Level;
import dev.framelab.probes.run.model.GpuPast.Line;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A program's GPU objects as they stood at the last frame: in all, by kind, and by their line. */
public final class GpuObjects {
  public static final String BYTES_NOTE =
      "Bytes are those that the game asked for; a driver adds its own. Programs, shaders, framebuffers and vertex arrays have no size that OpenGL tells.";

  private static final Comparator<Group> LARGEST_FIRST =
      Comparator.<Group>comparingLong(group -> -group.levelOrNone().bytes())
          .thenComparingLong(group -> -group.levelOrNone().alive());

  private final Analysis analysis;
  private final Run run;
  private final GpuPast past;

  /**
   * Some objects together.
   *
   * @param kind null for all kinds
   * @param site the line that made them, which is empty if it is not known; null for all lines
   * @param now at the last frame; null if there is none, or its figures are no longer kept
   * @param atEnd after the program's clean-up; null unless it has ended in good order
   */
  public record Group(
      @Nullable String kind, @Nullable String site, @Nullable Level now, @Nullable Level atEnd) {
    /** Where they were made. An engine that makes objects in its own loop leaves no line. */
    public String line() {
      return site == null ? "any line" : site.isEmpty() ? "the engine, or an unknown line" : site;
    }

    public String madeText() {
      return now == null ? "–" : Figures.count(now.made());
    }

    public String aliveText() {
      return now == null ? "–" : Figures.count(now.alive());
    }

    public String atEndText() {
      return atEnd == null ? "–" : Figures.count(atEnd.alive());
    }

    /** The bytes of the living. Empty if there are some, and none of them has a known size. */
    public Optional<Long> bytes() {
      return Optional.ofNullable(now)
          .filter(level -> level.sized() > 0 || level.alive() == 0)
          .map(Level::bytes);
    }

    /** Such as "4,096", "at least 4,096", "unknown", or a dash for objects that hold no data. */
    public String bytesText() {
      boolean partly = levelOrNone().unsized() > 0;
      return bytes()
          .filter(bytes -> levelOrNone().alive() > 0)
          .map(bytes -> (partly ? "at least " : "") + Figures.count(bytes))
          .orElse(partly ? "unknown" : "–");
    }

    private Level levelOrNone() {
      return now == null ? Level.NONE : now;
    }

    private boolean has(String otherKind, String otherSite) {
      return (kind == null || kind.equals(otherKind)) && (site == null || site.equals(otherSite));
    }
  }

  GpuObjects(Analysis analysis) {
    this.analysis = analysis;
    run = analysis.run();
    past = run.gpu();
  }

  public Group total() {
    return totalAt(run.newestFrame());
  }

  public Group totalAt(long frame) {
    return group(null, null, past.lines(), frame);
  }

  /** Those with the most bytes come first. */
  public List<Group> byKind() {
    Map<String, List<Line>> kinds = new TreeMap<>();
    for (Line line : linesSoFar()) {
      kinds.computeIfAbsent(line.kind(), unused -> new ArrayList<>()).add(line);
    }
    return kinds.entrySet().stream()
        .map(kind -> group(kind.getKey(), null, kind.getValue(), run.newestFrame()))
        .sorted(LARGEST_FIRST)
        .toList();
  }

  /** One for each kind that each line makes. Those with the most bytes come first. */
  public List<Group> byLine() {
    return linesSoFar().stream()
        .map(line -> group(line.kind(), line.site(), List.of(line), run.newestFrame()))
        .sorted(LARGEST_FIRST)
        .toList();
  }

  /** Those of a group's objects that are listed one by one, be they alive or deleted. */
  public List<AssetRow> objectsOf(Group group) {
    List<AssetRow> rows = new ArrayList<>();
    for (int i = 0; i < run.assets().size(); i++) {
      LoadedAsset asset = run.assets().get(i).asset();
      if (group.has(asset.kind(), asset.site())) {
        rows.add(analysis.assets().get(i));
      }
    }
    return rows;
  }

  /** Says where the list of a group's objects falls short, or is empty. */
  public String listNote(Group group) {
    long listed = objectsOf(group).stream().filter(AssetRow::isAlive).count();
    long more = group.levelOrNone().alive() - listed;
    List<String> parts = new ArrayList<>();
    if (more > 0) {
      parts.add("Counted, but not listed here: " + Figures.count(more, "living object") + ".");
    }
    if (analysis.isPast()) {
      parts.add("An object's bytes and detail are its latest, and may differ from this frame's.");
    }
    return String.join(" ", parts);
  }

  /** The measured frames for which the objects are still known. */
  public List<FrameRecord> frames() {
    return analysis.framesFrom(past.knownFrom());
  }

  /** A group's figure over {@link #frames}, for a chart. Each column has that of its last frame. */
  public double[] series(Group group, int columns, ToLongFunction<Level> figure) {
    List<FrameRecord> frames = frames();
    List<Line> lines = past.lines().stream().filter(l -> group.has(l.kind(), l.site())).toList();
    double[] series = new double[Math.min(columns, frames.size())];
    for (int i = 0; i < series.length; i++) {
      long frame = frames.get((int) ((i + 1L) * frames.size() / series.length) - 1).number();
      for (Line line : lines) {
        series[i] += (double) figure.applyAsLong(line.at(frame));
      }
    }
    return series;
  }

  /** Says why the figures may be wrong. Empty if every object was followed. */
  public String caution() {
    return past.complete()
        ? ""
        : "The making or the deletion of some objects went unseen, so these figures may be off.";
  }

  /** A look back at one frame leaves out the lines that had made nothing by then. */
  private List<Line> linesSoFar() {
    return past.lines().stream()
        .filter(line -> !analysis.isPast() || line.at(run.newestFrame()).made() > 0)
        .toList();
  }

  private Group group(@Nullable String kind, @Nullable String site, List<Line> lines, long frame) {
    return new Group(
        kind,
        site,
        frame < past.knownFrom() ? null : sum(lines, frame),
        run.cleanedUp() ? sum(lines, Long.MAX_VALUE) : null);
  }

  private static Level sum(List<Line> lines, long frame) {
    return lines.stream().map(line -> line.at(frame)).reduce(Level.NONE, Level::plus);
  }
}
