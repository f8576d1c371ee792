package dev.framelab.probes.reports;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Call;
import dev.framelab.probes.run.analysis.CallProfile;
import dev.framelab.probes.run.analysis.Change;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The methods that changed most between two runs. */
final class MethodDifferences {
  private static final int MOST = 20;
  private static final double LEAST_UNSEEN_MS = 0.5;

  private final CallProfile before;
  private final CallProfile after;

  MethodDifferences(Analysis before, Analysis after) {
    this.before = CallProfile.ofRun(before);
    this.after = CallProfile.ofRun(after);
  }

  /** Empty unless both runs were sampled. It has no rows if no method changed. */
  Optional<Differences.Section> section() {
    if (before.frames() == 0 || after.frames() == 0) {
      return Optional.empty();
    }
    List<Difference> rows =
        after.changesSince(before).stream().limit(MOST).map(MethodDifferences::row).toList();
    return Optional.of(
        new Differences.Section("methods", "Methods beyond sampling noise, ms a frame", rows));
  }

  /** For when only one of the two was sampled, or the sampler missed much of one. */
  List<String> cautions() {
    if ((before.frames() == 0) != (after.frames() == 0)) {
      return List.of(
          (before.frames() == 0 ? "Old" : "New")
              + " has no stack samples, so the methods are not compared.");
    }
    return Stream.concat(blindSpot("Old", before).stream(), blindSpot("New", after).stream())
        .toList();
  }

  private static Optional<String> blindSpot(String role, CallProfile profile) {
    double all = profile.methods().stream().mapToDouble(row -> row.self().ms()).sum();
    double unseen =
        profile.methods().stream()
            .filter(row -> row.work().kind() == Call.Kind.UNSAMPLED)
            .mapToDouble(row -> row.self().ms())
            .sum();
    return unseen < Math.max(LEAST_UNSEEN_MS, all / 5)
        ? Optional.empty()
        : Optional.of(
            "%s has %s ms a frame that no sample caught, so its methods' times may be too low. A zone would time them exactly."
                .formatted(role, Figures.decimal(unseen, 1)));
  }

  private static Difference row(Change change) {
    int old = change.before().samples();
    int now = change.after().samples();
    String evidence =
        old + now == 0
            ? "measured"
            : "samples: %s old, %s new".formatted(Figures.count(old), Figures.count(now));
    return new Difference(
        change.work().fullName(),
        change.work().label() + " (" + evidence + ")",
        null,
        Difference.Unit.MS,
        change.before().ms(),
        change.after().ms());
  }
}
