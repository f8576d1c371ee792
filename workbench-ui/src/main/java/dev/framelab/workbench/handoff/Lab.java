package dev.framelab.workbench.handoff;

import static dev.framelab.workbench.handoff.Instruction.ADD;
import static dev.framelab.workbench.handoff.Instruction.ADD_RETAINED;
import static dev.framelab.workbench.handoff.Instruction.AWAIT_EMPTY;
import static dev.framelab.workbench.handoff.Instruction.AWAIT_SUBMITTED;
import static dev.framelab.workbench.handoff.Instruction.CLEAR;
import static dev.framelab.workbench.handoff.Instruction.COMPARE_AND_SET_FEWER;
import static dev.framelab.workbench.handoff.Instruction.COMPARE_AND_SET_MORE;
import static dev.framelab.workbench.handoff.Instruction.DESTROY_IF_LAST;
import static dev.framelab.workbench.handoff.Instruction.DRAW;
import static dev.framelab.workbench.handoff.Instruction.EMPTY;
import static dev.framelab.workbench.handoff.Instruction.PRESENT;
import static dev.framelab.workbench.handoff.Instruction.READ_COUNT;
import static dev.framelab.workbench.handoff.Instruction.RELEASE_FILLING;
import static dev.framelab.workbench.handoff.Instruction.RELEASE_FRAME;
import static dev.framelab.workbench.handoff.Instruction.RELEASE_OWN;
import static dev.framelab.workbench.handoff.Instruction.SET_SKY;
import static dev.framelab.workbench.handoff.Instruction.SUBMIT;
import static dev.framelab.workbench.handoff.Instruction.SWAP;
import static dev.framelab.workbench.handoff.Instruction.WRITE_FEWER;
import static dev.framelab.workbench.handoff.Instruction.WRITE_MORE;

import dev.framelab.workbench.handoff.Image.Shape;
import dev.framelab.workbench.handoff.Image.Sky;
import dev.framelab.workbench.handoff.Program.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One way to get the hand-off wrong. The right version is the engine's protocol, and the wrong one
 * is made from it by changing the fewest lines. Nothing here says what then goes wrong.
 *
 * @param question what the user is asked before stepping
 * @param lesson why the right version is right
 */
public record Lab(
    String name, String title, String question, String lesson, Program wrong, Program right) {
  /** What the models do not show. */
  public static final String LEFT_OUT =
      "This is a model of 2 pictures with one mesh each, and no effects, GPU or shutdown. Each line"
          + " is one indivisible step, which the other thread sees at once and in order (sequential"
          + " consistency). A real compiler and processor can reorder more.";

  /** As ApplicationLoop, RenderLoop and FrameExchange have it. */
  private static final Program HAND_OFF =
      new Program(
          List.of(Image.of(Sky.DAY, Shape.SUN), Image.of(Sky.NIGHT, Shape.MOON)),
          2,
          new Code(List.of(AWAIT_EMPTY, SET_SKY, ADD_RETAINED, SUBMIT, RELEASE_OWN), List.of()),
          new Code(List.of(AWAIT_SUBMITTED, SWAP, CLEAR, DRAW, PRESENT, RELEASE_FRAME), List.of()));

  /** The same with one mesh in both pictures, and ReferenceCounted's loops written out. */
  private static final Program COUNTING =
      new Program(
          List.of(Image.of(Sky.DAY, Shape.BOAT), Image.of(Sky.NIGHT, Shape.BOAT)),
          2,
          new Code(
              List.of(AWAIT_EMPTY, SET_SKY, READ_COUNT, COMPARE_AND_SET_MORE, ADD, SUBMIT),
              List.of(READ_COUNT, COMPARE_AND_SET_FEWER, DESTROY_IF_LAST)),
          new Code(
              List.of(
                  AWAIT_SUBMITTED,
                  SWAP,
                  CLEAR,
                  DRAW,
                  PRESENT,
                  READ_COUNT,
                  COMPARE_AND_SET_FEWER,
                  DESTROY_IF_LAST,
                  EMPTY),
              List.of()));

  public static final List<Lab> ALL =
      List.of(
          new Lab(
              "lab-shared-frame",
              "One frame for both threads",
              "The threads wait for each other at the swap. Why do they still need two frame"
                  + " structures?",
              "With two structures, the game writes the next picture into one that the render"
                  + " thread is not reading.",
              HAND_OFF.withOneStructure(),
              HAND_OFF),
          new Lab(
              "lab-no-reference",
              "A submit with no reference",
              "The game releases each mesh only after it has submitted it. Why must the frame take"
                  + " a reference too?",
              "A frame is drawn after submit has returned, so it keeps its meshes alive with"
                  + " references of its own.",
              HAND_OFF.with(ADD_RETAINED, ADD).with(RELEASE_FRAME, EMPTY),
              HAND_OFF),
          new Lab(
              "lab-non-atomic-count",
              "A count that is not atomic",
              "Every retain has its release. How can count++ and count--, each a read and then a"
                  + " write, still go wrong?",
              "A compare-and-set writes only if the count is still what was read. Otherwise the"
                  + " thread reads it again.",
              COUNTING
                  .with(COMPARE_AND_SET_MORE, WRITE_MORE)
                  .with(COMPARE_AND_SET_FEWER, WRITE_FEWER),
              COUNTING),
          new Lab(
              "lab-wrong-frame",
              "The wrong frame released",
              "After presenting, the render thread releases a frame. Does it matter which of the"
                  + " two?",
              "After the swap the other frame is the game's, so the render thread releases only"
                  + " the one that it has drawn.",
              HAND_OFF.with(RELEASE_FRAME, RELEASE_FILLING),
              HAND_OFF));

  /** A line that the two versions do not share, and where it stands. */
  public record Difference(String where, String wrong, String right) {}

  public static Optional<Lab> named(String name) {
    return ALL.stream().filter(lab -> lab.name.equalsIgnoreCase(name)).findFirst();
  }

  public boolean differsInSetUp() {
    return !wrong.setUp().equals(right.setUp());
  }

  /** Takes an index in the thread's {@link Program#listing}. */
  public boolean differs(Side side, int line) {
    return !wrong.listing(side).get(line).equals(right.listing(side).get(line));
  }

  public List<Difference> differences() {
    List<Difference> differences = new ArrayList<>();
    if (differsInSetUp()) {
      differences.add(new Difference("At the start", wrong.setUp(), right.setUp()));
    }
    for (Side side : Side.values()) {
      for (int line = 0; line < wrong.listing(side).size(); line++) {
        if (differs(side, line)) {
          differences.add(
              new Difference(
                  side.title(),
                  wrong.listing(side).get(line).strip(),
                  right.listing(side).get(line).strip()));
        }
      }
    }
    return differences;
  }
}
