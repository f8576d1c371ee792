package dev.framelab.engine.loop;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import org.jspecify.annotations.Nullable;

/** The errors of a submit call. */
final class Misuse {
  private Misuse() {}

  static RuntimeException noTransforms() {
    return new IllegalStateException(
        "This game's frames have no room for transforms. Add withTransforms() to its settings.");
  }

  static RuntimeException notFinite(@Nullable Mesh mesh) {
    return new IllegalArgumentException(
        "The position or transform of %s is NaN or infinite."
            .formatted(mesh == null ? "the camera" : mesh));
  }

  static RuntimeException notLoaded(Mesh mesh, Effect effect) {
    return new IllegalArgumentException(
        "A pair needs a mesh and an effect from Assets, but got %s and %s."
            .formatted(mesh, effect));
  }

  static RuntimeException outsideSubmit() {
    return new IllegalStateException(
        "Graphics can be used only during Game.submit, on the application thread.");
  }
}
