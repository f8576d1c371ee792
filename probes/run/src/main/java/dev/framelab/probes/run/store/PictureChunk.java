package dev.framelab.probes.run.store;

import dev.framelab.probes.run.model.Thumbnail;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * A picture's chunk: a line of JSON, then red, green and blue bytes in zlib's format.
 *
 * @param keys those of a toggle state, or null
 * @param thumbnail with no bytes if they are those of the thumbnail before
 */
record PictureChunk(@Nullable List<String> keys, Thumbnail thumbnail) {
  /** The line of JSON. */
  record Label(long frame, int width, int height, @Nullable List<String> keys) {}

  Chunk chunk(boolean repeated) throws IOException {
    byte[] line =
        Json.bytes(new Label(thumbnail.frame(), thumbnail.width(), thumbnail.height(), keys));
    byte[] deflated = repeated ? new byte[0] : thumbnail.deflated();
    ByteBuffer body = ByteBuffer.allocate(line.length + 1 + deflated.length);
    body.put(line).put((byte) '\n').put(deflated);
    return new Chunk(keys == null ? Chunk.THUMBNAIL : Chunk.STATE, body.array());
  }

  static PictureChunk read(Chunk chunk, int maxSide) {
    byte[] body = chunk.body();
    int line = 0;
    while (line < body.length && body[line] != '\n') {
      line++;
    }
    Label label = Json.read(new Chunk(chunk.kind(), Arrays.copyOf(body, line)), Label.class);
    Refusal.require(chunk.kind(), line < body.length);
    Refusal.require("width", label.width() >= 1 && label.width() <= maxSide);
    Refusal.require("height", label.height() >= 1 && label.height() <= maxSide);
    byte[] deflated = Arrays.copyOfRange(body, line + 1, body.length);
    return new PictureChunk(
        label.keys(), new Thumbnail(label.frame(), label.width(), label.height(), deflated));
  }

  /** Whether its bytes unpack to exactly its size. It stops there, however much more they hold. */
  static boolean isSound(Thumbnail thumbnail) {
    long expected = 3L * thumbnail.width() * thumbnail.height();
    byte[] scratch = new byte[(int) Math.min(expected + 1, 1 << 16)];
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(thumbnail.deflated());
      boolean more = true;
      while (more && inflater.getBytesWritten() <= expected) {
        more = inflater.inflate(scratch) > 0;
      }
      return inflater.finished() && inflater.getBytesWritten() == expected;
    } catch (DataFormatException e) {
      return false;
    } finally {
      inflater.end();
    }
  }
}
