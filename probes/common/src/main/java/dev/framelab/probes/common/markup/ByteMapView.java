package dev.framelab.probes.common.markup;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.Scopes;
import java.util.ArrayList;
import java.util.List;

/**
 * A byte map as a strip of blocks above a list of offsets, for the window and for HTML alike.
 *
 * @param toScale false if small spans were widened beside much larger ones, so that they show
 */
public record ByteMapView(String title, String bytes, List<Block> blocks, boolean toScale) {
  private static final double LEAST_SHARE = 1 / 64.0;

  /**
   * One span.
   *
   * @param style "header", "padding", or "member0" and "member1" in turn
   * @param share of the strip's width, from 0 to 1
   */
  public record Block(
      String style, String name, String type, long offset, long bytes, double share) {
    public String percent() {
      return Figures.decimal(100 * share, 3);
    }

    /** Its byte count, if the block is wide enough to hold it. */
    public String label() {
      String digits = Long.toString(bytes);
      return share >= 0.022 * digits.length() ? digits : "";
    }
  }

  public static ByteMapView of(ByteMap map) {
    boolean toScale =
        map.spans().stream().allMatch(span -> span.bytes() >= map.bytes() * LEAST_SHARE);
    return new ByteMapView(
        Scopes.strip(map.name()), Figures.count(map.bytes()), blocksOf(List.of(map)), toScale);
  }

  /** One strip for several maps, one after the other. */
  public static List<Block> blocksOf(List<ByteMap> maps) {
    List<ByteMap.Span> spans = maps.stream().flatMap(map -> map.spans().stream()).toList();
    double least = maps.stream().mapToLong(ByteMap::bytes).sum() * LEAST_SHARE;
    double whole = spans.stream().mapToDouble(span -> Math.max(least, (double) span.bytes())).sum();
    List<Block> blocks = new ArrayList<>();
    int members = 0;
    for (ByteMap.Span span : spans) {
      String style =
          switch (span.kind()) {
            case HEADER -> "header";
            case PADDING -> "padding";
            case MEMBER -> "member" + members++ % 2;
          };
      double share = Math.max(least, (double) span.bytes()) / whole;
      String type = Scopes.strip(span.type());
      blocks.add(new Block(style, span.name(), type, span.offset(), span.bytes(), share));
    }
    return blocks;
  }
}
