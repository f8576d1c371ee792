package dev.framelab.probes.reports;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.CallProfile;
import dev.framelab.probes.run.analysis.Change;
import dev.framelab.probes.run.analysis.MethodTime;
import dev.framelab.probes.run.analysis.SlowFrame;
import dev.framelab.probes.run.analysis.SlowFrames;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.CodeLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The slow frames and the methods, for the HTML and Markdown templates. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
final class ProfileSection {
  private static final int MOST_SLOW_FRAMES = 15;
  private static final int MOST_EXAMPLES = 5;
  private static final int MOST_CHANGES = 6;
  private static final int MOST_METHODS = 20;

  private final Analysis analysis;
  private final List<SlowFrame> slowest;
  private final CallProfile whole;

  /** One slow frame in detail. The note stands in for the table of changes if that is empty. */
  record Example(
      long frame, String sentence, List<Table> changes, String note, CallProfile profile) {
    List<FlameFigure> flames() {
      return FlameFigure.of("Frame " + frame, profile);
    }
  }

  ProfileSection(Analysis analysis) {
    this.analysis = analysis;
    slowest = analysis.slowFrames().slowest();
    whole = CallProfile.ofRun(analysis);
  }

  String slowSummary() {
    SlowFrames slow = analysis.slowFrames();
    String limit = Figures.decimal(slow.limitMs(), 1) + " ms";
    if (slow.count() == 0) {
      return "No frame held a thread for more than " + limit + ".";
    }
    return "%s of %s held a thread for more than %s.%s%s"
        .formatted(
            Figures.count(slow.count()),
            Figures.count(analysis.timedFrames().size(), "frame"),
            limit,
            hasMethods() ? "" : " " + SlowFrame.BY_THE_CLOCK,
            slowest.size() > MOST_SLOW_FRAMES ? " The JSON report lists more than these." : "");
  }

  List<Table> slowFrames() {
    return tables(
        List.of(">Frame", ">ms", "Cause", "What the thread was doing"),
        slowest.stream()
            .limit(MOST_SLOW_FRAMES)
            .map(
                frame ->
                    List.of(
                        Long.toString(frame.frame()),
                        Figures.decimal(frame.ms(), 1),
                        frame.cause().id(),
                        frame.description()))
            .toList());
  }

  /** The worst frame of each site, or of each cause that has no site. */
  List<Example> examples() {
    if (slowest.isEmpty()) {
      return List.of();
    }
    CallProfile typical = CallProfile.ofTypical(analysis);
    List<Example> examples = new ArrayList<>();
    Set<String> sites = new HashSet<>();
    for (SlowFrame frame : slowest) {
      // Code with no line says as little as an unknown cause, so one example does for both.
      SlowFrame.Cause cause =
          frame.cause() == SlowFrame.Cause.CODE ? SlowFrame.Cause.UNKNOWN : frame.cause();
      String site = Objects.requireNonNullElse(frame.site(), cause.id());
      if (examples.size() == MOST_EXAMPLES
          || frame.cause() == SlowFrame.Cause.MACHINE
          || sites.contains(site)) {
        continue;
      }
      CallProfile profile =
          CallProfile.of(analysis.run(), analysis.run().frame(frame.frame()).stream().toList());
      if (profile.frames() > 0) {
        sites.add(site);
        examples.add(example(frame, profile, typical));
      }
    }
    return examples;
  }

  boolean hasMethods() {
    return analysis.run().has(Capability.SAMPLES);
  }

  boolean sampled() {
    return whole.frames() > 0;
  }

  String gap() {
    return whole.gap();
  }

  List<FlameFigure> flames() {
    return FlameFigure.of("The average of " + Figures.count(whole.frames(), "frame"), whole);
  }

  List<Table> methods() {
    return tables(
        List.of("Method", ">Self ms", ">Samples", ">Total ms", ">Samples", "Hottest line"),
        whole.methods().stream().limit(MOST_METHODS).map(ProfileSection::cells).toList());
  }

  private Example example(SlowFrame frame, CallProfile profile, CallProfile typical) {
    List<Change> changes = profile.beyond(typical);
    return new Example(
        frame.frame(),
        Summary.slowFrame(analysis, frame),
        tables(
            List.of("Beyond a typical frame", ">More, ms", ">Here", ">Samples", ">Typical", "Line"),
            changes.stream().limit(MOST_CHANGES).map(ProfileSection::cells).toList()),
        changes.isEmpty() ? Summary.noChange(typical) : "",
        profile);
  }

  private static List<String> cells(Change change) {
    return List.of(
        change.label(),
        Figures.decimal(change.ms(), 2),
        change.after().msText(),
        change.after().samplesText(),
        Summary.typical(change),
        place(change.line()));
  }

  private static List<String> cells(MethodTime method) {
    return List.of(
        method.work().label(),
        method.self().msText(),
        method.self().samplesText(),
        method.total().msText(),
        method.total().samplesText(),
        place(method.line()));
  }

  private static String place(@Nullable CodeLine line) {
    return line == null ? "" : Summary.place(line);
  }

  private static List<Table> tables(List<String> headings, List<List<String>> rows) {
    return rows.isEmpty() ? List.of() : List.of(Table.of(headings, rows));
  }
}
