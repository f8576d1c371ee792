package dev.framelab.probes.run.analysis;

import java.util.List;

/** The colours that tell assets apart, threads, and zones. */
public final class Colours {
  private static final List<String> ALL =
      List.of(
          "#2f81d9", "#e0792b", "#2aa876", "#c75fb0", "#8a6fe0", "#b89a1e", "#d9534f", "#27a3b8");

  /** These are pale, so that a label can be read on them, and unlike those of the phases. */
  private static final List<String> ZONES =
      List.of(
          "#b5d9fa", "#fbd0a6", "#b3e6c9", "#f3c1e3", "#d3c6f7", "#ece3a1", "#f7bcb7", "#a9e3ec");

  private Colours() {}

  public static String of(int index) {
    return ALL.get(index % ALL.size());
  }

  static String ofZone(int index) {
    return ZONES.get(index % ZONES.size());
  }
}
