package dev.framelab.probes.layout;

/** Everything besides its members that decides the layout of a C++ type. */
public record Build(Target target, Config config) {}
