package dev.framelab.engine.assets;

/**
 * Something on the GPU that lives as long as anyone holds a reference to it. The game holds the one
 * that it got from the load, and a frame holds one for each time the asset was submitted.
 *
 * <p>Any thread may call these methods. A call that breaks the rules below is ignored and logged as
 * a named error, which the workbench shows as a finding.
 */
public interface Asset {
  /** {@return the name given at the load} */
  String name();

  /** {@return the references held by the game and both frames, from 0 (destroyed) to 65,535} */
  int references();

  /**
   * Takes one more reference. On a destroyed asset that is {@code use-after-free}, and beyond
   * 65,535 it is {@code count-overflow}.
   */
  void retain();

  /**
   * Gives up one reference. The release that reaches 0 destroys the asset. Releasing more than the
   * game holds is {@code over-release}.
   */
  void release();
}
