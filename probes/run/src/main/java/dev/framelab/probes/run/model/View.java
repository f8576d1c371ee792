package dev.framelab.probes.run.model;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.markup.Figures;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A panel, or a section of a report. It gives way to the others if a run lacks what it needs. */
public record View(String title, List<Capability> needs) {
  public View(String title, Capability... needs) {
    this(title, List.of(needs));
  }

  /** The view of a run's pairs, whose title says how they were seen. */
  public static View pairs(Outline run) {
    return new View(run.drawsPairs() ? "Drawn pairs" : "Submitted pairs", Capability.PAIRS);
  }

  /** The view of a run's sizes. A watched program always has one, since it is filled on request. */
  public static View memory(Outline run) {
    return run.isWatched() ? new View("Memory") : new View("Memory", Capability.SIZES);
  }

  public boolean fits(Outline run) {
    return run.capabilities().containsAll(needs);
  }

  /** False if no run of this kind of program can have it, so that its absence is no news. */
  public boolean canApplyTo(Outline run) {
    return needs.stream().allMatch(need -> run.has(need) || wayTo(need, run).isPresent());
  }

  /** One line on those of the views that give way, and how to get them. Empty if there are none. */
  public static String absence(List<View> views, Outline run) {
    List<View> absent =
        views.stream().filter(view -> !view.fits(run) && view.canApplyTo(run)).toList();
    List<Capability> lacking =
        absent.stream()
            .flatMap(view -> view.needs.stream())
            .filter(need -> !run.has(need))
            .distinct()
            .sorted()
            .toList();
    return absent.isEmpty()
        ? ""
        : "Not shown: %s. This run lacks %s. %s"
            .formatted(
                Figures.list(absent.stream().map(View::title).toList()),
                Figures.list(lacking.stream().map(Capability::noun).toList()),
                remedy(lacking, run));
  }

  private static String remedy(List<Capability> lacking, Outline run) {
    if (run.isWatched()) {
      String hooks =
          "In a course engine, the hooks of 'framelab instrument' give all that it lacks.";
      return Stream.concat(
              lacking.stream().flatMap(need -> wayTo(need, run).stream()),
              Stream.of(run.isNative() ? hooks : ""))
          .filter(sentence -> !sentence.isEmpty())
          .distinct()
          .collect(Collectors.joining(" "));
    }
    // The engine measures everything, so what one of its runs lacks was not yet measured then.
    return Origin.of(run).isPresent() && lacking.stream().anyMatch(need -> !need.isObeyed())
        ? "An older FrameLab saved it, so run the game again to get that."
        : "A game on FrameLab's engine gives that.";
  }

  /** How this kind of program gets it, which may be no words. Empty if it cannot have it. */
  private static Optional<String> wayTo(Capability need, Outline run) {
    return switch (requireNonNullElse(run.origin(), Origin.ENGINE)) {
      case ENGINE -> need == Capability.OBJECTS ? Optional.empty() : Optional.of("");
      case NATIVE -> inCpp(need);
      case JAVA -> inJava(need);
    };
  }

  private static Optional<String> inJava(Capability need) {
    return Optional.ofNullable(
        switch (need) {
          case PAIRS -> "Pairs come with the game's first draw.";
          case PICTURES, OBJECTS, HEAP, SAMPLES ->
              "The agent measures that where it can, from a few seconds after the game's start.";
          default -> null;
        });
  }

  /** The macros that give it, or "" if only the hooks do. Empty if a C++ program cannot have it. */
  private static Optional<String> inCpp(Capability need) {
    return Optional.ofNullable(
        switch (need) {
          case PICTURES -> "";
          case REFERENCES, CALLS ->
              "Mark assets with FRAMELAB_CREATED, FRAMELAB_RETAINED and FRAMELAB_RELEASED.";
          case PAIRS -> "Mark each draw with FRAMELAB_PAIR.";
          case SWAP -> "Mark the threads' hand-off with FRAMELAB_WAIT and FRAMELAB_SIGNAL.";
          default -> null;
        });
  }
}
