package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_QUERY_TIMESTAMP;
import static dev.framelab.engine.direct3d.Constants.D3D11_QUERY_TIMESTAMP_DISJOINT;

import org.lwjgl.system.MemoryUtil;

/** Times a picture between two of the GPU's timestamps. WARP has no GPU to time. */
final class D3dTimer {
  private final Struct clock = new Struct(Layout.CLOCK);
  private final long stamps = MemoryUtil.nmemCallocChecked(2, Long.BYTES);
  private final Context context;
  private final boolean supported;
  private final long clockQuery;
  private final long startQuery;
  private final long endQuery;
  private boolean running;

  D3dTimer(Gpu gpu) {
    Device device = gpu.device();
    context = gpu.context();
    supported = !gpu.software();
    clockQuery = device.keep(device.query(D3D11_QUERY_TIMESTAMP_DISJOINT));
    startQuery = device.keep(device.query(D3D11_QUERY_TIMESTAMP));
    endQuery = device.keep(device.query(D3D11_QUERY_TIMESTAMP));
  }

  void start() {
    stop();
    if (supported) {
      context.begin(clockQuery);
      context.end(startQuery);
      running = true;
    }
  }

  void stop() {
    if (running) {
      context.end(endQuery);
      context.end(clockQuery);
      running = false;
    }
  }

  /**
   * The last picture's time, or -1 if asking for it would wait or the GPU's clock changed speed.
   */
  long nanos() {
    boolean known =
        supported
            && !running
            && context.answer(clockQuery, clock.address(), Layout.CLOCK.bytes)
            && clock.get(Member.CLOCK_DISJOINT) == 0
            && context.answer(startQuery, stamps, Long.BYTES)
            && context.answer(endQuery, stamps + Long.BYTES, Long.BYTES);
    long ticks = MemoryUtil.memGetLong(stamps + Long.BYTES) - MemoryUtil.memGetLong(stamps);
    long frequency = clock.get(Member.CLOCK_FREQUENCY);
    return known && ticks > 0 && frequency > 0 ? (long) (ticks * 1e9 / frequency) : -1;
  }

  void release() {
    stop();
    clock.close();
    MemoryUtil.nmemFree(stamps);
  }
}
