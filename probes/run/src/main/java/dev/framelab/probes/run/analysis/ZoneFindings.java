package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.steering.ZoneMisuse;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Run;
import java.util.stream.Stream;

/** Warns of zones that were left open, or closed twice. */
final class ZoneFindings {
  private ZoneFindings() {}

  static Stream<Finding> of(Run run) {
    return run.marks().misuses().stream().map(ZoneFindings::finding);
  }

  private static Finding finding(Marks.Misuse misuse) {
    String what =
        switch (misuse.how()) {
          case OPEN_AT_PHASE_END -> "was still open when the game returned to the engine";
          case OPEN_AT_OUTER_CLOSE -> "was still open when the zone around it closed";
          case OPEN_AT_THREAD_END -> "was still open when its thread ended";
          case OPEN_FOR_A_WHOLE_FRAME -> "was still open when a second frame had been presented";
          case TOO_DEEP -> "was opened again and again, until 1,024 zones were open at once";
          case NOT_OPEN -> "was closed when it was not open";
        };
    String message =
        "The zone \"%s\" %s: %s, first in frame %s on the thread %s%s."
            .formatted(
                misuse.zone(),
                what,
                Figures.count(misuse.count(), "time"),
                misuse.frame(),
                misuse.thread(),
                misuse.site().isEmpty() ? "" : ", at " + misuse.site());
    Rule rule = misuse.how() == ZoneMisuse.NOT_OPEN ? Rule.ZONE_CLOSED_TWICE : Rule.ZONE_LEFT_OPEN;
    Finding.Place place = new Finding.Place(null, -1, misuse.frame(), misuse.site());
    return rule.found(message, place, misuse.count(), "");
  }
}
