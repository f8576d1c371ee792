package dev.framelab.engine.assets;

import org.joml.Vector3fc;

/**
 * The meshes and materials of an OBJ, glTF or FBX file, each in its place. A model holds a
 * reference to each of them, so the game releases only the model. Only {@code Assets.loadModel}
 * makes one; do not implement it.
 */
public interface Model extends Asset {
  /**
   * {@return the triangles that one submit draws} A mesh that stands in two places counts twice.
   */
  int triangles();

  /** {@return how many of a frame's slots one submit takes} */
  int slots();

  /** {@return the least x, y and z of all its vertices, in the file's units} */
  Vector3fc min();

  /** {@return the greatest x, y and z of all its vertices, in the file's units} */
  Vector3fc max();
}
