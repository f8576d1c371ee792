package dev.framelab.probes.host;

import java.util.List;

/**
 * A game, and what its JVM needs.
 *
 * @param name what the user calls it
 * @param game a class's name, or the path of a source file, class file or jar
 */
public record GameSpec(
    String name, String game, List<String> classPath, List<String> jvmArguments) {}
