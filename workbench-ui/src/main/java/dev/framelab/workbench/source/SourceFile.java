package dev.framelab.workbench.source;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.samples.Sample;
import dev.framelab.workbench.widgets.Site;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A file as it was when it was read. It is not kept open, so that Windows lets a build replace it.
 *
 * @param place where it is, for the user to read
 * @param code null if it cannot be shown
 * @param problem why not, or empty
 * @param saved null for a file in an archive
 */
record SourceFile(String place, @Nullable Code code, String problem, @Nullable Instant saved) {
  private interface Opener {
    InputStream open() throws IOException;
  }

  static SourceFile of(Path file) {
    Instant saved = Instant.ofEpochMilli(file.toFile().lastModified());
    return read(file.toString(), () -> Files.newInputStream(file), saved);
  }

  static SourceFile of(ZipFile archive, ZipEntry entry) {
    return read(
        archive.getName() + "!/" + entry.getName(), () -> archive.getInputStream(entry), null);
  }

  static Optional<SourceFile> ofSamples(String name) {
    Optional<URL> file = Sample.file(name);
    return file.map(url -> read("FrameLab's samples: " + name, url::openStream, null));
  }

  private static SourceFile read(String place, Opener opener, @Nullable Instant saved) {
    try (InputStream in = opener.open()) {
      return new SourceFile(
          place,
          Code.read(in, Site.isCpp(place) ? Syntax.Language.CPP : Syntax.Language.JAVA),
          "",
          saved);
    } catch (BadInputException e) {
      return new SourceFile(place, null, String.valueOf(e.getMessage()), saved);
    } catch (IOException e) {
      return new SourceFile(place, null, "It cannot be read: " + e.getMessage(), saved);
    }
  }
}
