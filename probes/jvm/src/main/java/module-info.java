/** Measures a JVM from inside: its clocks, its stacks and its heap. It knows no engine. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled later.
module dev.framelab.probes.jvm {
  requires transitive dev.framelab.probes.common;
  requires transitive jdk.jfr;
  requires jdk.management;

  exports dev.framelab.probes.jvm to
      dev.framelab.probes.recorder,
      dev.framelab.probes.sources;
}
