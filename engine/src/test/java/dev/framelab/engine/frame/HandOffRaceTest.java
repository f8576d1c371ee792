package dev.framelab.engine.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.locks.LockSupport;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;

class HandOffRaceTest {
  private static final boolean FULL = Boolean.getBoolean("steadiness.full");

  // Made here, or Lincheck would spend its time limit on instrumenting JOML.
  private final Frame a = new Frame(1, false);
  private final Frame b = new Frame(1, false);

  @Test
  void noInterleavingTearsSkipsOrRepeatsAFrame() {
    Lincheck.runConcurrentTest(FULL ? 10_000 : 150, () -> new Relay(3, true).run());
  }

  /** Lincheck lets any park return for no reason, which would hide a lost wake-up. */
  @Test
  void noWakeUpIsLostWhileFramesPass() {
    assertThat(new Relay(FULL ? 1_000_000 : 5_000, true).run()).isEqualTo(FULL ? 1_000_000 : 5_000);
  }

  @Test
  void eitherThreadsCloseWakesTheOther() {
    for (int i = 0; i < (FULL ? 20_000 : 200); i++) {
      assertThat(new Relay(i % 5, i % 2 == 0).run()).isLessThanOrEqualTo(i % 5);
    }
  }

  /**
   * The engine's two loops with nothing but the hand-off. The render thread parks with no time-out,
   * unlike the engine's, so that a lost wake-up is a hang and not a slow frame.
   */
  private final class Relay {
    private final Thread application = new Thread(this::fill);
    private final Thread render = new Thread(this::draw);
    private final FrameExchange exchange = new FrameExchange(a, b, application, render);
    private final int frames;
    private final boolean renderCloses;
    private volatile int drawn;
    private volatile String fault = "";

    Relay(int frames, boolean renderCloses) {
      this.frames = frames;
      this.renderCloses = renderCloses;
    }

    /** Returns how many frames were drawn. */
    int run() {
      a.setClearColour(0, 0, 0);
      b.setClearColour(0, 0, 0);
      application.setDaemon(true);
      render.setDaemon(true);
      application.start();
      render.start();
      join(application);
      join(render);
      if (!fault.isEmpty()) {
        throw new AssertionError(fault);
      }
      return drawn;
    }

    private void fill() {
      for (int number = 1; renderCloses || number <= frames; number++) {
        Frame frame = exchange.awaitEmptyFrame();
        if (frame == null) {
          return;
        }
        expect(frame, 0);
        frame.setClearColour(number, number, number);
        exchange.submit();
      }
      exchange.close();
    }

    private void draw() {
      while (!exchange.isClosed() && !(renderCloses && drawn == frames)) {
        if (exchange.isSubmitted()) {
          Frame frame = exchange.swap();
          int number = drawn + 1;
          expect(frame, number);
          frame.setClearColour(0, 0, 0);
          drawn = number;
        } else {
          LockSupport.park();
        }
      }
      exchange.close();
    }

    private void expect(Frame frame, int number) {
      for (float channel : frame.copyOfClearColour()) {
        if (channel != (float) number) {
          fault = "found " + channel + " in a frame that should hold " + number;
        }
      }
    }

    /** With no time-out, which Lincheck would let pass at any moment. */
    private void join(Thread thread) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        throw new AssertionError("a thread still waits after frame " + drawn, e);
      }
    }
  }
}
