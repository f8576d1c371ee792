package dev.framelab.probes.run.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.framelab.probes.common.markup.Figures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes a file apart into chunks, and checks each one. It holds one chunk at a time. */
final class ChunkReader {
  private final InputStream in;
  private final int version;
  private long offset = Chunk.FILE_HEAD_BYTES;

  /** This and {@link #next} throw {@link Refusal} for anything wrong but an early end. */
  ChunkReader(InputStream in) throws IOException {
    this.in = in;
    byte[] start = in.readNBytes(Chunk.FILE_HEAD_BYTES);
    if (!startsLikeCapture(start)) {
      throw new Refusal(start.length == 0 ? "it is empty." : "it is not a FrameLab capture.");
    }
    version = start.length < Chunk.FILE_HEAD_BYTES ? 1 : ByteBuffer.wrap(start).getInt(Long.BYTES);
    if (version < 1) {
      throw Refusal.damaged("there is no format version " + version);
    } else if (version > Chunk.VERSION) {
      throw Refusal.newer(
          "its format is version " + version + ", and this one reads up to " + Chunk.VERSION);
    }
  }

  int version() {
    return version;
  }

  /** Whether these first bytes of a file are those of a capture, as far as they go. */
  static boolean startsLikeCapture(byte[] start) {
    byte[] magic = ByteBuffer.allocate(Long.BYTES).putLong(Chunk.MAGIC).array();
    int known = Math.min(start.length, magic.length);
    return known > 0 && Arrays.equals(start, 0, known, magic, 0, known);
  }

  /** Null where the file ends. */
  @Nullable Chunk next() throws IOException {
    byte[] head = in.readNBytes(Chunk.HEAD_BYTES);
    if (head.length < Chunk.HEAD_BYTES) {
      return null;
    }
    ByteBuffer fields = ByteBuffer.wrap(head);
    checkSum(fields.getInt(8), Chunk.checksum(head, 8));
    int length = fields.getInt(4);
    if (length < 0 || length > Chunk.MAX_BODY_BYTES) {
      throw Refusal.damaged("the chunk at byte " + Figures.count(offset) + " is too long");
    }
    byte[] body = in.readNBytes(length);
    byte[] sum = in.readNBytes(Integer.BYTES);
    if (sum.length < Integer.BYTES) {
      return null;
    }
    checkSum(ByteBuffer.wrap(sum).getInt(), Chunk.checksum(body, length));
    offset += Chunk.HEAD_BYTES + length + Integer.BYTES;
    String kind = new String(head, 0, 4, US_ASCII);
    if (kind.equals(Chunk.END) && in.read() >= 0) {
      throw Refusal.damaged("there is more after its end");
    }
    return new Chunk(kind, body);
  }

  private void checkSum(int stated, int actual) {
    if (stated != actual) {
      throw Refusal.damaged("the chunk at byte " + Figures.count(offset) + " fails its checksum");
    }
  }
}
