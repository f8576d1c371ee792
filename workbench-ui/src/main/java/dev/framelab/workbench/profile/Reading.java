package dev.framelab.workbench.profile;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.reports.Summary;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.SlowFrame;
import dev.framelab.probes.run.analysis.SlowFrames;
import java.util.List;

/**
 * All that the panel shows at one moment: its subject, and what is so of the whole run.
 *
 * @param noSlowFrame what to say in place of the slowest frames if there are none
 */
record Reading(
    Subject subject,
    List<SlowFrame> slowest,
    String noSlowFrame,
    String machineNote,
    String probeCost) {
  static Reading of(Analysis analysis, Subject subject) {
    SlowFrames slow = analysis.slowFrames();
    return new Reading(
        subject,
        slow.slowest(),
        analysis.timedFrames().isEmpty()
            ? "No frame has been measured."
            : "No frame has held a thread for more than %s ms."
                .formatted(Figures.decimal(slow.limitMs(), 1)),
        slow.machineNote(),
        Summary.probeCost(analysis));
  }
}
