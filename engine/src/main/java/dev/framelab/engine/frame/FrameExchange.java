package dev.framelab.engine.frame;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The hand-off. The application thread fills one frame while the render thread draws the other.
 *
 * <p>One volatile flag says whose turn it is with {@code filling}: the application thread's while
 * it is false, the render thread's while it is true. Each thread writes the flag only at the end of
 * its turn, which publishes all that it wrote before. They sleep with {@link LockSupport}, since a
 * semaphore allocates whenever it blocks.
 */
public final class FrameExchange {
  private final Thread applicationThread;
  private final Thread renderThread;
  private Frame filling;
  private Frame drawing;
  private volatile boolean submitted;
  private volatile boolean closed;

  public FrameExchange(Frame a, Frame b, Thread applicationThread, Thread renderThread) {
    this.filling = a;
    this.drawing = b;
    this.applicationThread = applicationThread;
    this.renderThread = renderThread;
  }

  /** Application thread: waits for an empty frame. Null once the exchange is closed. */
  public @Nullable Frame awaitEmptyFrame() {
    while (submitted && !closed) {
      LockSupport.park(this);
      Thread.interrupted(); // An interrupt that the game left set would end every later park.
    }
    return closed ? null : filling;
  }

  /** Application thread: hands the filled frame over. */
  public void submit() {
    submitted = true;
    LockSupport.unpark(renderThread);
  }

  /** Render thread: whether it may {@link #swap}. It is unparked when this becomes true. */
  public boolean isSubmitted() {
    return submitted;
  }

  /**
   * Render thread: takes the filled frame, in return for the one that it has drawn and released.
   * The application thread is woken before the drawing starts, which is what overlaps the two.
   */
  public Frame swap() {
    Frame filled = filling;
    filling = drawing;
    drawing = filled;
    submitted = false;
    LockSupport.unpark(applicationThread);
    return filled;
  }

  /** Any thread: ends both threads' waits. */
  public void close() {
    closed = true;
    LockSupport.unpark(applicationThread);
    LockSupport.unpark(renderThread);
  }

  public boolean isClosed() {
    return closed;
  }

  /** Render thread, once the other has ended: either frame may hold references, drawn or not. */
  public void releaseBoth() {
    drawing.release();
    filling.release();
  }
}
