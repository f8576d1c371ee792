package dev.framelab.probes.run.analysis;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.FaultSeen;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Run;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Misuse of assets and frames. What follows from an asset's first fault is folded into it. */
final class AssetFindings {
  private AssetFindings() {}

  static Stream<Finding> of(Run run) {
    Map<Integer, List<FaultSeen>> byAsset = new LinkedHashMap<>();
    for (FaultSeen fault : run.faults()) {
      int key = fault.assetId() < 0 ? -1 - fault.index() : fault.assetId();
      byAsset.computeIfAbsent(key, unused -> new ArrayList<>()).add(fault);
    }
    Set<Integer> leaked = new HashSet<>();
    Map<List<String>, List<AssetHistory>> leaks = new LinkedHashMap<>();
    for (AssetHistory history : run.assets()) {
      LoadedAsset asset = history.asset();
      if (run.cleanedUp() && history.survivingReferences() > 0) {
        leaked.add(asset.id());
        if (!byAsset.containsKey(asset.id())) {
          List<String> key = List.of(asset.kind(), asset.name(), asset.site());
          leaks.computeIfAbsent(key, unused -> new ArrayList<>()).add(history);
        }
      }
    }
    return Stream.concat(
        byAsset.values().stream().map(faults -> fault(faults, leaked)),
        leaks.values().stream().map(AssetFindings::leak));
  }

  private static Finding fault(List<FaultSeen> faults, Set<Integer> leaked) {
    FaultSeen first = faults.get(0);
    StringJoiner later = new StringJoiner(", ", " It led to ", ".").setEmptyValue("");
    for (FaultSeen fault : faults.subList(1, faults.size())) {
      later.add(fault.fault() + " (" + Figures.count(fault.count(), "time") + ")");
    }
    if (leaked.contains(first.assetId())) {
      later.add("a leak");
    }
    String at = first.site().isEmpty() ? "" : " at " + first.site();
    String times = Figures.count(first.count(), "time");
    String message =
        "%s First%s in frame %s; %s in all.%s"
            .formatted(first.message(), at, first.frame(), times, later);
    Finding.Place place =
        new Finding.Place(first.asset(), first.assetId(), first.frame(), first.site());
    return Rule.fault(first.fault(), message, place, first.count());
  }

  /** Assets of one name from one line are one finding. */
  private static Finding leak(List<AssetHistory> alike) {
    LoadedAsset asset = alike.get(0).asset();
    String retains =
        alike.get(0).calls().stream()
            .filter(call -> call.change() > 0 && !call.site().isEmpty())
            .map(GameCall::site)
            .distinct()
            .limit(3)
            .collect(joining(", "));
    long references = alike.stream().mapToLong(AssetHistory::survivingReferences).sum();
    String times = alike.size() == 1 ? "" : " " + Figures.count(alike.size(), "time");
    String lines = asset.line() + (retains.isEmpty() ? "" : " and retained at " + retains);
    String message =
        "After clean-up the game still held %s to %s '%s', loaded%s at %s."
            .formatted(
                Figures.count(references, "reference"), asset.kind(), asset.name(), times, lines);
    Finding.Place place = new Finding.Place(asset.name(), asset.id(), asset.frame(), asset.site());
    return Rule.LEAK.found(message, place, alike.size(), "");
  }
}
