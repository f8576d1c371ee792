package dev.framelab.probes.recorder;

import static java.util.stream.Collectors.joining;

import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.Inspection;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.frame.TintedFrame;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMaterial;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.PackedMesh;
import dev.framelab.engine.resources.PackedTexture;
import dev.framelab.engine.shaders.ShaderFiles;
import dev.framelab.engine.shaders.ShaderText;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Replay;
import dev.framelab.probes.recorder.wire.Notice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector4fc;

/** Draws a paused frame again, pair by pair. The frame's references keep its assets alive. */
final class FrameInspector {
  private final Backend backend;
  private final PictureLender pictures;
  private final Outbox outbox;

  FrameInspector(Backend backend, PictureLender pictures, Outbox outbox) {
    this.backend = backend;
    this.pictures = pictures;
    this.outbox = outbox;
  }

  /** Posts the answer. Returns false, to be asked again, while the host has the last picture. */
  boolean answer(Command.Inspect asked, Frame frame, long number) {
    if (!pictures.canLend()) {
      return false;
    }
    Inspection inspection = backend.inspection().orElseThrow();
    int draws = Math.max(0, Math.min(asked.draws(), frame.count()));
    int slot =
        asked.pixel() == null
            ? Math.min(asked.slot(), frame.count() - 1)
            : pick(inspection, frame, draws, asked.pixel());
    replay(frame, draws, unused -> {});
    if (asked.wireframe() && slot >= 0) {
      frame.bind(backend, slot);
      inspection.outline(frame.mesh(slot));
    }
    inspection.readPicture();
    if (slot >= 0 && frame.look(slot) instanceof GpuMaterial material) {
      material
          .textures()
          .forEach(one -> outbox.post(new Notice.TextureRead(read(inspection, one))));
    }
    outbox.post(
        new Notice.Inspected(
            new Replay(
                number,
                draws,
                boxed(frame.copyOfClearColour()),
                boxed(frame.copyOfConstants()),
                slot < 0 ? null : draw(inspection, frame, slot, asked.page())),
            pictures.lend()));
    return true;
  }

  /** Finds the last slot that wrote the pixel, or -1. Each pass reads one byte of its number. */
  private int pick(Inspection inspection, Frame frame, int draws, Command.Pixel pixel) {
    int found = 0;
    for (int bits = 0; draws >> bits != 0; bits += Byte.SIZE) {
      int shift = bits;
      replay(frame, draws, slot -> inspection.tagDraws(((slot + 1) >> shift) & 0xFF));
      found |= inspection.tagAt(pixel.x(), pixel.y()) << shift;
    }
    return found - 1;
  }

  private void replay(Frame frame, int draws, IntConsumer beforeDraw) {
    frame.begin(backend);
    for (int slot = 0; slot < draws; slot++) {
      frame.bind(backend, slot);
      beforeDraw.accept(slot);
      backend.draw(frame.mesh(slot));
    }
  }

  private static Replay.Draw draw(Inspection inspection, Frame frame, int slot, int page) {
    GpuEffect effect = frame.effect(slot);
    ShaderFiles.Texts shaders = AssetTable.tracked(effect).shaders;
    return new Replay.Draw(
        slot,
        Stream.of(RenderState.values()).filter(effect::has).mapToInt(RenderState::bit).sum(),
        boxed(frame.copyOfTransform(slot)),
        frame instanceof TintedFrame ? Integer.valueOf(frame.tint(slot)) : null,
        frame.look(slot) instanceof GpuMaterial material ? describe(material) : null,
        shaders == null ? "" : listing(shaders.vertex()),
        shaders == null ? "" : listing(shaders.fragment()),
        geometry(inspection.read(frame.mesh(slot)), page));
  }

  private static Replay.Material describe(GpuMaterial material) {
    Vector4fc values = material.values();
    return new Replay.Material(
        AssetTable.idOf(material.effect()),
        material.colour(),
        List.of(values.x(), values.y(), values.z(), values.w()));
  }

  private static Replay.Texture read(Inspection inspection, GpuTexture texture) {
    int level = 0;
    while (Math.max(texture.width(), texture.height()) >> level > Replay.Texture.MAX_SIDE) {
      level++;
    }
    int width = PackedTexture.side(texture.width(), level);
    int height = PackedTexture.side(texture.height(), level);
    byte[] rgba = new byte[width * height * PackedTexture.PIXEL_BYTES];
    inspection.read(texture, level).get(0, rgba);
    return new Replay.Texture(AssetTable.idOf(texture), level, width, height, rgba);
  }

  /**
   * What the compiler was given, each line after the file and line that it came from. The engine's
   * includes come last, or they would bury the game's own lines.
   */
  private static String listing(ShaderText shader) {
    List<String> lines = shader.text().lines().toList();
    int gutter = shader.origins().stream().mapToInt(String::length).max().orElse(1);
    return Outbox.cut(
        IntStream.range(0, lines.size())
            .filter(i -> !lines.get(i).isBlank())
            .boxed()
            .sorted(Comparator.comparing(i -> shader.isFromEngine(i + 1)))
            .map(i -> ("%-" + gutter + "s  %s").formatted(shader.origin(i + 1), lines.get(i)))
            .collect(joining("\n")));
  }

  private static Replay.Geometry geometry(PackedMesh mesh, int page) {
    int triangles = mesh.indexCount() / 3;
    int lastPage = (Math.max(mesh.vertexCount(), triangles) - 1) / Replay.Geometry.PAGE;
    int first = Math.max(0, Math.min(page, lastPage)) * Replay.Geometry.PAGE;
    int end = first + Replay.Geometry.PAGE;
    ByteBuffer bytes = mesh.bytes();
    ByteBuffer bigEndian = bytes.duplicate().order(ByteOrder.BIG_ENDIAN);
    List<Replay.Vertex> vertices = new ArrayList<>();
    for (int vertex = first; vertex < Math.min(end, mesh.vertexCount()); vertex++) {
      int at = mesh.vertexOffset() + vertex * PackedMesh.VERTEX_BYTES;
      vertices.add(
          new Replay.Vertex(
              bytes.getFloat(at),
              bytes.getFloat(at + Float.BYTES),
              bytes.getFloat(at + 2 * Float.BYTES),
              bigEndian.getInt(at + PackedMesh.COLOUR_OFFSET)));
    }
    int floats = Replay.Geometry.SURFACE_FLOATS;
    List<Float> surface =
        IntStream.range(
                floats * first, floats * (first + (mesh.hasSurface() ? vertices.size() : 0)))
            .mapToObj(i -> bytes.getFloat(mesh.surfaceOffset() + i * Float.BYTES))
            .toList();
    List<Integer> indices =
        IntStream.range(3 * first, 3 * Math.min(end, triangles))
            .mapToObj(i -> Short.toUnsignedInt(bytes.getShort(i * Short.BYTES)))
            .toList();
    return new Replay.Geometry(mesh.vertexCount(), triangles, first, vertices, surface, indices);
  }

  private static List<Float> boxed(float[] values) {
    return IntStream.range(0, values.length).mapToObj(i -> values[i]).toList();
  }
}
