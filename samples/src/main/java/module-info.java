/** The sample games, written against the engine's exported API alone. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The workbench is compiled later.
module dev.framelab.samples {
  requires transitive dev.framelab.engine;
  requires java.management;

  exports dev.framelab.samples to
      dev.framelab.workbench;
}
