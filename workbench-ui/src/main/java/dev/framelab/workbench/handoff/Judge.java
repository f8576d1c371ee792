package dev.framelab.workbench.handoff;

import dev.framelab.workbench.handoff.Failure.Kind;
import dev.framelab.workbench.handoff.State.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The invariants that can be read off a state. */
final class Judge {
  private Judge() {}

  static List<Failure> failures(Scheduler scheduler, State state) {
    List<Failure> failures = new ArrayList<>();
    for (int i = 0; i < state.presented().size(); i++) {
      judgePicture(i + 1, state.presented().get(i), scheduler.program().meant().get(i), failures);
    }
    boolean ended = Stream.of(Side.values()).allMatch(side -> scheduler.hasEnded(state, side));
    for (Mesh mesh : state.meshes()) {
      if (mesh.isMiscounted()) {
        String how = "The %s's count is %s, but it is held by %s.";
        failures.add(
            new Failure(
                Kind.LOST_UPDATE, how.formatted(mesh.shape(), mesh.count(), mesh.heldBy())));
      }
      if (ended && !mesh.destroyed()) {
        String how = "Both threads have ended, and the %s still has a count of %s.";
        failures.add(new Failure(Kind.LEAK, how.formatted(mesh.shape(), mesh.count())));
      }
    }
    if (!ended && scheduler.runnable(state).isEmpty()) {
      failures.add(new Failure(Kind.DEADLOCK, "A thread waits for what can never happen."));
    }
    return failures;
  }

  /** A picture is torn if it has a part of another, and incomplete if it only lacks its own. */
  private static void judgePicture(int number, Image shown, Image meant, List<Failure> failures) {
    if (shown.sky() != meant.sky() || !shown.meshes().equals(meant.meshes())) {
      boolean torn =
          (shown.sky() != meant.sky() && shown.sky() != Image.Sky.BLACK)
              || !meant.meshes().containsAll(shown.meshes());
      failures.add(
          new Failure(
              torn ? Kind.TORN_PICTURE : Kind.INCOMPLETE_PICTURE,
              "Picture %s shows %s, but the game meant %s."
                  .formatted(number, shown.words(), meant.words())));
    }
  }
}
