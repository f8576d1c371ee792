package dev.framelab.workbench.handoff;

import dev.framelab.workbench.handoff.Image.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * One version of a lab.
 *
 * @param meant the pictures that the game means to show, each of one mesh. Both loops turn once for
 *     each
 * @param structures how many frame structures there are: 1 or 2
 */
public record Program(List<Image> meant, int structures, Code application, Code render) {
  /** One thread's code: a loop, and the lines after it. */
  public record Code(List<Instruction> loop, List<Instruction> after) {
    Code with(Instruction line, Instruction instead) {
      return new Code(
          loop.stream().map(it -> it == line ? instead : it).toList(),
          after.stream().map(it -> it == line ? instead : it).toList());
    }
  }

  /** The same, with one instruction replaced wherever it stands. */
  Program with(Instruction line, Instruction instead) {
    return new Program(
        meant, structures, application.with(line, instead), render.with(line, instead));
  }

  Program withOneStructure() {
    return new Program(meant, 1, application, render);
  }

  List<Shape> meshes() {
    return meant.stream().flatMap(image -> image.meshes().stream()).distinct().toList();
  }

  /** The line that runs before either thread starts. */
  public String setUp() {
    return "filling = A; drawing = " + State.name(structures - 1) + ";";
  }

  /** A thread's code as it is shown. The loop's first and last lines are no steps. */
  public List<String> listing(Side side) {
    List<String> lines = new ArrayList<>();
    lines.add(side == Side.APPLICATION ? "for each (sky, mesh) {" : "for each picture {");
    code(side).loop().forEach(line -> lines.add("  " + line.text()));
    lines.add("}");
    code(side).after().forEach(line -> lines.add(line.text()));
    return lines;
  }

  // A thread's position counts along its code as if the loop were written out in full.

  boolean hasEnded(Side side, int position) {
    return position == looped(side) + code(side).after().size();
  }

  Instruction instruction(Side side, int position) {
    List<Instruction> loop = code(side).loop();
    return position < looped(side)
        ? loop.get(position % loop.size())
        : code(side).after().get(position - looped(side));
  }

  /** The index in {@link #listing}. */
  int line(Side side, int position) {
    int length = code(side).loop().size();
    return position < looped(side) ? 1 + position % length : 2 + length + position - looped(side);
  }

  /** The index of the picture that the thread is working on, which is the last after the loop. */
  int turn(Side side, int position) {
    return Math.min(position / code(side).loop().size(), meant.size() - 1);
  }

  private int looped(Side side) {
    return code(side).loop().size() * meant.size();
  }

  private Code code(Side side) {
    return side == Side.APPLICATION ? application : render;
  }
}
