package dev.framelab.engine.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A game object's scale and tint. It is made only when the game first sets one of them. */
final class Style {
  static final Vector3fc UNSCALED = new Vector3f(1);
  static final int UNTINTED = 0xFFFFFFFF;

  final Vector3f scale = new Vector3f(UNSCALED);
  int tint = UNTINTED;
}
