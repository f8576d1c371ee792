package dev.framelab.probes.run.analysis;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.analysis.LeakedAsset.Fate;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.CallLine;
import dev.framelab.probes.run.model.CallTally;
import dev.framelab.probes.run.model.ForgottenAssets;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * The finding for the leaked assets of one kind from one line. Their siblings are the other assets
 * from that line, which show where such an asset is meant to be released.
 */
final class LeakStory {
  private static final int LINES_NAMED = 4;
  private static final int ASSETS_LISTED = 10;

  private final Run run;
  private final String born;
  private final String seen;
  private final List<LeakedAsset> leaks;

  /** The one that the finding names, and to whose frame it leads. */
  private final LeakedAsset lead;

  private final LoadedAsset asset;
  private final boolean counted;
  private final List<CallLine> calls;
  private final List<CallLine> unpaired;
  private final Siblings siblings;
  private final CppLeakClues clues;
  private final KeptAlive kept;

  /**
   * The assets from the same line.
   *
   * @param loaded counts the leaked ones too
   * @param calls the game's calls on those that were released in full
   * @param allKnown false if the run has forgotten assets without noting their line
   * @param counted whether those calls are all that there were
   */
  private record Siblings(
      long loaded, long released, List<CallLine> calls, boolean allKnown, boolean counted) {}

  /** The family is every listed asset from the line, and includes the leaked ones. */
  LeakStory(Run run, AssetGraph graph, List<AssetHistory> leaked, List<AssetHistory> family) {
    this.run = run;
    born = born(run);
    seen = seen(run);
    leaks =
        leaked.stream()
            .map(history -> LeakedAsset.of(run, history, graph.leftByGame(history)))
            .toList();
    kept = new KeptAlive(graph, leaked);
    lead =
        Collections.max(
            leaks,
            Comparator.comparing(LeakedAsset::fate).thenComparingLong(LeakedAsset::lastFrame));
    asset = lead.history().asset();
    counted = leaks.stream().allMatch(LeakedAsset::counted);
    calls = sum(leaks.stream().flatMap(leak -> leak.use().lines().stream()));
    unpaired = counted ? sum(leaks.stream().flatMap(LeakStory::unpaired)) : List.of();
    // A model's other parts were never the game's to release, so they show nothing.
    siblings =
        lead.history().links().part()
            ? new Siblings(leaks.size(), 0, List.of(), true, true)
            : siblings(run, graph, asset, family);
    boolean comparable =
        run.outline().isNative() && counted && siblings.released() > 0 && siblings.counted();
    clues =
        comparable
            ? CppLeakClues.of(calls, siblings.calls(), siblings.released())
            : CppLeakClues.NONE;
  }

  /** How an asset of that run comes to be. */
  static String born(Run run) {
    return run.outline().isNative() ? "created" : "loaded";
  }

  /** What is known to have happened to an asset that was in a frame. */
  static String seen(Run run) {
    return run.outline().drawsPairs() ? "drawn" : "submitted";
  }

  Finding finding() {
    String message =
        sentences(held(), kept.sentence(), ofSiblings(), ofCalls(), ofClues(), ofDrawing());
    long frame = lead.lastFrame() < 0 ? asset.frame() : lead.lastFrame();
    Finding.Place place = new Finding.Place(asset.name(), asset.id(), frame, asset.site());
    String detail = (list() + "\n" + kept.list()).strip();
    Finding found = Rule.LEAK.found(message, place, leaks.size(), detail);
    String remedy = run.outline().isNative() ? cppRemedy() : remedy();
    return remedy.isEmpty() ? found : found.withRemedy(remedy);
  }

  private String held() {
    long references = leaks.stream().mapToLong(LeakedAsset::references).sum();
    String which = "%s '%s'".formatted(asset.kind(), asset.name());
    if (leaks.size() > 1) {
      which = Figures.count(leaks.size(), "asset") + ", such as " + which;
    }
    if (!leaks.stream().allMatch(leak -> run.knowsFinalCount(leak.history()))) {
      return "The program ended without destroying %s, created at %s. FrameLab did not see every retain and release, so it gives no count."
          .formatted(which, asset.line());
    }
    return "%s still held %s to %s, %s at %s."
        .formatted(
            run.outline().isNative() ? "When the program ended it" : "After clean-up the game",
            Figures.count(references, "reference"),
            which,
            born,
            asset.line());
  }

  private String ofSiblings() {
    if (siblings.released() == 0 || asset.site().isEmpty()) {
      return "";
    }
    long releases = total(siblings.calls(), CallLine::releases);
    String where = lines(siblings.calls(), CallLine::releases, siblings.counted());
    if (!where.isEmpty()) {
      where =
          !siblings.counted()
              ? " (with releases at " + where + ")"
              : releases == siblings.released()
                  ? " at " + where
                  : " in full, by " + Figures.count(releases, "release") + " at " + where;
    }
    return "Of %s%s %s at that line, %s %s %s, and %s never %s."
        .formatted(
            siblings.allKnown() ? "" : "at least ",
            Figures.count(siblings.loaded()),
            born,
            Figures.count(siblings.released()),
            siblings.released() == 1 ? "was" : "were",
            run.outline().isNative() ? "destroyed" : "released" + where,
            Figures.count(siblings.loaded() - siblings.released()),
            (siblings.loaded() - siblings.released() == 1 ? "was" : "were")
                + (run.outline().isNative() || total(calls, CallLine::releases) == 0
                    ? ""
                    : " in full"));
  }

  private String ofCalls() {
    long retains = total(calls, CallLine::retains);
    long releases = total(calls, CallLine::releases);
    String subject = leaks.size() == 1 ? "'" + asset.name() + "' was" : "The leaked ones were";
    String retained = lines(calls, CallLine::retains, counted);
    if (!counted) {
      return retained.isEmpty() ? "" : subject + " retained at " + retained + ".";
    }
    if (retains == 0) {
      return siblings.released() == 0 ? subject + " never released." : "";
    }
    String released = lines(calls, CallLine::releases, true);
    String story =
        "%s %s, then retained %s%s, and %s."
            .formatted(
                subject,
                born,
                times(retains),
                retained.isEmpty() ? "" : ", at " + retained,
                releases == 0
                    ? "never released"
                    : "released "
                        + times(releases)
                        + (released.isEmpty() ? "" : ", at " + released));
    if (releases == 0) {
      return story;
    }
    if (unpaired.isEmpty() && !clues.isEmpty()) {
      return story;
    }
    if (unpaired.isEmpty()) {
      return story + " References are all alike, so which of them lacks its release is not known.";
    }
    List<String> least =
        largestFirst(unpaired, CallLine::retains).stream()
            .limit(LINES_NAMED)
            .map(line -> Figures.count(line.retains()) + " of the retains at " + line.site())
            .toList();
    return story + " So no release pairs with at least " + Figures.list(least) + ".";
  }

  private String ofClues() {
    String extra = lines(clues.extra(), CallLine::retains, false);
    String missing = lines(clues.missing(), CallLine::releases, false);
    return sentences(
        extra.isEmpty() ? "" : "None of the destroyed ones was retained at " + extra + ".",
        missing.isEmpty() ? "" : "Only destroyed ones were released at " + missing + ".");
  }

  private String ofDrawing() {
    if (leaks.size() == 1) {
      return switch (lead.fate()) {
        case UNKNOWN -> "";
        case NEVER_DRAWN -> "'%s' was never drawn.".formatted(asset.name());
        case DRAWN_TO_THE_END ->
            "'%s' was %s to the end, in frame %s.".formatted(asset.name(), seen, lead.lastFrame());
        case NO_LONGER_DRAWN ->
            "'%s' was last %s in frame %s.".formatted(asset.name(), seen, lead.lastFrame());
      };
    }
    if (count(Fate.NO_LONGER_DRAWN) == leaks.size()) {
      return "The last of the leaked ones to be %s was '%s', in frame %s."
          .formatted(seen, asset.name(), lead.lastFrame());
    }
    List<String> parts = new ArrayList<>();
    String last = " (the last was '%s', in frame %s)".formatted(asset.name(), lead.lastFrame());
    addPart(parts, Fate.NO_LONGER_DRAWN, seen + " only for a while" + last);
    addPart(parts, Fate.DRAWN_TO_THE_END, seen + " to the end");
    addPart(parts, Fate.NEVER_DRAWN, "never drawn");
    return parts.isEmpty() ? "" : "Of the leaked ones, " + Figures.list(parts) + ".";
  }

  private void addPart(List<String> parts, Fate fate, String words) {
    long count = count(fate);
    if (count > 0) {
      parts.add(Figures.count(count) + (count == 1 ? " was " : " were ") + words);
    }
  }

  /** Empty if too little is known to better the rule's own. */
  private String remedy() {
    String asSiblings = lines(siblings.calls(), CallLine::releases, false);
    String like =
        asSiblings.isEmpty() || asset.site().isEmpty()
            ? ""
            : ". Others from that line are released at " + asSiblings;
    String path =
        "the path that removed '%s' from the scene after frame %s, and release it there%s."
            .formatted(asset.name(), lead.lastFrame(), like);
    if (total(calls, CallLine::retains) > 0) {
      String sure = lines(unpaired, CallLine::retains, false);
      return sentences(
          sure.isEmpty()
              ? "Check that the load and each retain have a release on every path."
              : "Give each retain at " + sure + " a release on every path.",
          lead.fate() == Fate.NO_LONGER_DRAWN ? "If that is not it, look at " + path : "");
    }
    String toTheEnd = "What is drawn to the end is held to the end: release it in cleanUp.";
    return switch (lead.fate()) {
      case UNKNOWN -> "";
      case NEVER_DRAWN -> "Do not load what is never drawn, or release it" + like + ".";
      case DRAWN_TO_THE_END -> toTheEnd;
      case NO_LONGER_DRAWN ->
          sentences(
              "Look at " + path,
              count(Fate.DRAWN_TO_THE_END) > 0 ? toTheEnd : "",
              // With no sibling released, nothing shows that the game is done with a hidden asset.
              siblings.released() == 0 ? "If it is only hidden, release it in cleanUp." : "");
    };
  }

  /** Empty if too little is known to better the rule's own. */
  private String cppRemedy() {
    String sure = lines(unpaired.isEmpty() ? clues.extra() : unpaired, CallLine::retains, false);
    String missing = lines(clues.missing(), CallLine::releases, false);
    return sentences(
        sure.isEmpty() ? "" : "Check that each retain at " + sure + " has a release on every path.",
        !unpaired.isEmpty() && lead.fate() == Fate.DRAWN_TO_THE_END
            ? "If it is a frame's, release what both frame structures still hold when the program ends."
            : "",
        missing.isEmpty()
            ? ""
            : "See whether '%s' should be released as the others are at %s."
                .formatted(asset.name(), missing));
  }

  private String list() {
    if (leaks.size() == 1) {
      return "";
    }
    int more = leaks.size() - ASSETS_LISTED;
    // The one that the finding links to is never among those that are left out.
    return Stream.concat(
                Stream.of(lead),
                leaks.stream().filter(leak -> leak.history().asset().id() != asset.id()))
            .limit(ASSETS_LISTED)
            .map(leak -> leak.summary(run))
            .collect(joining("\n"))
        + (more > 0 ? "\nand " + Figures.count(more) + " more" : "");
  }

  private long count(Fate fate) {
    return leaks.stream().filter(leak -> leak.fate() == fate).count();
  }

  /**
   * Any release may belong to any retain. So a line is sure to have unpaired retains only if it has
   * more than the asset had releases in all.
   */
  private static Stream<CallLine> unpaired(LeakedAsset leak) {
    long releases = leak.use().releases();
    return leak.use().lines().stream()
        .filter(line -> !line.site().isEmpty() && line.retains() > releases)
        .map(line -> new CallLine(line.site(), line.retains() - releases, 0));
  }

  private static Siblings siblings(
      Run run, AssetGraph graph, LoadedAsset asset, List<AssetHistory> family) {
    List<ForgottenAssets> all = run.omitted().byLoad();
    List<ForgottenAssets> forgotten =
        all.stream()
            .filter(some -> some.kind().equals(asset.kind()) && some.site().equals(asset.site()))
            .toList();
    List<AssetHistory> listed =
        family.stream().filter(sibling -> graph.leftByGame(sibling) == 0).toList();
    long unlisted = forgotten.stream().mapToLong(ForgottenAssets::assets).sum();
    long released = listed.size() + unlisted;
    List<CallLine> calls =
        sum(
            Stream.concat(
                forgotten.stream().flatMap(some -> some.lines().stream()),
                listed.stream().flatMap(sibling -> sibling.use().lines().stream())));
    boolean allKnown =
        all.stream().mapToLong(ForgottenAssets::assets).sum() >= run.omitted().assets();
    boolean counted =
        listed.stream().allMatch(sibling -> sibling.use().complete())
            && total(calls, CallLine::releases) == released + total(calls, CallLine::retains);
    return new Siblings(family.size() + unlisted, released, calls, allKnown, counted);
  }

  /** Such as "A.java:3 (30) and A.java:9 (7)". Empty if no line is known. */
  private static String lines(
      List<CallLine> calls, ToLongFunction<CallLine> figure, boolean withFigures) {
    List<CallLine> known = largestFirst(calls, figure);
    long untraced = total(calls, figure) - total(known, figure);
    boolean figures = withFigures && (known.size() > 1 || untraced > 0);
    List<String> parts = new ArrayList<>();
    for (CallLine line : known.subList(0, Math.min(known.size(), LINES_NAMED))) {
      parts.add(line.site() + (figures ? inBrackets(figure.applyAsLong(line)) : ""));
    }
    if (known.size() > LINES_NAMED) {
      List<CallLine> rest = known.subList(LINES_NAMED, known.size());
      parts.add(
          Figures.count(rest.size(), "other line")
              + (figures ? inBrackets(total(rest, figure)) : ""));
    }
    if (figures && untraced > 0 && !known.isEmpty()) {
      parts.add("lines that were not traced" + inBrackets(untraced));
    }
    return Figures.list(parts);
  }

  /** Leaves out the calls that have no line. */
  private static List<CallLine> largestFirst(
      List<CallLine> calls, ToLongFunction<CallLine> figure) {
    return calls.stream()
        .filter(line -> !line.site().isEmpty() && figure.applyAsLong(line) > 0)
        .sorted(Comparator.comparingLong(figure).reversed())
        .toList();
  }

  private static String times(long count) {
    return count == 1 ? "once" : Figures.count(count, "time");
  }

  private static String inBrackets(long figure) {
    return " (" + Figures.count(figure) + ")";
  }

  private static long total(List<CallLine> calls, ToLongFunction<CallLine> figure) {
    return calls.stream().mapToLong(figure).sum();
  }

  private static List<CallLine> sum(Stream<CallLine> lines) {
    CallTally tally = new CallTally();
    lines.forEachOrdered(tally::add);
    return tally.lines();
  }

  private static String sentences(String... some) {
    return Stream.of(some).filter(sentence -> !sentence.isEmpty()).collect(joining(" "));
  }
}
