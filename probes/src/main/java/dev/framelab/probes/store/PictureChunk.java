package dev.framelab.probes.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.capture.Picture;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.capture.Still;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;

/**
 * A picture's chunk: a line of JSON, then red, green and blue bytes in zlib's format.
 *
 * @param still with no bytes if they are those of the still before
 */
record PictureChunk(Fields fields, Still still) {
  static final int MAX_STATE_SIDE = 1024;

  static Chunk of(Still still, boolean repeated) throws IOException {
    return chunk(
        Chunk.STILL,
        describe(still.frame(), still.width(), still.height()),
        repeated ? new byte[0] : still.deflated());
  }

  static Chunk of(Snapshot.StatePicture state) throws IOException {
    Picture picture = state.picture();
    ByteBuffer rgb = ByteBuffer.allocate(3 * picture.width() * picture.height());
    for (int i = 0; rgb.hasRemaining(); i++) {
      int pixel = picture.argb()[i];
      rgb.put((byte) (pixel >> 16)).putShort((short) pixel);
    }
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(deflated)) {
      out.write(rgb.array());
    }
    return chunk(
        Chunk.STATE,
        describe(state.frame(), picture.width(), picture.height())
            .set("keys", Names.keys(state.keys())),
        deflated.toByteArray());
  }

  static PictureChunk read(Chunk chunk, int maxSide) {
    byte[] body = chunk.body();
    int line = 0;
    while (line < body.length && body[line] != '\n') {
      line++;
    }
    Fields fields = Fields.of(chunk, line);
    fields.require(line < body.length);
    return new PictureChunk(
        fields,
        new Still(
            fields.get("frame").amount(),
            fields.get("width").integer(1, maxSide),
            fields.get("height").integer(1, maxSide),
            Arrays.copyOfRange(body, line + 1, body.length)));
  }

  /** Whether its bytes unpack to exactly its size. It stops there, however much more they hold. */
  static boolean isSound(Still still) {
    long expected = 3L * still.width() * still.height();
    byte[] scratch = new byte[(int) Math.min(expected + 1, 1 << 16)];
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(still.deflated());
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

  private static ObjectNode describe(long frame, int width, int height) {
    return Fields.object().put("frame", frame).put("width", width).put("height", height);
  }

  private static Chunk chunk(String kind, ObjectNode json, byte[] deflated) throws IOException {
    byte[] line = Fields.bytes(json);
    ByteBuffer body = ByteBuffer.allocate(line.length + 1 + deflated.length);
    return new Chunk(kind, body.put(line).put((byte) '\n').put(deflated).array());
  }
}
