package dev.framelab.workbench.handoff;

/** One of the model's two threads. */
public enum Side {
  APPLICATION("Application thread", "The application thread"),
  RENDER("Render thread", "The render thread");

  private final String title;
  private final String subject;

  Side(String title, String subject) {
    this.title = title;
    this.subject = subject;
  }

  public String title() {
    return title;
  }

  /** As the start of a sentence. */
  public String subject() {
    return subject;
  }
}
