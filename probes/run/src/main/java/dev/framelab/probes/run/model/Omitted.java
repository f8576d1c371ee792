package dev.framelab.probes.run.model;

/**
 * How much of a run is only counted, and not kept.
 *
 * @param assets that were destroyed long ago
 * @param calls retains and releases by the game that came too fast to be recorded
 * @param lines the oldest of the log
 */
public record Omitted(long assets, long calls, long lines) {}
