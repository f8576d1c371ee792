package dev.framelab.engine.loop;

import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param failure the first thing that either thread threw, or null
 * @param cleanedUp whether the game's clean-up ran to its end, so that what is left is a leak
 */
public record Outcome(
    @Nullable Throwable failure, boolean cleanedUp, int assetsLeft, int gpuObjectsLeft) {}
