package dev.framelab.probes.memory.classcheck;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ByteMap.Span;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.clang.DefinedType;
import dev.framelab.probes.memory.clang.TypeLayout;
import dev.framelab.probes.memory.project.FrameBudget;
import dev.framelab.probes.memory.project.ProjectLayout;
import dev.framelab.probes.memory.project.Role;
import dev.framelab.probes.memory.project.TypeResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares a claimed size with the measured one, and looks for the mistake behind a wrong one. */
final class ClaimJudge {
  private ClaimJudge() {}

  /**
   * The true answer to a claim.
   *
   * @param mistakes for each mistake, the figures that it leads to
   */
  private record Answer(long bytes, Map<String, List<Long>> mistakes) {}

  /**
   * Judges one claim.
   *
   * @param otherConfig the project measured for Release rather than Debug, or the reverse
   */
  static Verdict judge(Claim claim, ProjectLayout project, Optional<ProjectLayout> otherConfig) {
    Optional<Answer> answer = answer(claim.type(), claim.target(), project);
    if (claim.bytes().isEmpty()) {
      return Verdict.unchecked(claim, "no size was given");
    }
    if (answer.isEmpty()) {
      return Verdict.unchecked(
          claim,
          "the project has no one verified size for "
              + claim.type()
              + " on "
              + claim.target().id());
    }
    long claimed = claim.bytes().get();
    long bytes = answer.get().bytes();
    if (claimed == bytes) {
      return new Verdict(claim, Optional.of(bytes), "");
    }
    Target other = claim.target() == Target.X64 ? Target.X86 : Target.X64;
    List<String> causes = new ArrayList<>();
    if (isRightFor(claim, other, project)) {
      causes.add("targets swapped: that is the size on " + other.id());
    }
    otherConfig
        .filter(o -> isRightFor(claim, claim.target(), o))
        .ifPresent(
            o -> causes.add("Debug against Release: that is the size in " + o.config().label()));
    for (Map.Entry<String, List<Long>> mistake : answer.get().mistakes().entrySet()) {
      if (mistake.getValue().contains(claimed)) {
        causes.add(mistake.getKey());
      }
    }
    if (causes.isEmpty() && claimed > bytes && needsCapacity(claim, project)) {
      return Verdict.unchecked(
          claim, "it may include the vector's heap, which is counted only with --capacity");
    }
    return new Verdict(
        claim,
        Optional.of(bytes),
        causes.isEmpty() ? "no usual mistake gives that figure" : String.join("; or ", causes));
  }

  /** Whether a claim names a role or a size of the frame, rather than a type. */
  static boolean namesRole(String type) {
    return role(word(type)).isPresent() || isBudget(word(type)) || isEntry(word(type));
  }

  /** Whether a measured type's qualified name ends with the claimed name, in any letter case. */
  static boolean isNamed(TypeResult type, String claimed) {
    return DefinedType.endsWith(
        type.name().toLowerCase(Locale.ROOT), claimed.toLowerCase(Locale.ROOT));
  }

  private static boolean isRightFor(Claim claim, Target target, ProjectLayout project) {
    return answer(claim.type(), target, project).map(Answer::bytes).equals(claim.bytes());
  }

  private static Optional<Answer> answer(String type, Target target, ProjectLayout project) {
    String word = word(type);
    if (isBudget(word)) {
      return project.frame(target).map(frame -> frames(frame, 2));
    }
    if (isEntry(word)) {
      return project.frame(target).flatMap(ClaimJudge::entry);
    }
    Optional<Role> role = role(word);
    if (role.equals(Optional.of(Role.FRAME))) {
      return project.frame(target).map(frame -> frames(frame, 1));
    }
    List<TypeResult> named =
        project.types().stream().filter(t -> t.target() == target && isNamed(t, type)).toList();
    return role.flatMap(r -> project.type(r, target))
        .or(() -> named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty())
        .flatMap(result -> result.layout().map(layout -> type(layout, result.role())));
  }

  private static Answer type(TypeLayout layout, Optional<Role> role) {
    Map<String, List<Long>> mistakes = new LinkedHashMap<>();
    if (role.equals(Optional.of(Role.FRAME))) {
      mistakes.put("both frames counted, where one was asked for", List.of(2 * layout.bytes()));
    }
    mistakes.put(
        "padding left out", paddings(layout).map(padding -> layout.bytes() - padding).toList());
    return new Answer(layout.bytes(), mistakes);
  }

  private static Optional<Answer> entry(FrameBudget frame) {
    return frame
        .entryBytes()
        .map(n -> new Answer(n, Map.of("padding left out", List.of(n - entryPadding(frame)))));
  }

  private static long entryPadding(FrameBudget frame) {
    return frame.elements().stream().mapToLong(entry -> entry.map().deepPaddingBytes()).sum();
  }

  private static Answer frames(FrameBudget frame, int copies) {
    long one = frame.oneFrameBytes();
    Map<String, List<Long>> mistakes = new LinkedHashMap<>();
    mistakes.put(
        copies == 2 ? "one frame only" : "both frames counted, where one was asked for",
        List.of(copies == 2 ? one : 2 * one));
    long inEntries = frame.capacity().orElse(0L) * entryPadding(frame);
    mistakes.put(
        "padding left out",
        paddings(frame.structure())
            .flatMap(p -> Stream.of(p, p + inEntries))
            .map(p -> copies * (one - p))
            .toList());
    mistakes.put("the vector's heap left out", List.of(copies * frame.structure().bytes()));
    return new Answer(copies * one, mistakes);
  }

  /** The padding that a student may overlook: the type's own, all of it, or that at the end. */
  private static Stream<Long> paddings(TypeLayout layout) {
    List<Span> spans = layout.map().spans();
    Span last = spans.get(spans.size() - 1);
    return Stream.of(
        layout.map().paddingBytes(),
        layout.map().deepPaddingBytes(),
        last.kind() == ByteMap.Kind.PADDING ? last.bytes() : 0L);
  }

  /** Whether a claim is about frames whose entries lie on a heap of unknown capacity. */
  private static boolean needsCapacity(Claim claim, ProjectLayout project) {
    String word = word(claim.type());
    return (isBudget(word) || role(word).equals(Optional.of(Role.FRAME)))
        && project.frame(claim.target()).filter(FrameBudget::heapNotCounted).isPresent();
  }

  private static Optional<Role> role(String word) {
    return Arrays.stream(Role.values())
        .filter(role -> word(role.id()).equals(word.replaceFirst("^one", "")))
        .findFirst();
  }

  private static boolean isBudget(String word) {
    return word.matches("(both|two)?frames|(frame)?budget");
  }

  private static boolean isEntry(String word) {
    return word.matches("(one)?(entry|pair)");
  }

  private static String word(String type) {
    return type.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
  }
}
