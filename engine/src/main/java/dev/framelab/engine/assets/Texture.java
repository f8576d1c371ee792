package dev.framelab.engine.assets;

/**
 * An image on the GPU, with its mipmaps. It is drawn through a {@link Material}. Only {@code
 * Assets.loadTexture} makes one; do not implement it.
 */
public interface Texture extends Asset {
  /** {@return the image's width in pixels} */
  int width();

  /** {@return the image's height in pixels} */
  int height();
}
