package dev.framelab.probes.store;

import dev.framelab.probes.analysis.Analysis;

/**
 * A capture that was read from a file.
 *
 * @param note what the user must know about the file, such as that it is cut off; empty if nothing
 */
public record SavedCapture(Analysis analysis, String note) {}
