package dev.framelab.probes.run.model;

import java.util.ArrayList;
import java.util.List;

/** Adds up retains and releases by line, in the order in which the lines first came. */
public final class CallTally {
  /** Calls at further lines are counted as if their line were not known. */
  static final int MAX_LINES = 64;

  private final List<CallLine> lines = new ArrayList<>(0);

  public void add(CallLine more) {
    for (int i = 0; i < lines.size(); i++) {
      CallLine line = lines.get(i);
      if (line.site().equals(more.site())) {
        long retains = line.retains() + more.retains();
        lines.set(i, new CallLine(line.site(), retains, line.releases() + more.releases()));
        return;
      }
    }
    if (lines.size() < MAX_LINES || more.site().isEmpty()) {
      lines.add(more);
    } else {
      add(new CallLine("", more.retains(), more.releases()));
    }
  }

  public List<CallLine> lines() {
    return List.copyOf(lines);
  }
}
