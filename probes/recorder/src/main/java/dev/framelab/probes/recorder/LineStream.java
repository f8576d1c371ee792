package dev.framelab.probes.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.recorder.wire.Notice;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Stands in for standard output or error, so that printing never waits for a pipe. */
final class LineStream extends OutputStream {
  private static final int MAX_LINE_BYTES = 8192;

  private final ByteArrayOutputStream line = new ByteArrayOutputStream(MAX_LINE_BYTES);
  private final Notice.Source source;
  private final Outbox outbox;
  private final Recorder recorder;

  LineStream(Notice.Source source, Outbox outbox, Recorder recorder) {
    this.source = source;
    this.outbox = outbox;
    this.recorder = recorder;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    // JOL warns that it is not attached as an agent. It needs none to read field offsets.
    if (Thread.currentThread().getName().equals(SizeJob.THREAD_NAME)) {
      return;
    }
    for (int i = offset; i < offset + length; i++) {
      boolean startsCharacter = (bytes[i] & 0xC0) != 0x80;
      if (bytes[i] == '\n' || (startsCharacter && line.size() >= MAX_LINE_BYTES)) {
        postLine();
      }
      if (bytes[i] != '\n' && bytes[i] != '\r') {
        line.write(bytes[i]);
      }
    }
  }

  /** Posts a last line that has no line break. */
  synchronized void finish() {
    if (line.size() > 0) {
      postLine();
    }
  }

  private void postLine() {
    recorder.enterProbe();
    outbox.postLine(source, line.toString(UTF_8));
    line.reset();
    recorder.leaveProbe();
  }
}
