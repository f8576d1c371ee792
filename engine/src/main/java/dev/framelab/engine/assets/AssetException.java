package dev.framelab.engine.assets;

/** A load failed. The message says why, and whatever the load had built has been freed. */
public final class AssetException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Makes an exception.
   *
   * @param message the asset and the cause
   */
  public AssetException(String message) {
    super(message);
  }
}
