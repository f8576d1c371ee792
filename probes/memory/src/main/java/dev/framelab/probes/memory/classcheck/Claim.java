package dev.framelab.probes.memory.classcheck;

import dev.framelab.probes.common.sizes.Target;
import java.util.Optional;

/**
 * A size that a student reported.
 *
 * @param line where it is in the claims file
 * @param type a role such as "mesh" or "frames", or the end of a type's name
 * @param bytes the size claimed; empty if the student left the cell blank
 */
public record Claim(long line, String project, String type, Target target, Optional<Long> bytes) {}
