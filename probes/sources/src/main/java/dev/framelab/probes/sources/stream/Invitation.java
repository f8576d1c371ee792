package dev.framelab.probes.sources.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.files.OutputFile;
import dev.framelab.probes.common.stream.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The note in the settings folder that tells the next program which stream is waiting for it. */
record Invitation(Path note, Path stream) {
  /** It replaces any other, so the window that began to wait last gets the program. */
  static Invitation leave(Path settings, Path stream) {
    Invitation invitation = new Invitation(settings.resolve(Layout.INVITATION), stream);
    invitation.write();
    return invitation;
  }

  /** Takes the place of another window's, once that has been withdrawn. */
  void renew() {
    if (!Files.exists(note)) {
      write();
    }
  }

  void withdraw() {
    try {
      if (Files.readString(note).equals(stream.toString())) {
        Files.delete(note);
      }
    } catch (IOException e) {
      // A note that stays does no harm: a program finds no FrameLab at the stream that it names.
    }
  }

  private void write() {
    requireNonNull(note.getParent()).toFile().mkdirs();
    OutputFile.write(note, out -> out.write(stream.toString().getBytes(UTF_8)));
  }
}
