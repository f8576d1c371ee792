package dev.framelab.workbench.handoff;

/** A broken invariant, with a sentence on how it broke. */
public record Failure(Kind kind, String how) {
  /** What must never happen. Every version of every lab is judged by all of these. */
  public enum Kind {
    TORN_PICTURE("Torn picture"),
    INCOMPLETE_PICTURE("Incomplete picture"),
    USE_AFTER_FREE("Use after free"),
    LOST_UPDATE("Lost update"),
    DOUBLE_DESTROY("Double destroy"),
    LEAK("Leak"),
    DEADLOCK("Deadlock");

    private final String title;

    Kind(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  public String words() {
    return kind.title() + ". " + how;
  }
}
