package dev.framelab.workbench.handoff;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a program in whatever order it is told to. The same order always gives the same result. */
public record Scheduler(Program program) {
  public State start() {
    return State.start(program);
  }

  public boolean hasEnded(State state, Side side) {
    return program.hasEnded(side, state.locals(side).position());
  }

  /** The index in the thread's listing of the line that it runs next, unless it has ended. */
  public OptionalInt nextLine(State state, Side side) {
    return hasEnded(state, side)
        ? OptionalInt.empty()
        : OptionalInt.of(program.line(side, state.locals(side).position()));
  }

  /** The index of the picture that the thread is working on. */
  public int turn(State state, Side side) {
    return program.turn(side, state.locals(side).position());
  }

  /** What a blocked thread waits for. The two waits are those of the engine's FrameExchange. */
  public Optional<String> waitsFor(State state, Side side) {
    if (hasEnded(state, side)) {
      return Optional.empty();
    }
    Instruction next = program.instruction(side, state.locals(side).position());
    if (next == Instruction.AWAIT_EMPTY && state.submitted()) {
      return Optional.of("the render thread to swap");
    }
    if (next == Instruction.AWAIT_SUBMITTED && !state.submitted()) {
      return Optional.of("the application thread to submit");
    }
    return Optional.empty();
  }

  /** The threads that may go next. An order is complete when there are none. */
  public List<Side> runnable(State state) {
    return Stream.of(Side.values())
        .filter(side -> !hasEnded(state, side) && waitsFor(state, side).isEmpty())
        .toList();
  }

  /** Runs the thread's next line, and judges the result. */
  public Step step(State state, Side side) {
    if (!runnable(state).contains(side)) {
      throw new IllegalStateException(side.subject() + " is blocked or has ended.");
    }
    Step ran = Machine.run(program, state, side);
    Set<Failure.Kind> broken = EnumSet.noneOf(Failure.Kind.class);
    broken.addAll(state.broken());
    List<Failure> fresh =
        Stream.concat(ran.failures().stream(), Judge.failures(this, ran.after()).stream())
            .filter(failure -> broken.add(failure.kind()))
            .toList();
    return new Step(
        side, ran.line(), ran.instruction(), ran.sentence(), fresh, ran.after().withBroken(broken));
  }
}
