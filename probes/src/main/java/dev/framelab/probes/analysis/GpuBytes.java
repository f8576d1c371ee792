package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.wire.Notice;

/**
 * What was asked of the GPU at the last frame. A driver adds alignment and copies of its own.
 *
 * @param meshes the buffers of the meshes that were alive
 */
public record GpuBytes(long meshes, long constantBuffers, long framebuffer) {
  static GpuBytes of(Snapshot run, Notice.Started started, long frame) {
    long meshes = 0;
    for (AssetHistory history : run.assets()) {
      Long bytes = history.asset().gpuBytes();
      if (bytes != null && history.at(frame).filter(count -> count.references() > 0).isPresent()) {
        meshes += bytes;
      }
    }
    return new GpuBytes(
        meshes, started.constantBufferBytes(), run.pixels() * started.framebufferBytesPerPixel());
  }
}
