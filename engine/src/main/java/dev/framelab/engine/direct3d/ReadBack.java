package dev.framelab.engine.direct3d;

import dev.framelab.engine.backend.PictureSink;
import dev.framelab.engine.backend.Screen;
import dev.framelab.engine.backend.WindowState;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Presents by reading back into the host's memory. It has no window until one is asked for. */
final class ReadBack implements Screen {
  private final Canvas canvas;
  private final PictureSink sink;
  private final WindowState state;
  private final Supplier<PopOut> popOuts;
  private final D3dTimer timer;
  private @Nullable PopOut popOut;

  ReadBack(Gpu gpu, Canvas canvas, PictureSink sink, WindowState state, Supplier<PopOut> popOuts) {
    this.canvas = canvas;
    this.sink = sink;
    this.state = state;
    this.popOuts = popOuts;
    timer = new D3dTimer(gpu);
  }

  @Override
  public void pollEvents() {
    if (popOut == null && state.poppedOut()) {
      popOut = popOuts.get();
    }
    if (popOut != null) {
      popOut.pollEvents();
    }
  }

  @Override
  public void begin(int width, int height) {
    timer.start();
  }

  @Override
  public void present() {
    timer.stop();
    read();
    if (popOut != null) {
      popOut.present();
    }
  }

  void read() {
    canvas.read(sink);
  }

  @Override
  public void awaitVsync() {
    if (popOut != null) {
      popOut.awaitVsync();
    }
  }

  @Override
  public long gpuNanos() {
    return timer.nanos();
  }

  @Override
  public void release() {
    timer.release();
    if (popOut != null) {
      popOut.release();
    }
  }
}
