package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.run.model.FaultSeen;
import dev.framelab.probes.run.model.Recording;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Puts the misuse of assets into words, and counts each kind once for each asset. */
final class Faults {
  /** Of each kind. Those of further assets are counted together. */
  private static final int MAX_ASSETS = 100;

  private final Texts texts;
  private final Map<String, Map<Integer, Seen>> byId = new HashMap<>();
  private final Set<Seen> changed = new LinkedHashSet<>();
  private int total;

  private static final class Seen {
    final FaultSeen first;
    long count;

    Seen(FaultSeen first) {
      this.first = first;
    }
  }

  Faults(Texts texts) {
    this.texts = texts;
  }

  /**
   * A dead asset was used. If the game had given up more references than it owned, that release is
   * the fault, though a frame's own release or draw was the first to meet the dead asset.
   *
   * @param verb such as "retained"
   */
  void usedDead(Asset asset, Event event, String verb, long frame) {
    String culprit = asset.ownReferences == -1 ? asset.oneTooMany : null;
    boolean release = event.type == RecordType.RELEASED;
    Supplier<String> dead =
        () -> "The %s was %s after it had been %s.".formatted(asset.title(), verb, asset.death);
    if (culprit == null) {
      add(release ? "over-release" : "use-after-free", asset, frame, dead, () -> site(event));
    } else {
      Supplier<String> message =
          () ->
              "The %s was released once more than the game had references to it, so it was %s, and then %s%s."
                  .formatted(asset.title(), asset.death, verb, at(site(event)));
      add("over-release", asset, frame, message, () -> culprit);
    }
  }

  void overflowed(Asset asset, Event event, long frame) {
    Supplier<String> message =
        () ->
            "The count of the %s wrapped round from %s to %s."
                .formatted(asset.title(), Figures.count(asset.count.value()), event.b);
    add("count-overflow", asset, frame, message, () -> site(event));
  }

  void unheld(Asset asset, int place, long frame) {
    Supplier<String> message =
        () ->
            "The %s was drawn, but nothing retained it while its frame was being filled."
                .formatted(asset.title());
    add("unheld-pair", asset, frame, message, () -> texts.site(place));
  }

  /** Passes on those whose counts have risen. */
  void tell(Recording run) {
    for (Seen seen : changed) {
      FaultSeen f = seen.first;
      run.faulted(
          new FaultSeen(
              f.index(),
              f.fault(),
              f.asset(),
              f.assetId(),
              f.message(),
              f.site(),
              f.frame(),
              seen.count));
    }
    changed.clear();
  }

  /** Such as " at Game.cpp:12", or nothing. */
  static String at(String site) {
    return site.isEmpty() ? "" : " at " + site;
  }

  private String site(Event event) {
    return texts.site(event.place);
  }

  private void add(
      String id, Asset asset, long frame, Supplier<String> message, Supplier<String> site) {
    Map<Integer, Seen> byAsset = byId.computeIfAbsent(id, unused -> new HashMap<>());
    int key = byAsset.size() < MAX_ASSETS || byAsset.containsKey(asset.id) ? asset.id : -1;
    Seen seen = byAsset.get(key);
    if (seen == null) {
      String name = key < 0 ? null : asset.facts.name();
      String text = message.get() + (key < 0 ? " Further assets are counted with it." : "");
      seen = new Seen(new FaultSeen(total++, id, name, key, text, site.get(), frame, 1));
      byAsset.put(key, seen);
    }
    seen.count++;
    changed.add(seen);
  }
}
