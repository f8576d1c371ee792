package dev.framelab.workbench.handoff;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.workbench.handoff.Image.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The whole model between two steps. Equal states have equal futures, which is what lets a search
 * follow each of them only once.
 *
 * @param filling the index of the frame that is the application thread's to fill, and {@code
 *     drawing} is likewise the render thread's
 * @param canvas the picture that is being drawn, which nobody sees until it is presented
 * @param broken the invariants that have been broken on the way here
 */
public record State(
    List<Locals> threads,
    List<Image> frames,
    int filling,
    int drawing,
    boolean submitted,
    List<Mesh> meshes,
    Image canvas,
    List<Image> presented,
    Set<Failure.Kind> broken) {
  static final String GAME = "the game";

  /** The value of a variable that has not been set yet. */
  public static final int UNSET = Integer.MIN_VALUE;

  /** Where a thread stands in its code, and its own variables {@code frame} and {@code n}. */
  public record Locals(int position, int frame, int n) {}

  /**
   * A mesh.
   *
   * @param holders who has taken a reference and not given it up. The code cannot see this list,
   *     which is kept to judge the count by
   */
  public record Mesh(Shape shape, int count, List<String> holders, boolean destroyed) {
    /** Such as "the game and frame A". */
    public String heldBy() {
      return holders.isEmpty() ? "nobody" : Figures.list(holders);
    }

    public boolean isMiscounted() {
      return count != holders.size();
    }
  }

  /** The game has loaded its meshes, and the frames are empty. */
  static State start(Program program) {
    return new State(
        Collections.nCopies(Side.values().length, new Locals(0, UNSET, UNSET)),
        Collections.nCopies(program.structures(), Image.BLANK),
        0,
        program.structures() - 1,
        false,
        program.meshes().stream().map(shape -> new Mesh(shape, 1, List.of(GAME), false)).toList(),
        Image.BLANK,
        List.of(),
        Set.of());
  }

  /** A frame structure's letter. */
  public static String name(int frame) {
    return String.valueOf((char) ('A' + frame));
  }

  /**
   * A frame's meshes in words. Storing a mesh and counting it are two steps, so it says when a
   * frame has done only one of them.
   */
  public String meshesOf(int frame) {
    List<String> words = new ArrayList<>();
    for (Mesh mesh : meshes) {
      boolean counted = mesh.holders().contains("frame " + name(frame));
      if (frames.get(frame).meshes().contains(mesh.shape())) {
        words.add(
            mesh.shape() + (mesh.destroyed() ? " (destroyed)" : counted ? "" : " (no reference)"));
      } else if (counted) {
        words.add("only a reference to the " + mesh.shape());
      }
    }
    return words.isEmpty() ? "no mesh" : Figures.list(words);
  }

  public Locals locals(Side side) {
    return threads.get(index(side));
  }

  /** The picture with that index as it was presented, or as far as it has been drawn. */
  public Optional<Image> picture(int index) {
    if (index < presented.size()) {
      return Optional.of(presented.get(index));
    }
    return Optional.of(canvas).filter(it -> index == presented.size() && !it.equals(Image.BLANK));
  }

  /** A caption for {@link #picture}. */
  public String progress(int index) {
    if (index < presented.size()) {
      return "As presented";
    }
    return picture(index).isPresent() ? "As drawn so far" : "Not drawn yet";
  }

  static int index(Side side) {
    return side == Side.APPLICATION ? 0 : 1;
  }

  State withBroken(Set<Failure.Kind> kinds) {
    return new State(
        threads, frames, filling, drawing, submitted, meshes, canvas, presented, Set.copyOf(kinds));
  }
}
