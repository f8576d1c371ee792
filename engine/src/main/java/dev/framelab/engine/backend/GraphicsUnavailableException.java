package dev.framelab.engine.backend;

/** The machine cannot give the engine a graphics context. The message says what to install. */
public final class GraphicsUnavailableException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  public GraphicsUnavailableException(String message) {
    super(message);
  }
}
