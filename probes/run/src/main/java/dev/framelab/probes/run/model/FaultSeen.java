package dev.framelab.probes.run.model;

import org.jspecify.annotations.Nullable;

/**
 * A misuse that the program caught. A source gives it again, with the same index, as its count
 * rises.
 *
 * @param fault the id of its finding
 * @param assetId -1 if it concerns no one asset
 */
public record FaultSeen(
    int index,
    String fault,
    @Nullable String asset,
    int assetId,
    String message,
    String site,
    long frame,
    long count) {}
