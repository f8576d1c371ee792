package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.FaultSeen;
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
    for (AssetHistory history : run.cleanedUp() ? run.assets() : List.<AssetHistory>of()) {
      if (history.survivingReferences() > 0) {
        leaked.add(history.asset().id());
      }
    }
    return Stream.concat(
        byAsset.values().stream().map(faults -> fault(faults, leaked)),
        leaked.isEmpty() ? Stream.of() : leaks(run, byAsset.keySet()));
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

  /** Assets of one kind from one line are one finding. Where no line is known, the name decides. */
  private static Stream<Finding> leaks(Run run, Set<Integer> faulty) {
    Map<List<String>, List<AssetHistory>> families = new LinkedHashMap<>();
    for (AssetHistory history : run.assets()) {
      LoadedAsset asset = history.asset();
      List<String> key =
          List.of(asset.kind(), asset.site(), asset.site().isEmpty() ? asset.name() : "");
      families.computeIfAbsent(key, unused -> new ArrayList<>()).add(history);
    }
    List<Finding> findings = new ArrayList<>();
    for (List<AssetHistory> family : families.values()) {
      List<AssetHistory> leaked =
          family.stream()
              .filter(one -> one.survivingReferences() > 0 && !faulty.contains(one.asset().id()))
              .toList();
      if (!leaked.isEmpty()) {
        findings.add(new LeakStory(run, leaked, family).finding());
      }
    }
    return findings.stream();
  }
}
