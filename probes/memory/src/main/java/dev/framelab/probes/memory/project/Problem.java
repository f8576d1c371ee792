package dev.framelab.probes.memory.project;

/**
 * A type that could not be chosen, as a sentence for the user.
 *
 * @param fails whether it makes the result incomplete, rather than only worth knowing
 */
public record Problem(String message, boolean fails) {}
