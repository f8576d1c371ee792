package dev.framelab.probes.memory.project;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.FrameScaling;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The C++ sizes that may stand beside Java's. Two frames are compared only at one capacity. Java's
 * sizes are measured and never modelled, so it is the C++ frame that is worked out at Java's.
 *
 * @param budget has no frame for a target where that is not possible
 * @param note says which capacity the frames are compared at, or why they are not; or is empty
 */
public record MatchedBudget(CppBudget budget, String note) {
  private static final String UNRECORDED =
      "this capture does not record the C++ frame's lists, so the C++ must be measured again";

  /** One target's frame at Java's capacity, or null, and a sentence that explains it. */
  private record Match(@Nullable Size frame, String sentence) {
    static Match refused(String why) {
      return new Match(null, "The frames are not compared, because " + why + ".");
    }
  }

  /** Sets a budget, whose frames are described by {@code frames}, to Java's capacity. */
  public static MatchedBudget at(long capacity, CppBudget own, List<CppFacts.Frame> frames) {
    Map<Target, Map<SizedType, Size>> sizes = new EnumMap<>(Target.class);
    Map<String, List<Target>> sentences = new LinkedHashMap<>();
    for (Target target : Target.values()) {
      Map<SizedType, Size> known = new EnumMap<>(SizedType.class);
      known.putAll(own.sizes().getOrDefault(target, Map.of()));
      sizes.put(target, known);
      Size frame = known.get(SizedType.FRAME);
      if (frame == null) {
        continue;
      }
      Optional<CppFacts.Frame> facts =
          frames.stream().filter(f -> f.target() == target).findFirst();
      Match match =
          facts.map(f -> match(capacity, frame, f)).orElseGet(() -> Match.refused(UNRECORDED));
      sentences.computeIfAbsent(match.sentence(), sentence -> new ArrayList<>()).add(target);
      Size matched = match.frame();
      if (matched == null) {
        known.remove(SizedType.FRAME);
        known.remove(SizedType.FRAMES);
      } else if (!matched.equals(frame)) {
        known.put(SizedType.FRAME, matched);
        known.put(SizedType.FRAMES, matched.twice());
      }
      // Without the lists, an entry in several parts may be the sum of separate lists' entries.
      if (facts.map(CppFacts.Frame::lists).isEmpty()) {
        known.computeIfPresent(
            SizedType.ENTRY, (t, entry) -> entry.maps().size() > 1 ? null : entry);
      }
    }
    List<String> note = new ArrayList<>();
    sentences.forEach(
        (sentence, on) -> note.add((sentences.size() > 1 ? on.get(0).id() + ": " : "") + sentence));
    return new MatchedBudget(
        new CppBudget(own.notes(), sizes, own.facts()), String.join(" ", note));
  }

  /** For a Java game with tints: nothing tells whether the user's own C++ entry has one too. */
  public static MatchedBudget assetsOnly(CppBudget own) {
    Map<Target, Map<SizedType, Size>> sizes = new EnumMap<>(Target.class);
    own.sizes()
        .forEach(
            (target, all) -> {
              Map<SizedType, Size> assets = new EnumMap<>(SizedType.class);
              assets.putAll(all);
              assets.keySet().retainAll(List.of(SizedType.MESH, SizedType.EFFECT));
              sizes.put(target, assets);
            });
    return new MatchedBudget(
        new CppBudget(own.notes(), sizes, own.facts()),
        "The entries and the frames are not compared, because each Java entry has a tint of 4 bytes, and FrameLab cannot tell whether the C++ entry has one.");
  }

  private static Match match(long capacity, Size frame, CppFacts.Frame facts) {
    FrameScaling scaling = facts.scaling();
    Long own = facts.capacity();
    if (scaling == null) {
      return Match.refused(UNRECORDED);
    }
    if (!scaling.obstacle().isEmpty()) {
      return Match.refused(scaling.obstacle());
    }
    if (own == null) {
      return Match.refused("the C++ frame's capacity is not known");
    }
    String java = Figures.count(capacity);
    if (own == capacity) {
      return new Match(
          frame, "The frames are compared at a capacity of " + java + ", which both have.");
    }
    return frame.maps().stream()
        .findFirst()
        .flatMap(structure -> FrameScaler.at(capacity, scaling, structure, facts.target()))
        .map(
            scaled ->
                new Match(
                    scaled,
                    "The frames are compared at Java's capacity of %s. The C++ frame's own is %s, so its size at %1$s is worked out from its members, padding included."
                        .formatted(java, Figures.count(own))))
        .orElseGet(
            () ->
                Match.refused(
                    "Java's capacity is %s and the C++ frame's is %s, and FrameLab cannot lay that frame out at another"
                        .formatted(java, Figures.count(own))));
  }
}
