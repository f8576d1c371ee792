package dev.framelab.workbench.handoff;

import dev.framelab.workbench.handoff.Failure.Kind;
import dev.framelab.workbench.handoff.Image.Shape;
import dev.framelab.workbench.handoff.State.Locals;
import dev.framelab.workbench.handoff.State.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs one line of one thread on a copy of a state, and says what the line did. It does not know
 * which lab it runs, or whether that is the wrong version.
 */
final class Machine {
  private final Program program;
  private final Side side;
  private final State before;
  private final Image meant;
  private final List<Image> frames;
  private final List<Mesh> meshes;
  private final List<Image> presented;
  private final List<Failure> misuses = new ArrayList<>();
  private int position;
  private int frame;
  private int n;
  private int filling;
  private int drawing;
  private boolean submitted;
  private Image canvas;

  private Machine(Program program, State state, Side side) {
    this.program = program;
    this.side = side;
    before = state;
    position = state.locals(side).position();
    frame = state.locals(side).frame();
    n = state.locals(side).n();
    meant = program.meant().get(program.turn(side, position));
    frames = new ArrayList<>(state.frames());
    meshes = new ArrayList<>(state.meshes());
    presented = new ArrayList<>(state.presented());
    filling = state.filling();
    drawing = state.drawing();
    submitted = state.submitted();
    canvas = state.canvas();
  }

  /** The step's failures are only its uses of destroyed meshes. {@link Judge} finds the others. */
  static Step run(Program program, State state, Side side) {
    return new Machine(program, state, side).run();
  }

  private Step run() {
    Instruction instruction = program.instruction(side, position);
    int line = program.line(side, position++);
    String sentence = side.subject() + " " + execute(instruction) + ".";
    List<Locals> threads = new ArrayList<>(before.threads());
    threads.set(State.index(side), new Locals(position, frame, n));
    State after =
        new State(
            List.copyOf(threads),
            List.copyOf(frames),
            filling,
            drawing,
            submitted,
            List.copyOf(meshes),
            canvas,
            List.copyOf(presented),
            before.broken());
    return new Step(side, line, instruction, sentence, misuses, after);
  }

  private String execute(Instruction instruction) {
    Shape mesh = meant.meshes().get(0);
    return switch (instruction) {
      case AWAIT_EMPTY -> {
        frame = filling;
        yield "takes " + named(frame) + " to fill";
      }
      case SET_SKY -> {
        frames.set(frame, new Image(meant.sky(), frames.get(frame).meshes(), List.of()));
        yield "writes the " + meant.sky() + " sky into " + named(frame);
      }
      case ADD -> add(mesh);
      case ADD_RETAINED -> {
        int count = use(mesh).count() + 1;
        setCount(mesh, count, named(frame), true);
        yield add(mesh) + " with a reference, so its count is " + count;
      }
      case SUBMIT -> {
        submitted = true;
        yield "submits " + named(frame);
      }
      case RELEASE_OWN -> "gives up the game's reference to " + release(mesh, State.GAME);
      case AWAIT_SUBMITTED -> "sees that a frame has been submitted";
      case SWAP -> {
        frame = filling;
        filling = drawing;
        drawing = frame;
        submitted = false;
        yield "swaps: it will draw %s, and %s may be filled"
            .formatted(named(drawing), named(filling));
      }
      case CLEAR -> {
        canvas = new Image(frames.get(frame).sky(), List.of(), List.of());
        yield "clears the picture to the " + canvas.sky() + " sky that it finds in " + named(frame);
      }
      case DRAW -> draw();
      case PRESENT -> {
        presented.add(canvas);
        canvas = Image.BLANK;
        yield "presents picture " + presented.size();
      }
      case EMPTY -> empty(frame);
      case RELEASE_FRAME -> releaseAndEmpty(frame);
      case RELEASE_FILLING -> releaseAndEmpty(filling);
      case READ_COUNT -> {
        n = use(mesh).count();
        yield "reads the " + mesh + "'s count, which is " + n;
      }
      case WRITE_MORE -> write(mesh, true);
      case WRITE_FEWER -> write(mesh, false);
      case COMPARE_AND_SET_MORE -> compareAndSet(mesh, true);
      case COMPARE_AND_SET_FEWER -> compareAndSet(mesh, false);
      case DESTROY_IF_LAST -> {
        if (n != 1) {
          yield "had read " + n + " and not 1, so it does not destroy the " + mesh;
        }
        destroy(mesh);
        yield "had read 1, so it destroys the " + mesh;
      }
    };
  }

  private String add(Shape mesh) {
    Image was = frames.get(frame);
    List<Shape> slots = Stream.concat(was.meshes().stream(), Stream.of(mesh)).toList();
    frames.set(frame, new Image(was.sky(), slots, List.of()));
    return "puts the " + mesh + " into " + named(frame);
  }

  private String draw() {
    List<Shape> slots = frames.get(frame).meshes();
    List<Shape> garbled = slots.stream().filter(mesh -> use(mesh).destroyed()).toList();
    canvas = new Image(canvas.sky(), slots, garbled);
    return slots.isEmpty()
        ? "finds nothing to draw in " + named(frame)
        : "draws %s from %s"
            .formatted(
                String.join(" and ", slots.stream().map(mesh -> "the " + mesh).toList()),
                named(frame));
  }

  private String empty(int which) {
    frames.set(which, Image.BLANK);
    return "empties " + named(which);
  }

  private String releaseAndEmpty(int which) {
    List<String> released = new ArrayList<>();
    frames.get(which).meshes().forEach(mesh -> released.add(release(mesh, named(which))));
    return empty(which)
        + (released.isEmpty()
            ? ", which holds no mesh"
            : " and releases " + String.join(", and ", released));
  }

  private String release(Shape mesh, String holder) {
    int count = use(mesh).count() - 1;
    setCount(mesh, count, holder, false);
    if (count == 0) {
      destroy(mesh);
    }
    return "the %s, whose count falls to %s%s"
        .formatted(mesh, count, count == 0 ? ", which destroys it" : "");
  }

  /** The application thread retains for its frame, and releases for the game. */
  private String write(Shape mesh, boolean more) {
    String holder = more || side == Side.RENDER ? named(frame) : State.GAME;
    int count = more ? n + 1 : n - 1;
    use(mesh);
    setCount(mesh, count, holder, more);
    return "writes %s %s 1 = %s into the count, as %s %s"
        .formatted(n, more ? "+" : "-", count, holder, more ? "takes a reference" : "lets go");
  }

  private String compareAndSet(Shape mesh, boolean more) {
    int count = use(mesh).count();
    if (count == n) {
      return "finds the count still " + n + ", and in the same step " + write(mesh, more);
    }
    position -= 2;
    return "finds the count %s and no longer %s, so it goes back to read it again"
        .formatted(count, n);
  }

  private void setCount(Shape shape, int count, String holder, boolean takes) {
    Mesh mesh = find(shape);
    List<String> holders = new ArrayList<>(mesh.holders());
    if (takes) {
      holders.add(holder);
      holders.sort(null); // So that two states do not differ only in who came first.
    } else {
      holders.remove(holder);
    }
    replace(new Mesh(shape, count, List.copyOf(holders), mesh.destroyed()));
  }

  private void destroy(Shape shape) {
    Mesh mesh = find(shape);
    if (mesh.destroyed()) {
      misuses.add(new Failure(Kind.DOUBLE_DESTROY, "The " + shape + " is destroyed again."));
    }
    replace(new Mesh(shape, mesh.count(), mesh.holders(), true));
  }

  /** Every read or write of a mesh's memory comes through here. */
  private Mesh use(Shape shape) {
    Mesh mesh = find(shape);
    if (mesh.destroyed()) {
      String how = "%s uses the %s, which has been destroyed.".formatted(side.subject(), shape);
      misuses.add(new Failure(Kind.USE_AFTER_FREE, how));
    }
    return mesh;
  }

  private Mesh find(Shape shape) {
    return meshes.stream().filter(mesh -> mesh.shape() == shape).findFirst().orElseThrow();
  }

  private void replace(Mesh changed) {
    meshes.replaceAll(mesh -> mesh.shape() == changed.shape() ? changed : mesh);
  }

  private static String named(int frame) {
    return "frame " + State.name(frame);
  }
}
