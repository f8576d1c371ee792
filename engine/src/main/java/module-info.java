/** A two-thread game engine. A game needs only the packages that are exported to everyone. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The probes are compiled later.
module dev.framelab.engine {
  requires transitive org.joml;
  requires transitive org.jspecify;
  requires static org.lwjgl.assimp;
  requires java.desktop;
  requires org.lwjgl;
  requires org.lwjgl.egl;
  requires org.lwjgl.glfw;
  requires org.lwjgl.opengl;
  requires org.lwjgl.stb;

  exports dev.framelab.engine;
  exports dev.framelab.engine.assets;
  exports dev.framelab.engine.game;
  exports dev.framelab.engine.input;
  exports dev.framelab.engine.profile;
  exports dev.framelab.engine.scene;
  exports dev.framelab.engine.backend to
      dev.framelab.probes.recorder,
      dev.framelab.probes.sources,
      dev.framelab.workbench;
  exports dev.framelab.engine.direct3d to
      dev.framelab.probes.recorder;
  exports dev.framelab.engine.frame to
      dev.framelab.probes.recorder;
  exports dev.framelab.engine.logging to
      dev.framelab.probes.recorder;
  exports dev.framelab.engine.loop to
      dev.framelab.probes.recorder,
      dev.framelab.workbench;
  exports dev.framelab.engine.models to
      dev.framelab.workbench;
  exports dev.framelab.engine.opengl to
      dev.framelab.probes.recorder;
  exports dev.framelab.engine.profile.hook to
      dev.framelab.probes.recorder;
  exports dev.framelab.engine.resources to
      dev.framelab.probes.recorder;
  exports dev.framelab.engine.shaders to
      dev.framelab.probes.recorder;
}
