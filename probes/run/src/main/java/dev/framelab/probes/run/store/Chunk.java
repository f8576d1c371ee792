package dev.framelab.probes.run.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.framelab.probes.run.model.AssetLinks;
import dev.framelab.probes.run.model.AssetUse;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.LoadedAsset;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a capture file. Numbers are big-endian.
 *
 * <pre>
 * file:   magic (8) | version (4) | chunk | chunk | ...
 * chunk:  kind (4) | length (4) | CRC-32 of those 8 bytes | body (length) | CRC-32 of the body
 * </pre>
 *
 * The length has a checksum of its own, so that a damaged one is not taken for a file that is cut
 * off.
 */
@SuppressWarnings("ArrayRecordComponent")
record Chunk(String kind, byte[] body) {
  static final int VERSION = 2;

  /** The first byte is not text, and the last two show a transfer that changed line ends. */
  static final long MAGIC = 0x89_46_4C_43_41_50_0D_0AL;

  static final int FILE_HEAD_BYTES = 12;
  static final int HEAD_BYTES = 12;

  /** The largest that is written is a state picture: 3 MB if it does not compress at all. */
  static final int MAX_BODY_BYTES = 8 << 20;

  static final String HEAD = "HEAD";
  static final String ASSET = "ASET";
  static final String LINKS = "HOLD";
  static final String FAULT = "FALT";
  static final String LINE = "LINE";
  static final String PAIRS = "PAIR";
  static final String COUNT = "REFS";
  static final String STATE = "STAT";
  static final String THUMBNAIL = "STIL";
  static final String FRAME = "FRAM";
  static final String END = "DONE";

  /** The fields of an {@link #ASSET} chunk beside those of its {@link LoadedAsset}. */
  record AssetPast(
      int forgottenPeak, int survivingReferences, List<GameCall> calls, @Nullable AssetUse use) {}

  /**
   * The field of a {@link #LINKS} chunk beside those of its {@link AssetLinks}. The chunk is not
   * optional: a reader that passed over it would blame the game for what a leaked material holds.
   */
  record Linked(int id) {}

  /** The body of the {@link #END} chunk, with the number of chunks before it. */
  record End(long chunks, @Nullable Ended ended) {}

  /** Whether a reader that does not know the kind may pass over it. */
  boolean isOptional() {
    return Character.isLowerCase(kind.charAt(0));
  }

  void writeTo(DataOutputStream out) throws IOException {
    if (body.length > MAX_BODY_BYTES) {
      throw new IOException("one part of the run (" + kind + ") is too large for a capture");
    }
    byte[] head = ByteBuffer.allocate(8).put(kind.getBytes(US_ASCII)).putInt(body.length).array();
    out.write(head);
    out.writeInt(checksum(head, head.length));
    out.write(body);
    out.writeInt(checksum(body, body.length));
  }

  static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
