package dev.framelab.probes.analysis;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.wire.Notice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Misuse of assets and frames. What follows from an asset's first fault is folded into it. */
final class AssetFindings {
  private AssetFindings() {}

  static Stream<Finding> of(Snapshot run) {
    // Only after a whole clean-up: one that was cut short says nothing about the game's counting.
    List<AssetHistory> survivors =
        run.ended() == null || !run.ended().cleanedUp()
            ? List.of()
            : run.assets().stream().filter(history -> history.survivingReferences() > 0).toList();
    Set<Integer> leaked =
        survivors.stream().map(history -> history.asset().id()).collect(Collectors.toSet());
    Map<Integer, List<Notice.FaultSeen>> byAsset =
        run.faults().stream()
            .collect(
                Collectors.groupingBy(
                    fault -> fault.assetId() < 0 ? -1 - fault.index() : fault.assetId(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return Stream.concat(
        byAsset.values().stream().flatMap(faults -> fault(faults, leaked)),
        leaks(survivors.stream().filter(history -> !byAsset.containsKey(history.asset().id()))));
  }

  private static Stream<Finding> fault(List<Notice.FaultSeen> faults, Set<Integer> leaked) {
    Notice.FaultSeen first = faults.get(0);
    StringJoiner later = new StringJoiner(", ", " It led to ", ".").setEmptyValue("");
    faults.stream()
        .skip(1)
        .forEach(
            fault -> later.add(fault.id() + " (" + Figures.count(fault.count(), "time") + ")"));
    if (leaked.contains(first.assetId())) {
      later.add("a leak");
    }
    String message =
        "%s First%s in frame %s; %s in all.%s"
            .formatted(
                first.message(),
                first.site().isEmpty() ? "" : " at " + first.site(),
                first.frame(),
                Figures.count(first.count(), "time"),
                later);
    Finding.Place place =
        new Finding.Place(first.asset(), first.assetId(), first.frame(), first.site());
    return Rule.withId(first.id())
        .map(rule -> rule.found(message, place, first.count(), ""))
        .stream();
  }

  private static Stream<Finding> leaks(Stream<AssetHistory> survivors) {
    return survivors
        .collect(
            Collectors.groupingBy(
                h -> List.of(h.asset().kind(), h.asset().name(), h.asset().site()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .map(AssetFindings::leak);
  }

  /** Assets of one name from one line are one finding. */
  private static Finding leak(List<AssetHistory> alike) {
    Notice.AssetLoaded asset = alike.get(0).asset();
    String retains =
        alike.get(0).calls().stream()
            .filter(call -> call.change() > 0 && !call.site().isEmpty())
            .map(Notice.GameCall::site)
            .distinct()
            .limit(3)
            .collect(joining(", "));
    String message =
        "After clean-up the game still held %s to %s '%s', loaded%s at %s%s."
            .formatted(
                Figures.count(
                    alike.stream().mapToLong(AssetHistory::survivingReferences).sum(), "reference"),
                asset.kind(),
                asset.name(),
                alike.size() == 1 ? "" : " " + Figures.count(alike.size(), "time"),
                asset.site().isEmpty() ? "an unknown line" : asset.site(),
                retains.isEmpty() ? "" : " and retained at " + retains);
    return Rule.LEAK.found(
        message,
        new Finding.Place(asset.name(), asset.id(), asset.frame(), asset.site()),
        alike.size(),
        "");
  }
}
