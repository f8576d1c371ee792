package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.model.Run;

/**
 * What was asked of the GPU at the last frame. A driver adds alignment and copies of its own.
 *
 * @param meshes the buffers of the meshes that were alive
 */
public record GpuBytes(long meshes, long constantBuffers, long framebuffer) {
  static GpuBytes of(Run run, Program program, long frame) {
    long meshes = 0;
    for (AssetHistory history : run.assets()) {
      Long bytes = history.asset().gpuBytes();
      if (bytes != null && history.at(frame).filter(count -> count.references() > 0).isPresent()) {
        meshes += bytes;
      }
    }
    return new GpuBytes(
        meshes,
        program.constantBufferBytes(),
        run.pictures().pixels() * program.framebufferBytesPerPixel());
  }
}
