package dev.framelab.workbench.handoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.workbench.handoff.Failure.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SearchTest {
  static List<String> labs() {
    return Lab.ALL.stream().map(Lab::name).toList();
  }

  private static Lab lab(String name) {
    return Lab.named(name).orElseThrow();
  }

  private static Search search(Program program) {
    return Search.of(new Scheduler(program));
  }

  private static Set<State> statesOf(Program program) {
    Set<State> states = new HashSet<>();
    visit(new Scheduler(program), new Scheduler(program).start(), states);
    return states;
  }

  private static void visit(Scheduler scheduler, State state, Set<State> states) {
    if (states.add(state)) {
      for (Side side : scheduler.runnable(state)) {
        visit(scheduler, scheduler.step(state, side).after(), states);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("labs")
  void theCountsAndTheShortestLengthAgreeWithRunningEveryOrder(String name) {
    for (Program program : List.of(lab(name).wrong(), lab(name).right())) {
      Search search = search(program);
      BruteForce every = new BruteForce(program);
      assertThat(search.orders()).isEqualTo(every.orders);
      assertThat(search.failing()).isEqualTo(every.failing);
      assertThat(search.shortest()).hasSize(every.failing == 0 ? 0 : every.shortest);
      assertThat(search.states()).isEqualTo(statesOf(program).size());
    }
  }

  @ParameterizedTest
  @MethodSource("labs")
  void everyOrderOfTheRightVersionShowsWhatWasMeantAndFreesEverything(String name) {
    Program right = lab(name).right();
    assertThat(search(right).words()).endsWith("None goes wrong.");
    assertThat(statesOf(right))
        .filteredOn(state -> new Scheduler(right).runnable(state).isEmpty())
        .isNotEmpty()
        .allSatisfy(
            end -> {
              assertThat(end.presented()).isEqualTo(right.meant());
              assertThat(end.meshes()).allMatch(mesh -> mesh.destroyed() && mesh.count() == 0);
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "lab-shared-frame; 1; Torn picture. Picture 1 shows the sun on a night sky, but the game meant the sun on a day sky.",
        "lab-no-reference; 2; Use after free. The render thread uses the sun, which has been destroyed.",
        "lab-non-atomic-count; 3; Lost update. The boat's count is 1, but it is held by frame B and the game.",
        "lab-wrong-frame; 1; Incomplete picture. Picture 2 shows nothing on a black sky, but the game meant the moon on a night sky."
      })
  void aFewChangedLinesFailAtTheLastStepOfTheShortestOrder(String name, int lines, String failure) {
    assertThat(lab(name).differences()).hasSize(lines);
    Scheduler scheduler = new Scheduler(lab(name).wrong());
    List<Step> steps = Search.of(scheduler).shortest();
    State state = scheduler.start();
    for (Step step : steps) {
      assertThat(state.broken()).isEmpty();
      assertThat(scheduler.step(state, step.side())).isEqualTo(step);
      state = step.after();
    }
    assertThat(steps.get(steps.size() - 1).failures())
        .extracting(Failure::words)
        .containsExactly(failure);
  }

  @Test
  void aLostUpdateCanEndInALeakAUseAfterFreeOrADoubleDestroy() {
    assertThat(statesOf(lab("lab-non-atomic-count").wrong()))
        .flatExtracting(State::broken)
        .containsOnly(Kind.LOST_UPDATE, Kind.LEAK, Kind.USE_AFTER_FREE, Kind.DOUBLE_DESTROY);
  }

  @Test
  void aRenderThreadThatNeverSwapsIsADeadlock() {
    Program stuck = lab("lab-shared-frame").right();
    Program.Code render = new Program.Code(List.of(Instruction.AWAIT_SUBMITTED), List.of());
    Search search = search(new Program(stuck.meant(), 2, stuck.application(), render));
    assertThat(search.failing()).isEqualTo(search.orders()).isEqualTo(3);
    assertThat(search.shortest().get(6).after().broken()).containsExactly(Kind.DEADLOCK);
  }

  @Test
  void aBlockedThreadSaysWhatItWaitsForAndCannotStep() {
    Scheduler scheduler = new Scheduler(lab("lab-shared-frame").right());
    State start = scheduler.start();
    assertThat(scheduler.waitsFor(start, Side.RENDER)).hasValue("the application thread to submit");
    assertThatIllegalStateException().isThrownBy(() -> scheduler.step(start, Side.RENDER));
  }

  @ParameterizedTest
  @MethodSource("labs")
  void theManualHasTheSameFigures(String name) throws IOException {
    Search wrong = search(lab(name).wrong());
    assertThat(Files.readAllLines(Path.of("../docs/hand-off.md")))
        .contains(
            "| `%s` | %s | %s of %s | 0 of %s |"
                .formatted(
                    name,
                    wrong.shortest().size(),
                    Figures.count(wrong.failing()),
                    Figures.count(wrong.orders()),
                    Figures.count(search(lab(name).right()).orders())));
  }
}
