package dev.framelab.probes.classcheck;

import dev.framelab.probes.layout.Target;
import java.util.Optional;

/**
 * A size that a student reported.
 *
 * @param line where it is in the claims file
 * @param type a role such as "mesh" or "frames", or the end of a type's name
 * @param bytes empty if the cell was
 */
public record Claim(long line, String project, String type, Target target, Optional<Long> bytes) {}
