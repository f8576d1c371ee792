package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns zones into bars. Neighbours that are too narrow to tell apart become one bar, so the bars
 * are bounded by the picture's width and not by the number of zones.
 */
final class ZoneBars implements ZoneSpans.Visitor<RuntimeException> {
  /** Zones that are nested deeper are not drawn. */
  static final int MAX_ROWS = 6;

  private static final String MIXED_COLOUR = "#aab4c0";

  private final List<Lanes.Bar> bars = new ArrayList<>();
  private final List<Integer> firstRows;
  private final LongToDoubleFunction place;
  private final double narrow;

  /** For each thread and depth, the bar that the next zone may join. */
  private final @Nullable Growing[] growing;

  private boolean tooDeep;

  private static final class Growing {
    final SpanKind kind;
    final long frame;
    final long end;
    final double to;
    long start;
    double from;
    long nanos;
    int zones;
    boolean mixed;

    Growing(SpanKind kind, long frame, long end, double to) {
      this.kind = kind;
      this.frame = frame;
      this.end = end;
      this.to = to;
    }
  }

  /**
   * Starts with no bars.
   *
   * @param firstRows for each thread, the row of its outermost zones
   * @param place where a time lies, from 0 to 1 across the picture
   * @param narrow the width below which bars merge, on that scale
   */
  ZoneBars(List<Integer> firstRows, LongToDoubleFunction place, double narrow) {
    this.firstRows = firstRows;
    this.place = place;
    this.narrow = narrow;
    growing = new Growing[firstRows.size() * MAX_ROWS];
  }

  @Override
  public void visit(SpanKind kind, long frame, long start, long end, long nanos, int depth) {
    if (depth >= MAX_ROWS) {
      tooDeep = true;
      return;
    }
    double from = place.applyAsDouble(start);
    double to = place.applyAsDouble(end);
    if (to <= from) {
      return;
    }
    int slot = kind.thread() * MAX_ROWS + depth;
    boolean wide = to - from >= narrow;
    Growing bar = growing[slot];
    if (bar == null || wide || bar.frame != frame || bar.from - to >= narrow) {
      finish(slot);
      bar = new Growing(kind, frame, end, to);
      growing[slot] = bar;
    }
    bar.start = start;
    bar.from = from;
    bar.nanos += nanos;
    bar.zones++;
    bar.mixed |= !bar.kind.name().equals(kind.name());
    if (wide) {
      finish(slot);
    }
  }

  List<Lanes.Bar> bars() {
    for (int slot = 0; slot < growing.length; slot++) {
      finish(slot);
    }
    return bars;
  }

  boolean tooDeep() {
    return tooDeep;
  }

  private void finish(int slot) {
    Growing bar = growing[slot];
    if (bar == null) {
      return;
    }
    growing[slot] = null;
    SpanKind kind = bar.kind;
    String label = kind.name() + (bar.zones == 1 ? "" : " ×" + Figures.count(bar.zones));
    if (bar.mixed) {
      label = Figures.count(bar.zones, "zone");
      String meaning = "Zones of several names, too short to draw apart at this scale.";
      kind = new SpanKind(kind.id(), "", kind.thread(), MIXED_COLOUR, meaning, "");
    }
    Span span = new Span(kind, bar.start, bar.end, bar.nanos);
    int row = firstRows.get(kind.thread()) + slot % MAX_ROWS;
    bars.add(new Lanes.Bar(span, bar.frame, label, row, bar.from, bar.to));
  }
}
