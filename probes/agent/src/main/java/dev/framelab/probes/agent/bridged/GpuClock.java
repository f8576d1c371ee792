package dev.framelab.probes.agent.bridged;

import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.common.stream.Codes;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL15C;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GL44C;
import org.lwjgl.opengl.GLCapabilities;

/**
 * Times frames on the GPU's own clock, from the first clear or draw to the present. It uses
 * timestamps, since only one query of elapsed time can run, and the game may have its own.
 */
final class GpuClock {
  /** Software renderers have no GPU to time. */
  private static final Pattern SOFTWARE =
      Pattern.compile("(?i)llvmpipe|softpipe|swiftshader|software|basic render");

  private static final int FRAMES = Codes.LATEST_FIGURE + 1;

  private final int[] queries = new int[2 * FRAMES];

  /** The frame that each pair of queries is waiting for, or -1. */
  private final int[] waiting = new int[FRAMES];

  private final long[] answer = new long[1];
  private final boolean resultsMayGoToBuffer;
  private int begun = -1;

  /** The context must be current, here and in every call. */
  GpuClock(GLCapabilities can) {
    resultsMayGoToBuffer = can.OpenGL44 || can.GL_ARB_query_buffer_object;
    GL15C.glGenQueries(queries);
    Arrays.fill(waiting, -1);
  }

  static boolean worksWith(GLCapabilities can, String renderer) {
    return (can.OpenGL33 || can.GL_ARB_timer_query)
        && !SOFTWARE.matcher(renderer).find()
        && GL15C.glGetQueryi(GL33C.GL_TIMESTAMP, GL15C.GL_QUERY_COUNTER_BITS) > 0;
  }

  void begin(int frame) {
    begun = frame;
    waiting[frame % FRAMES] = -1;
    GL33C.glQueryCounter(queries[2 * (frame % FRAMES)], GL33C.GL_TIMESTAMP);
  }

  void end(int frame) {
    if (begun == frame) {
      waiting[frame % FRAMES] = frame;
      GL33C.glQueryCounter(queries[2 * (frame % FRAMES) + 1], GL33C.GL_TIMESTAMP);
    }
  }

  /** Writes the times that are ready, without waiting. One that comes too late stays unknown. */
  void collect(int now, Lane lane) {
    // OpenGL would take the answer's address for an offset into the game's buffer.
    if (resultsMayGoToBuffer && GL11C.glGetInteger(GL44C.GL_QUERY_BUFFER_BINDING) != 0) {
      return;
    }
    for (int frame = Math.max(0, now - Codes.LATEST_FIGURE); frame <= now; frame++) {
      int slot = frame % FRAMES;
      if (waiting[slot] == frame) {
        if (ask(2 * slot + 1, GL15C.GL_QUERY_RESULT_AVAILABLE) == GL11C.GL_FALSE) {
          return;
        }
        waiting[slot] = -1;
        long nanos =
            ask(2 * slot + 1, GL15C.GL_QUERY_RESULT) - ask(2 * slot, GL15C.GL_QUERY_RESULT);
        if (nanos >= 0) {
          lane.figure(Codes.GPU_NANOS, nanos, now - frame);
        }
      }
    }
  }

  private long ask(int query, int what) {
    GL33C.glGetQueryObjectui64v(queries[query], what, answer);
    return answer[0];
  }
}
