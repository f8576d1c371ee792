package dev.framelab.probes.run.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The changing side of {@link ForgottenAssets}. The recording's lock guards it. */
final class ForgottenLedger {
  /** Assets from further lines are only part of the total. */
  private static final int MAX_LOAD_LINES = 1_000;

  /** A call may be told a moment after its asset's end. It still counts for the newest so many. */
  private static final int MAX_RECENT = 5_000;

  private final Map<List<String>, Family> families = new LinkedHashMap<>();
  private final Map<Integer, Family> recent = new LinkedHashMap<>();
  private long total;

  /** Kept until something changes, since a snapshot is taken ten times a second. */
  private @Nullable List<ForgottenAssets> snapshot;

  private static final class Family {
    final CallTally calls = new CallTally();
    long assets;
  }

  void forget(LoadedAsset asset, List<CallLine> lines) {
    total++;
    Family family = add(new ForgottenAssets(asset.kind(), asset.site(), 1, lines));
    if (family != null) {
      recent.put(asset.id(), family);
    }
    if (recent.size() > MAX_RECENT) {
      recent.remove(recent.keySet().iterator().next());
    }
  }

  void called(int id, CallLine call) {
    Family family = recent.get(id);
    if (family != null) {
      family.calls.add(call);
      snapshot = null;
    }
  }

  /** Takes what a source itself has forgotten. The source also keeps the total of those. */
  void restore(ForgottenAssets assets) {
    add(assets);
  }

  long total() {
    return total;
  }

  List<ForgottenAssets> snapshot() {
    if (snapshot == null) {
      snapshot =
          families.entrySet().stream().map(entry -> of(entry.getKey(), entry.getValue())).toList();
    }
    return snapshot;
  }

  private @Nullable Family add(ForgottenAssets more) {
    List<String> key = List.of(more.kind(), more.site());
    if (families.size() == MAX_LOAD_LINES && !families.containsKey(key)) {
      return null;
    }
    Family family = families.computeIfAbsent(key, unused -> new Family());
    family.assets += more.assets();
    more.lines().forEach(family.calls::add);
    snapshot = null;
    return family;
  }

  private static ForgottenAssets of(List<String> key, Family family) {
    return new ForgottenAssets(key.get(0), key.get(1), family.assets, family.calls.lines());
  }
}
