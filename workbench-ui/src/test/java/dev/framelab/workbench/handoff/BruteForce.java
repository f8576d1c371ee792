package dev.framelab.workbench.handoff;

import java.util.ArrayList;
import java.util.List;

/**
 * A second opinion on {@link Search}, with none of the model's code. It interprets the text that
 * the user is shown, and runs every order to its end, one at a time and merging none.
 */
final class BruteForce {
  // The memory is one array of ints. Each of these is the first of two: for each thread, frame or
  // mesh. A sky is 0 for black or the picture's number, and a frame's meshes are a set of bits.
  private static final int NEXT = 0;
  private static final int FRAME = 2;
  private static final int N = 4;
  private static final int SKY = 6;
  private static final int SLOTS = 8;
  private static final int COUNT = 10;
  private static final int REFERENCES = 12;
  private static final int DEAD = 14;

  private static final int FILLING = 16;
  private static final int DRAWING = 17;
  private static final int SUBMITTED = 18;
  private static final int CLEARED = 19;
  private static final int DRAWN = 20;
  private static final int FAILED = 21;

  private record Line(String text, int picture) {}

  long orders;
  long failing;
  int shortest = Integer.MAX_VALUE;

  private final List<List<Line>> threads;
  private final int meshes;

  BruteForce(Program program) {
    threads =
        List.of(unroll(program.listing(Side.APPLICATION)), unroll(program.listing(Side.RENDER)));
    meshes = program.meshes().size();
    int[] memory = new int[FAILED + 1];
    memory[DRAWING] = program.setUp().equals("filling = A; drawing = B;") ? 1 : 0;
    for (int mesh = 0; mesh < meshes; mesh++) {
      memory[COUNT + mesh] = 1;
      memory[REFERENCES + mesh] = 1;
    }
    explore(memory, 0);
  }

  private static List<Line> unroll(List<String> listing) {
    int end = listing.indexOf("}");
    List<Line> lines = new ArrayList<>();
    listing.subList(1, end).forEach(text -> lines.add(new Line(text.strip(), 0)));
    listing.subList(1, end).forEach(text -> lines.add(new Line(text.strip(), 1)));
    listing.subList(end + 1, listing.size()).forEach(text -> lines.add(new Line(text, 1)));
    return lines;
  }

  private void explore(int[] m, int depth) {
    boolean moved = false;
    boolean ended = true;
    for (int thread = 0; thread < 2; thread++) {
      if (m[NEXT + thread] < threads.get(thread).size()) {
        ended = false;
        int[] copy = m.clone();
        if (run(copy, thread)) {
          moved = true;
          explore(copy, depth + 1);
        }
      }
    }
    boolean leaked = m[DEAD] + m[DEAD + 1] < meshes;
    boolean failed = m[FAILED] == 1 || (!moved && (leaked || !ended));
    shortest = failed ? Math.min(shortest, depth) : shortest;
    orders += moved ? 0 : 1;
    failing += !moved && failed ? 1 : 0;
  }

  /** Returns false if the thread is blocked. */
  private boolean run(int[] m, int thread) {
    Line line = threads.get(thread).get(m[NEXT + thread]++);
    int mesh = line.picture() % meshes;
    int frame = m[FRAME + thread];
    int n = m[N + thread];
    switch (line.text()) {
      case "frame = awaitEmptyFrame();" -> {
        m[FRAME + thread] = m[FILLING];
        return m[SUBMITTED] == 0;
      }
      case "awaitSubmittedFrame();" -> {
        return m[SUBMITTED] == 1;
      }
      case "frame.sky = sky;" -> m[SKY + frame] = line.picture() + 1;
      case "frame.add(mesh);" -> m[SLOTS + frame] |= 1 << mesh;
      case "frame.add(retain(mesh));" -> {
        m[SLOTS + frame] |= 1 << mesh;
        write(m, mesh, m[COUNT + mesh], 1);
      }
      case "submit();" -> m[SUBMITTED] = 1;
      case "release(mesh);" -> release(m, 1 << mesh);
      case "frame = swap();" -> {
        m[FRAME + thread] = m[FILLING];
        m[FILLING] = m[DRAWING];
        m[DRAWING] = m[FRAME + thread];
        m[SUBMITTED] = 0;
      }
      case "clear(frame.sky);" -> m[CLEARED] = m[SKY + frame];
      case "draw(frame.meshes);" -> {
        m[DRAWN] = m[SLOTS + frame];
        failIf(m, (m[DRAWN] & (m[DEAD] | (m[DEAD + 1] << 1))) != 0);
      }
      case "present();" -> failIf(m, m[CLEARED] != line.picture() + 1 || m[DRAWN] != 1 << mesh);
      case "empty(frame);" -> empty(m, frame);
      case "releaseAndEmpty(frame);" -> release(m, empty(m, frame));
      case "releaseAndEmpty(filling);" -> release(m, empty(m, m[FILLING]));
      case "n = mesh.count;" -> {
        m[N + thread] = m[COUNT + mesh];
        failIf(m, m[DEAD + mesh] == 1);
      }
      case "mesh.count = n + 1;" -> write(m, mesh, n, 1);
      case "mesh.count = n - 1;" -> write(m, mesh, n, -1);
      case "if (!mesh.compareAndSet(n, n + 1)) retry;",
          "if (!mesh.compareAndSet(n, n - 1)) retry;" -> {
        if (m[COUNT + mesh] == n) {
          write(m, mesh, n, line.text().contains("+") ? 1 : -1);
        } else {
          m[NEXT + thread] -= 2;
        }
      }
      case "if (n == 1) destroy(mesh);" -> {
        failIf(m, n == 1 && m[DEAD + mesh] == 1);
        m[DEAD + mesh] |= n == 1 ? 1 : 0;
      }
      default -> throw new AssertionError(line);
    }
    return true;
  }

  private static int empty(int[] m, int frame) {
    int slots = m[SLOTS + frame];
    m[SLOTS + frame] = 0;
    m[SKY + frame] = 0;
    return slots;
  }

  private static void release(int[] m, int slots) {
    for (int mesh = 0; mesh < 2; mesh++) {
      if ((slots & (1 << mesh)) != 0) {
        write(m, mesh, m[COUNT + mesh], -1);
        m[DEAD + mesh] |= m[COUNT + mesh] == 0 ? 1 : 0;
      }
    }
  }

  private static void write(int[] m, int mesh, int read, int change) {
    m[COUNT + mesh] = read + change;
    m[REFERENCES + mesh] += change;
    failIf(m, m[DEAD + mesh] == 1 || m[COUNT + mesh] != m[REFERENCES + mesh]);
  }

  private static void failIf(int[] m, boolean wrong) {
    m[FAILED] |= wrong ? 1 : 0;
  }
}
