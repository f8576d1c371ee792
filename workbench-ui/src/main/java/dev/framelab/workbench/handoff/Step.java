package dev.framelab.workbench.handoff;

import java.util.List;

/**
 * One line that one thread has run.
 *
 * @param line its index in that thread's {@link Program#listing}
 * @param failures the invariants that this step is the first to break
 */
public record Step(
    Side side,
    int line,
    Instruction instruction,
    String sentence,
    List<Failure> failures,
    State after) {}
