package dev.framelab.workbench.handoff;

/** A line of the labs' code, which is one indivisible step. {@link Machine} says what each does. */
public enum Instruction {
  AWAIT_EMPTY("frame = awaitEmptyFrame();"),
  SET_SKY("frame.sky = sky;"),
  ADD("frame.add(mesh);"),
  ADD_RETAINED("frame.add(retain(mesh));"),
  SUBMIT("submit();"),
  RELEASE_OWN("release(mesh);"),

  AWAIT_SUBMITTED("awaitSubmittedFrame();"),
  SWAP("frame = swap();"),
  CLEAR("clear(frame.sky);"),
  DRAW("draw(frame.meshes);"),
  PRESENT("present();"),
  EMPTY("empty(frame);"),
  RELEASE_FRAME("releaseAndEmpty(frame);"),
  RELEASE_FILLING("releaseAndEmpty(filling);"),

  READ_COUNT("n = mesh.count;"),
  WRITE_MORE("mesh.count = n + 1;"),
  WRITE_FEWER("mesh.count = n - 1;"),
  COMPARE_AND_SET_MORE("if (!mesh.compareAndSet(n, n + 1)) retry;"),
  COMPARE_AND_SET_FEWER("if (!mesh.compareAndSet(n, n - 1)) retry;"),
  DESTROY_IF_LAST("if (n == 1) destroy(mesh);");

  private final String text;

  Instruction(String text) {
    this.text = text;
  }

  public String text() {
    return text;
  }
}
