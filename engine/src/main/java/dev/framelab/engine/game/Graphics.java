package dev.framelab.engine.game;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Font;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.scene.Camera;
import dev.framelab.engine.scene.GameObject;
import org.joml.Matrix4fc;

/**
 * The frame that the game is filling. Use it only on the application thread, during {@link
 * Game#submit}. Every frame starts black and empty, with no camera: x and y from −1 to 1 fill the
 * picture. Nothing here allocates.
 *
 * <p>Pairs are drawn in the order submitted, and the frame holds a reference to both assets until
 * it has been drawn. A pair is dropped, counted and logged if the frame is full, an asset has been
 * destroyed, or a count would overflow.
 */
public interface Graphics {
  /**
   * Sets this frame's background.
   *
   * @param red from 0 to 1
   * @param green from 0 to 1
   * @param blue from 0 to 1
   */
  void submitClearColour(float red, float green, float blue);

  /**
   * Views this frame through a camera, at its predicted place.
   *
   * @param camera the camera
   */
  void submitCamera(Camera camera);

  /** Instead of a camera: fits the square from −1 to 1 into the picture without stretching it. */
  void submitSquareView();

  /**
   * Draws a mesh where its vertices say.
   *
   * @param mesh the shape
   * @param effect the look
   */
  void submit(Mesh mesh, Effect effect);

  /**
   * Draws a transformed mesh. Needs {@link Settings#withTransforms}.
   *
   * @param mesh the shape
   * @param effect the look
   * @param localToWorld the transform, which is copied
   */
  void submit(Mesh mesh, Effect effect, Matrix4fc localToWorld);

  /**
   * Draws a transformed mesh in a colour of its own. Needs {@link Settings#withTints}.
   *
   * @param mesh the shape
   * @param effect the look
   * @param localToWorld the transform, which is copied
   * @param tint what the vertices' colours are multiplied by, as {@code 0xAARRGGBB}
   */
  default void submit(Mesh mesh, Effect effect, Matrix4fc localToWorld, int tint) {
    submit(mesh, effect, localToWorld);
  }

  /**
   * Draws each part of a model as a pair, and so takes {@link Model#slots} slots. The frame holds
   * the parts' meshes and materials, and not the model. Needs {@link Settings#withTransforms}.
   *
   * @param model the model
   * @param localToWorld the transform of the whole model, which is copied
   */
  default void submit(Model model, Matrix4fc localToWorld) {
    submit(model, localToWorld, 0xFFFFFFFF);
  }

  /**
   * Draws a model in a colour of its own. Needs {@link Settings#withTints}.
   *
   * @param model the model
   * @param localToWorld the transform of the whole model, which is copied
   * @param tint what every part's colours are multiplied by, as {@code 0xAARRGGBB}
   */
  default void submit(Model model, Matrix4fc localToWorld, int tint) {
    throw new UnsupportedOperationException("Only the engine's own Graphics draws models.");
  }

  /**
   * Draws an object at its predicted place. Needs {@link Settings#withTransforms}, or {@link
   * Settings#withTints} if it has a tint.
   *
   * @param object the object
   */
  void submit(GameObject object);

  /**
   * Draws the visible pairs of a batch.
   *
   * @param batch the pairs, in order
   */
  void submit(Pair[] batch);

  /**
   * Draws a line of text over what has been submitted so far, whatever the camera. Each character
   * but a space takes one of the frame's slots. Needs {@link Settings#withTints}.
   *
   * @param font the font
   * @param text read at once, so a {@link StringBuilder} can be reused. A character that is not
   *     printable ASCII shows as a box
   * @param x from −1 at the picture's left edge to 1 at its right
   * @param y the line's middle, from −1 at the picture's bottom edge to 1 at its top
   * @param height the line's height, where the picture's is 2. Each character is half as wide as
   *     that, in any shape of picture
   * @param colour the colour, as {@code 0xAARRGGBB}
   * @param alignment which part of the line is at {@code x}
   */
  default void submitText(
      Font font,
      CharSequence text,
      float x,
      float y,
      float height,
      int colour,
      Alignment alignment) {
    throw new UnsupportedOperationException("This Graphics cannot draw text.");
  }

  /** {@return the picture's width over its height} */
  default float aspectRatio() {
    return 1;
  }

  /** {@return real seconds since the first frame} */
  float systemSeconds();

  /** {@return simulated seconds: all the steps, and the remainder that has not been stepped yet} */
  float simulationSeconds();
}
