package dev.framelab.probes.capture;

/**
 * What else happened in a frame.
 *
 * @param gpuNanos -1 if it could not be measured
 * @param keyDelayNanos from a key press that this frame is the first to show; -1 for none
 * @param collections garbage-collection pauses since the frame before
 * @param collectionMillis their length together, which the JVM states in whole milliseconds
 * @param stepped whether a pause came between its phases, so that its times are not typical
 */
public record FrameExtras(
    long gpuNanos,
    long keyDelayNanos,
    int collections,
    int collectionMillis,
    Conditions conditions,
    boolean stepped) {}
