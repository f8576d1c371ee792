package dev.framelab.probes.run.analysis;

import java.util.List;

/** The colours that tell assets apart, and threads. */
public final class Colours {
  private static final List<String> ALL =
      List.of(
          "#2f81d9", "#e0792b", "#2aa876", "#c75fb0", "#8a6fe0", "#b89a1e", "#d9534f", "#27a3b8");

  private Colours() {}

  public static String of(int index) {
    return ALL.get(index % ALL.size());
  }
}
