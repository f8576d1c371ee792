package dev.framelab.probes.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.wire.Notice;
import java.util.List;

/**
 * What was asked of the GPU at the last frame. A driver adds alignment and copies of its own.
 *
 * @param meshes the buffers of the meshes that were alive
 */
public record GpuBytes(long meshes, long constantBuffers, long framebuffer) {
  static GpuBytes of(Notice.Started started, List<AssetRow> assets, long pixels) {
    long meshes =
        assets.stream()
            .filter(row -> row.now() != null && row.now().references() > 0)
            .mapToLong(row -> requireNonNullElse(row.asset().gpuBytes(), 0L))
            .sum();
    return new GpuBytes(
        meshes, started.constantBufferBytes(), pixels * started.framebufferBytesPerPixel());
  }
}
