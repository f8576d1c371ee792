package dev.framelab.probes.common.steering;

import java.util.List;

/** Where a program ran. */
public record Machine(
    String os,
    int processors,
    String jvm,
    List<String> jvmArguments,
    List<String> collectors,
    String api,
    String renderer,
    String surface) {}
