package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.markup.Figures;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.function.Consumer;

/** Reads one of a command's two outputs. It passes the bytes on unchanged, and tells each line. */
final class Printed {
  private static final int MAX_LINE = 2_000;
  private static final int MAX_LINE_BYTES = 4 * MAX_LINE;
  private static final Charset ENCODING = Charset.forName(System.getProperty("native.encoding"));

  private final OutputStream onward;
  private final Consumer<String> lines;
  private final byte[] hiddenStart;
  private final Runnable onHidden;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();

  /** Whether the line so far agrees with {@link #hiddenStart}, and so is being kept back. */
  private boolean keptBack;

  /** A line that starts with {@code hidden}, unless that is empty, only runs {@code onHidden}. */
  Printed(OutputStream onward, Consumer<String> lines, String hidden, Runnable onHidden) {
    this.onward = new BufferedOutputStream(onward);
    this.lines = lines;
    this.onHidden = onHidden;
    hiddenStart = hidden.getBytes(ENCODING);
    keptBack = hiddenStart.length > 0;
  }

  /** Returns at the end of that output. */
  void read(InputStream output) {
    byte[] bytes = new byte[8_192];
    try (output) {
      for (int count = output.read(bytes); count >= 0; count = output.read(bytes)) {
        for (int i = 0; i < count; i++) {
          take(bytes[i]);
        }
        onward.flush(); // A prompt has no end of line.
      }
      if (line.size() > 0) {
        release();
        onward.flush();
        endLine();
      }
    } catch (IOException e) {
      // The process was killed, and its pipe closed.
    }
  }

  private void take(byte next) throws IOException {
    if (keptBack && line.size() < hiddenStart.length && hiddenStart[line.size()] != next) {
      release();
    }
    if (!keptBack) {
      onward.write(next);
    }
    if (next == '\n') {
      endLine();
    } else if (line.size() < MAX_LINE_BYTES) {
      line.write(next);
    }
  }

  private void release() throws IOException {
    if (keptBack) {
      line.writeTo(onward);
      keptBack = false;
    }
  }

  private void endLine() {
    if (keptBack) {
      onHidden.run();
    } else {
      // Only the last of the texts that a progress bar has written over one another is kept.
      String text = line.toString(ENCODING).replaceFirst("\r+$", "");
      lines.accept(Figures.cut(text.substring(text.lastIndexOf('\r') + 1), MAX_LINE));
    }
    line.reset();
    keptBack = hiddenStart.length > 0;
  }
}
