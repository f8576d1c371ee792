package dev.framelab.probes.run.model;

/**
 * How often one line of the game retained and released.
 *
 * @param site empty for all the calls whose line is not known
 */
public record CallLine(String site, long retains, long releases) {}
