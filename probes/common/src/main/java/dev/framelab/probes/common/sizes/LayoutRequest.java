package dev.framelab.probes.common.sizes;

import java.util.List;

/**
 * What a JVM is to measure besides the engine's classes.
 *
 * @param game as in a game's spec
 * @param wholePackage whether the other classes in the game's package belong to it
 * @param capacity of the frame that is measured; 0 for none, while the game has not started
 * @param others further classes, by their full names
 * @param direct3d whether to measure that back end's mesh and effect, and not OpenGL's
 */
public record LayoutRequest(
    String game,
    boolean wholePackage,
    int capacity,
    boolean transforms,
    boolean tints,
    List<String> others,
    boolean direct3d) {}
