package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.markup.Figures;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads one of a command's two outputs. It passes the bytes on unchanged, and tells each line. */
final class Printed {
  private static final int MAX_LINE = 2_000;
  private static final int MAX_LINE_BYTES = 4 * MAX_LINE;
  private static final Charset ENCODING = Charset.forName(System.getProperty("native.encoding"));
  private static final Pattern UNSEEN = Pattern.compile("\\e\\[[0-9;?]*+[A-Za-z]|\\r++\\z");

  private final OutputStream onward;
  private final Consumer<String> lines;
  private final byte[] hiddenStart;
  private final Runnable onHidden;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();

  /** How many of the last bytes agree with {@link #hiddenStart}, and so are being kept back. */
  private int matched;

  /** From {@code hidden} to the end of its line, the output only runs {@code onHidden}. */
  Printed(OutputStream onward, Consumer<String> lines, String hidden, Runnable onHidden) {
    this.onward = new BufferedOutputStream(onward);
    this.lines = lines;
    this.onHidden = onHidden;
    hiddenStart = hidden.getBytes(ENCODING);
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
      release();
      onward.flush();
      if (line.size() > 0) {
        endLine();
      }
    } catch (IOException e) {
      // The process was killed, and its pipe closed.
    }
  }

  private void take(byte next) throws IOException {
    if (matched == hiddenStart.length) {
      if (next == '\n') {
        matched = 0;
        onHidden.run();
      }
      return;
    }
    if (next != hiddenStart[matched]) {
      release();
    }
    if (next == hiddenStart[matched]) {
      matched++;
    } else {
      pass(next);
    }
  }

  private void release() throws IOException {
    for (int i = 0; i < matched; i++) {
      pass(hiddenStart[i]);
    }
    matched = 0;
  }

  private void pass(byte next) throws IOException {
    onward.write(next);
    if (next == '\n') {
      endLine();
    } else if (line.size() < MAX_LINE_BYTES) {
      line.write(next);
    }
  }

  /** The log gets no colours, and only the last of the texts that a progress bar has written. */
  private void endLine() {
    String text = UNSEEN.matcher(line.toString(ENCODING)).replaceAll("");
    lines.accept(Figures.cut(text.substring(text.lastIndexOf('\r') + 1), MAX_LINE));
    line.reset();
  }
}
