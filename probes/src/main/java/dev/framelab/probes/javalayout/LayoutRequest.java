package dev.framelab.probes.javalayout;

import dev.framelab.engine.backend.GraphicsApi;
import java.util.List;

/**
 * What a JVM is to measure besides the engine's classes.
 *
 * @param game as in a game's spec
 * @param wholePackage whether the other classes in the game's package belong to it
 * @param capacity of the frame that is measured; 0 for none, while the game has not started
 * @param others further classes, by their full names
 * @param api the back end whose mesh and effect are measured
 */
public record LayoutRequest(
    String game,
    boolean wholePackage,
    int capacity,
    boolean transforms,
    List<String> others,
    GraphicsApi api) {}
