package dev.framelab.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the suites that are named, or all, from FrameLab's folder. */
public final class Benchmarks {
  private Benchmarks() {}

  @FunctionalInterface
  private interface Suite {
    void run() throws Exception;
  }

  public static void main(String[] args) throws Exception {
    Map<String, Suite> suites = new LinkedHashMap<>();
    suites.put("peers", DrawingSuites::peers);
    suites.put("probes", DrawingSuites::probes);
    suites.put("scale", DrawingSuites::scale);
    suites.put("event", EventSuite::run);
    suites.put("allocation", HostedSuites::allocation);
    suites.put("overlap", HostedSuites::overlap);
    suites.put("pulse", WindowSuites::pulse);
    suites.put("launch", WindowSuites::launch);
    List<String> chosen = args.length == 0 ? List.copyOf(suites.keySet()) : List.of(args);
    if (!suites.keySet().containsAll(chosen)) {
      System.err.println("The suites are " + String.join(", ", suites.keySet()) + ".");
      System.exit(2);
    }
    System.out.println(HostedSuites.machine());
    for (String name : chosen) {
      System.out.println("\n## " + name + "\n");
      requireNonNull(suites.get(name)).run();
    }
    System.exit(0);
  }
}
