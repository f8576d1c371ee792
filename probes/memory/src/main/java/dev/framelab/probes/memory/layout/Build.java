package dev.framelab.probes.memory.layout;

import dev.framelab.probes.common.sizes.Target;

/** Everything besides its members that decides the layout of a C++ type. */
public record Build(Target target, Config config) {}
