package dev.framelab.probes.project;

import dev.framelab.probes.clang.TypeLayout;
import dev.framelab.probes.layout.Config;
import dev.framelab.probes.layout.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Everything measured in one file, project or pasted text.
 *
 * @param root the folder that places are shown under
 * @param types each type on x64 and then on x86, where it exists
 * @param frames only for targets whose frame structure is verified
 * @param missingHeaders the includes that were not found, and were read as empty
 */
public record ProjectLayout(
    String name,
    Path root,
    Config config,
    String clangVersion,
    List<TypeResult> types,
    Map<Target, FrameBudget> frames,
    List<Problem> problems,
    List<String> missingHeaders) {
  /** Whether every type was found and every size is verified. */
  public boolean isComplete() {
    return problems.stream().noneMatch(Problem::fails)
        && types.stream().allMatch(type -> type.layout().isPresent());
  }

  public Optional<TypeResult> type(Role role, Target target) {
    return types.stream()
        .filter(t -> t.target() == target && t.role().equals(Optional.of(role)))
        .findFirst();
  }

  public Optional<TypeResult> type(String qualifiedName, Target target) {
    return types.stream()
        .filter(t -> t.target() == target && t.name().equals(qualifiedName))
        .findFirst();
  }

  public Optional<FrameBudget> frame(Target target) {
    return Optional.ofNullable(frames.get(target));
  }

  /** The frame's entry structure, unless it is among the types already. */
  Optional<TypeLayout> unlistedEntry(Target target) {
    return frame(target)
        .flatMap(FrameBudget::entryStructure)
        .filter(entry -> type(entry.name(), target).isEmpty());
  }

  /** Every problem and every unverified size, as sentences. */
  public List<String> reasons() {
    Map<String, List<String>> targetsByReason = new LinkedHashMap<>();
    for (TypeResult type : types) {
      type.reason(root)
          .map(reason -> type.name() + " is unverified on \n: " + reason + ".")
          .ifPresent(
              r ->
                  targetsByReason
                      .computeIfAbsent(r, k -> new ArrayList<>())
                      .add(type.target().id()));
    }
    List<String> reasons = new ArrayList<>(problems.stream().map(Problem::message).toList());
    targetsByReason.forEach(
        (reason, targets) -> reasons.add(reason.replace("\n", String.join(" and ", targets))));
    return reasons;
  }
}
