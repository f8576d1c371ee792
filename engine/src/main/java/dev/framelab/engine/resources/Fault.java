package dev.framelab.engine.resources;

/** The ways in which a game can misuse an asset or a frame. The engine ignores the faulty call. */
public enum Fault {
  OVER_RELEASE("over-release"),
  USE_AFTER_FREE("use-after-free"),
  COUNT_OVERFLOW("count-overflow"),
  OVER_CAPACITY("over-capacity");

  private final String id;

  Fault(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }
}
