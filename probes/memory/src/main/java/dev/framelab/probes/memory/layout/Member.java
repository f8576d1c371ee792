package dev.framelab.probes.memory.layout;

import dev.framelab.probes.common.sizes.Target;
import java.util.Set;

/**
 * A data member.
 *
 * @param targets the builds whose {@code #if} lets it in
 */
public record Member(String name, CppType type, Set<Target> targets, boolean debugOnly) {
  public Member {
    targets = Set.copyOf(targets);
  }

  /** A member of every build. */
  public static Member of(CppType type, String name) {
    return new Member(name, type, Set.of(Target.values()), false);
  }

  public Member onlyOn(Target target) {
    return new Member(name, type, Set.of(target), debugOnly);
  }

  public Member onlyInDebug() {
    return new Member(name, type, targets, true);
  }

  public boolean existsIn(Build build) {
    return targets.contains(build.target()) && (!debugOnly || build.config() == Config.DEBUG);
  }
}
