package dev.framelab.probes.run.model;

import dev.framelab.probes.common.markup.Figures;
import java.util.List;

/** A panel, or a section of a report. It gives way to the others if a run lacks what it needs. */
public record View(String title, List<Capability> needs) {
  public View(String title, Capability... needs) {
    this(title, List.of(needs));
  }

  public boolean fits(Outline run) {
    return run.capabilities().containsAll(needs);
  }

  /** One line on those of the views that give way, and how to get them. Empty if all fit. */
  public static String absence(List<View> views, Outline run) {
    List<String> absent = views.stream().filter(view -> !view.fits(run)).map(View::title).toList();
    List<Capability> lacking =
        views.stream()
            .flatMap(view -> view.needs.stream())
            .filter(need -> !run.has(need))
            .distinct()
            .sorted()
            .toList();
    List<String> nouns = lacking.stream().map(Capability::noun).toList();
    // The engine measures everything, so what one of its runs lacks was not yet measured then.
    String remedy =
        Origin.of(run).isPresent() && lacking.stream().anyMatch(need -> !need.isObeyed())
            ? "An older FrameLab saved it, so run the game again to get that."
            : "A game on FrameLab's engine gives that.";
    String line = "Not shown: %s. This run lacks %s. %s";
    return absent.isEmpty()
        ? ""
        : line.formatted(Figures.list(absent), Figures.list(nouns), remedy);
  }
}
