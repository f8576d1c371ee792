package dev.framelab.benchmarks.games;

import static org.lwjgl.opengl.GL11.GL_RGBA;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11.glGetError;
import static org.lwjgl.opengl.GL11.glReadPixels;

import dev.framelab.benchmarks.scene.Swarm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.lwjgl.BufferUtils;

/**
 * Keeps what a game itself sees of each frame, and writes it to a file, a frame on each line: the
 * checksum of the pixels, OpenGL's error, and a figure that the game chooses.
 */
public final class Witness {
  /** Enough for FrameLab to tell play from start-up, so that it could find something. */
  public static final int FRAMES = 160;

  private final ByteBuffer pixels = BufferUtils.createByteBuffer(Swarm.PICTURE_BYTES);
  private final List<String> lines = new ArrayList<>();
  private final Path file;

  Witness(String file) {
    this.file = Path.of(file);
  }

  int frame() {
    return lines.size();
  }

  /** Call it before the present. It returns false after the last frame. */
  boolean sees(long figure) {
    // It relies on the game's bindings and packing, so an agent that changed them would show.
    glReadPixels(0, 0, Swarm.SIDE, Swarm.SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels.clear());
    CRC32 checksum = new CRC32();
    checksum.update(pixels);
    lines.add(checksum.getValue() + " " + glGetError() + " " + figure);
    if (lines.size() < FRAMES) {
      return true;
    }
    try {
      Files.write(file, lines);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return false;
  }
}
