package dev.framelab.probes.common.files;

/** Something that the user gave cannot be used. The message names the cause and is shown as is. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
