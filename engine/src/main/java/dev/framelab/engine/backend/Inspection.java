package dev.framelab.engine.backend;

import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.PackedMesh;
import java.nio.ByteBuffer;

/** What a frame inspector needs beyond drawing. Render thread only, and never on the frame path. */
public interface Inspection {
  /** Reads what has been drawn since the last clear into the host's {@link PictureSink}. */
  void readPicture();

  /** Draws a mesh's edges in magenta over everything, placed by the effect that is bound. */
  void outline(GpuMesh mesh);

  /** Later draws mark each pixel that they write with this byte. A clear marks them all with 0. */
  void tagDraws(int tag);

  /** Ends the marking, and returns one pixel's mark. The top left is (0, 0); outside is 0. */
  int tagAt(int x, int y);

  /** Reads a mesh back from the GPU, since it keeps no copy of its data. */
  PackedMesh read(GpuMesh mesh);

  /** Reads one level of a texture back: red, green, blue and alpha bytes, top row first. */
  ByteBuffer read(GpuTexture texture, int level);
}
