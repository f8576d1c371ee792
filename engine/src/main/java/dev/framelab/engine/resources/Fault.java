package dev.framelab.engine.resources;

/** What can go wrong with an asset or a frame. The engine ignores a faulty call, and goes on. */
public enum Fault {
  OVER_RELEASE("over-release"),
  USE_AFTER_FREE("use-after-free"),
  COUNT_OVERFLOW("count-overflow"),
  OVER_CAPACITY("over-capacity"),
  MODEL_INCOMPLETE("model-incomplete");

  private final String id;

  Fault(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }
}
