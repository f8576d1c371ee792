package dev.framelab.workbench.handoff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.handoff.Failure.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;

class WalkTest {
  private static Walk atTheFailure(String lab) {
    Walk walk = new Walk(Lab.named(lab).orElseThrow());
    walk.findFailure();
    walk.ahead().forEach(step -> walk.next());
    return walk;
  }

  @Test
  void aStepBackCanBeTakenAgainOrGiveWayToTheOtherThread() {
    Walk walk = atTheFailure("lab-shared-frame");
    State failed = walk.state();
    walk.back();
    assertThat(walk.state().broken()).isEmpty();
    walk.run(Side.RENDER);
    assertThat(walk.state()).isEqualTo(failed);

    walk.back();
    walk.back();
    walk.run(Side.APPLICATION);
    assertThat(walk.ahead()).isEmpty();
    assertThat(walk.taken()).hasSize(11);
  }

  @Test
  void whatCannotBeDoneChangesNothing() {
    Walk walk = new Walk(Lab.ALL.get(0));
    walk.back();
    walk.next();
    walk.run(Side.RENDER);
    walk.findConsequence();
    assertThat(walk.state()).isEqualTo(walk.scheduler().start());
    assertThat(walk.ahead()).isEmpty();
  }

  @Test
  void theRightVersionSurvivesTheOrderThatBrokeTheWrongOne() {
    for (Lab lab : Lab.ALL) {
      Walk walk = atTheFailure(lab.name());
      List<Side> order = walk.taken().stream().map(Step::side).toList();
      walk.setRight(true);
      assertThat(walk.taken()).extracting(Step::side).isEqualTo(order);
      assertThat(walk.state().broken()).isEmpty();
      assertThat(walk.search()).as("the other version's search").isEmpty();
    }
  }

  @Test
  void aCompareAndSetThatLostTheRaceReadsAgain() {
    Walk walk = atTheFailure("lab-non-atomic-count");
    walk.setRight(true);
    assertThat(walk.taken().get(walk.taken().size() - 1).sentence()).contains("read it again");
    walk.run(Side.RENDER);
    assertThat(walk.state().locals(Side.RENDER).n()).isEqualTo(3);
  }

  @Test
  void aFrameSaysWhenItHasAMeshWithoutItsReferenceOrTheOtherWayRound() {
    State state = atTheFailure("lab-non-atomic-count").state();
    assertThat(state.meshesOf(0)).isEqualTo("boat (no reference)");
    assertThat(state.meshesOf(1)).isEqualTo("only a reference to the boat");
  }

  @Test
  void aLostUpdateIsFollowedOnToAPictureOfADestroyedMesh() {
    Walk walk = atTheFailure("lab-non-atomic-count");
    walk.findConsequence();
    walk.ahead().forEach(step -> walk.next());
    assertThat(walk.state().broken()).containsOnly(Kind.LOST_UPDATE, Kind.USE_AFTER_FREE);
    assertThat(walk.state().picture(1).orElseThrow().words())
        .isEqualTo("garbage for the boat on a night sky");
  }
}
