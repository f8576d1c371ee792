package dev.framelab.probes.common.files;

/** The machine lacks something. The message says what to install and is shown as is. */
public final class MissingToolException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public MissingToolException(String message) {
    super(message);
  }
}
