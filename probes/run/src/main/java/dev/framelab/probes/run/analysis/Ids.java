package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.Outline;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns the names of a program's threads and spans into keys for JSON and headings for CSV. */
public final class Ids {
  private Ids() {}

  /** Keeps only letters and digits, so that no id is a formula. A number tells like names apart. */
  public static String unique(String name, Set<String> taken) {
    String plain = name.replaceAll("[^\\p{L}\\p{N}]", "");
    String id = plain;
    for (int number = 2; !taken.add(id); number++) {
      id = plain + number;
    }
    return id;
  }

  /** The id of each of the run's threads. */
  public static List<String> ofThreads(Outline run) {
    Set<String> taken = new HashSet<>();
    return run.threads().stream().map(thread -> unique(thread.name(), taken)).toList();
  }
}
